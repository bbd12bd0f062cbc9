the tip's loser starts the second and third quarters, and its winner the fourth:
  rules: [nba]
  play:
    - until: {kind: jump_ball}
    - given: {arrow: away, clock: 1}
    - until: {kind: period_start}
    - expect: {period: 2, ball: away}
    - given: {clock: 1}
    - until: {kind: period_start}
    - expect: {period: 3, ball: away}
    - given: {clock: 1}
    - until: {kind: period_start}
    - expect: {period: 4, ball: home}

the arrow points to the tip's loser:
  play:
    - until: {kind: jump_ball}
    - expect: {arrow_is_with_the_defence: true}

held balls and quarters follow the arrow:
  rules: [fiba]
  play:
    - given: {arrow: home}
    - force: incident.tied_up
    - expect: {ball: home}
    - force: incident.tied_up
    - expect: {ball: away}
    - given: {period: 4, clock: 0.3, ball: away, at: rim}
    - force: lay_up.miss
    - until: {kind: pass}
    - expect: {period: 5, ball: home}
    - never: {kind: jump_ball}

a held ball is jumped for by the two who held it:
  rules: [nba]
  play:
    - given: {}
    - {force: incident.tied_up, by: a2}
    - until: {kind: jump_ball}
    - saw: [{kind: jump_ball, player: {any: [h1, a2]}, other: {any: [h1, a2]}}]
