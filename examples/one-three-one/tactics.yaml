defence:
  zone_1_3_1:
    label: 1-3-1
    about: Traps the wings and steals passes; gives up threes and rebounds.
    marking: zone
    effort: 0.06
    defence:                      # factors on `state.outcome` while the other team has the ball
      "*.intercepted": 1.6
      pass.thrown_away: 1.3
      pick_score_attempt.drive: 0.9
      pick_score_attempt.three: 1.15
      three_point_shot.make: 1.10
      "*rebound.attack": 1.2

presets:
  trap_the_wings:
    label: Trap the wings
    about: Gamble in a 1-3-1 and run on every steal.
    orders: {defence: zone_1_3_1, pace: fast}
