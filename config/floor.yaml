# How the match looks. Nothing here changes a result. Metres and seconds throughout.

bodies:                           # a pair is for a rating of 1 and of 20
  top_speed: [6.9, 8.4]           # by speed
  acceleration: [6.8, 9.0]        # by quickness
  build: [22, 28]                 # kilograms per square metre of height, by power
  fatigue: 0.18                   # the share of both that a spent player has lost
  response: 0.28                  # how long he takes to correct his course
  turn: 9                         # radians a second
  shoulders: 0.46
  chest: 0.24
  braced: 4                       # times heavier to shift when screening or driving

paces: {walk: 1.4, jog: 2.6, run: 3.9, sprint: 6.0}

ball:
  pass_speed: 6.0
  pass_speed_per_metre: 0.6
  fastest_pass: 14.5
  reach: 1.25                     # how far from a player a pass can be caught
  bounce: 0.7

attack:
  stand: [0.6, 2.4]               # before a man without the ball relocates
  relocate: [0.8, 2.2]
  between_moves: [1.0, 3.0]       # from one cut or screen away from the ball to the next
  room: 3.6                       # a spot this near the ball is left empty
  crash_within: 9                 # of the ring: from farther out nobody goes for the rebound
  lanes:                          # on the break, in order: [out from the ring, across]
    rim_run: {at: [1.2, -1.6], size: 0.8}
    left_lane: {at: [1.5, 6.8], size: 0.3}
    right_lane: {at: [1.5, -6.8], size: 0.3}
    trail: {at: [9.0, -2.5], size: 1}
    safety: {at: [10.5, 3.0], size: 0.5}
  approach:                       # least speed of a move: with time to spare he waits, then goes
    plain: 2.5                    # and any not listed
    drive: 3.2
    pull_up: 2.6
    push: 2.5
    walk_up: 0.5
    post_up: 0.5
    cut: 3.4
    roll: 2.8
    lob: 3.4
    hand_off: 2.6
    pass_ahead: 3.2
    outlet: 2.4

defence:
  cushion: [[3, 0.9], [5, 1.2], [7.5, 1.6], [9.5, 2.4], [14, 3.8]]  # by distance from the ring
  toward_man: [0.69, 0.58]        # ring to man: next to the ball, and far from it
  toward_ball: 0.07
  reaction: 0.25
  help_within: 5.5                # a drive this near the ring draws a second defender
  double_within: 10               # of the ring; a zone doubles from a metre nearer
  box_out_within: 5.5
  stop_break_at: 6.5              # where the last two back meet the ball
  switch: 0.5                     # on a ball screen, between men of like size

dead_balls:
  whistle: 0.6
  huddle: 0.8                     # once everyone is there
  longest_wait: 4.5               # for stragglers

# What the orders of tactics.yaml look like. An option that is not here changes nothing, unless
# tactics.yaml gives it `looks: {like: NAME}`.
orders:
  pace:
    slow: {tempo: 0.8}
    normal: {}
    fast: {tempo: 1.25}
  boards:                         # those who do not crash get back
    crash: {crashers: 4}
    get_back: {crashers: 1}
  defence:                        # a post is at [out from the ring, across]
    man: {}
    zone_2_3:
      zone:
        left_guard: {at: [5.4, 2.0], size: 0, shift: 0.22, leash: 4.2}
        right_guard: {at: [5.4, -2.0], size: 0.25, shift: 0.22, leash: 4.2}
        left_forward: {at: [1.2, 3.4], size: 0.5, shift: 0.18, leash: 3.4}
        right_forward: {at: [1.2, -3.4], size: 0.75, shift: 0.18, leash: 3.4}
        centre: {at: [1.1, 0], size: 1, shift: 0.14, leash: 2.2}
    zone_3_2:
      zone:
        point: {at: [6.5, 0], size: 0, shift: 0.24, leash: 3.2}
        left_wing: {at: [4.8, 3.9], size: 0.25, shift: 0.2, leash: 3.2}
        right_wing: {at: [4.8, -3.9], size: 0.5, shift: 0.2, leash: 3.2}
        left_post: {at: [0.8, 2.0], size: 0.75, shift: 0.15, leash: 4}
        right_post: {at: [0.8, -2.0], size: 1, shift: 0.15, leash: 4}
    box_and_one:
      zone:
        left_top: {at: [4.7, 2.3], size: 0.25, shift: 0.2, leash: 3.8}
        right_top: {at: [4.7, -2.3], size: 0.5, shift: 0.2, leash: 3.8}
        left_low: {at: [0.8, 2.2], size: 0.75, shift: 0.15, leash: 3.8}
        right_low: {at: [0.8, -2.2], size: 1, shift: 0.15, leash: 3.8}
    press: {trap: true, pick_up: 30, cushion: 0.8, sag: 0.85}
  fouls:
    none: {}
    at_once: {pick_up: 30, cushion: 0.4, deny: true}
  attention:                      # for the man who guards the target
    none: {}
    sag: {cushion: 1.9, sag: 1.5}
    deny: {deny: true, cushion: 0.8}
    double: {double: true, sag: 0.7, cushion: 0.8}
  role:
    any: {}
    three: {inside: -0.8}
    inside: {inside: 0.8}
  intensity:
    low: {cushion: 1.25, sag: 1.15, pick_up: 7.5}
    normal: {pick_up: 8.6}
    hard: {cushion: 0.75, sag: 0.8, pick_up: 14}
