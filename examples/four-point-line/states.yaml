pick_score_attempt:
  outcomes:
    four:
      weight: 0.8
      attacker: {three_point: 0.24}
      situation: {open: 0.8, rushed: 1.3}
      orders: {role.four: 6, shot.two: 0.05, role.none: 0.04}
      seconds: [0.8, 1.6]
      to: four_point_range
      shown_as: pull_up
      next: four_point_shot

four_point_shot:                  # a shot counts by where it is taken, so no points are named
  outcomes:
    make:
      weight: 21
      attacker: {three_point: 0.06}
      situation: {rushed: -0.35, tired: -0.6}
      effect: score
      shown_as: jump_shot
    miss: {weight: 79, effect: miss, shown_as: jump_shot, next: long_rebound}
