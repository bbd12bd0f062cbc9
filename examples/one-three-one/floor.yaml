orders:                           # how it looks on the court; a post is at [out from the ring, across]
  defence:
    zone_1_3_1:
      zone:
        point: {at: [7.2, 0], size: 0.5, shift: 0.45, leash: 4.2}
        left_wing: {at: [4.2, 4.2], size: 0.25, shift: 0.2, leash: 3.8}
        middle: {at: [3.8, 0], size: 1, shift: 0.18, leash: 2.2}
        right_wing: {at: [4.2, -4.2], size: 0.75, shift: 0.2, leash: 3.8}
        baseline: {at: [0.6, 0], size: 0, shift: 0.4, leash: 5}
