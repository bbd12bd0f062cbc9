pass:                             # a shipped state: this adds one outcome to those it has
  outcomes:
    lob: &lob
      weight: 1.5
      attacker: {passing: 0.08}
      attackers: {jump: 0.10}
      effect: pass
      who: leaper                 # in picks.yaml, beside this file
      to: rim
      seconds: [0.9, 1.4]
      open: 1
      shown_as: lob
      next: alley_oop

fast_break:
  outcomes:
    lob: {<<: *lob, weight: 6}    # the same outcome, with another weight

alley_oop:                        # a new state: he has it in the air, so he is the `attacker`
  outcomes:
    slam:
      weight: 68
      attacker: {jump: 0.06, height: 0.04}
      defenders: {blocking: -0.04}
      effect: score
      shown_as: dunk
    off_the_rim: {weight: 22, effect: miss, shown_as: dunk, next: rebound}
    fouled: {weight: 10, effect: shooting_foul, who: rim_fouler, shown_as: dunk}
