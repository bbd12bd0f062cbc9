role:
  four:
    label: Four-pointers
    about: He steps back for four, and seldom drives.
    attack: {pick_score_attempt.drive: 0.7, pick_score_attempt.two: 0.5, four_point_shot.make: 0.93}
