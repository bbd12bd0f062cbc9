orders:
  defence:
    zone_1_3_1:
      zone:                       # a post is at [metres out from the ring, metres across]
        point: {at: [7.2, 0], size: 0.25, leash: 3.5}
        left_wing: {at: [4.0, 4.2], size: 0.5, leash: 3.5}
        middle: {at: [3.8, 0], size: 1, shift: 0.15, leash: 2}
        right_wing: {at: [4.0, -4.2], size: 0.75, leash: 3.5}
        baseline: {at: [0.4, 0], size: 0, shift: 0.35, leash: 5.5}
