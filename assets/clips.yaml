# Animation clips, seen from above. A mod's clips.yaml may change these or add others.
#
# A clip is one of:   keys: poses in time    chain: clips in a row    blend: clips at once
# and may then be:    cut: [from, to]        speed: 1.5               mirror: true
# `mark` is the moment that the ball leaves, lands or is met.
#
# Hands are [forward, to his left] and the ball [forward, to his left, up], in metres.
# Clips are right-handed; the floor mirrors them for the other hand. Feet follow the motion.

# Stances, which loop.
run:
  keys: [{at: 0, left: [0.06, 0.32], right: [0.06, -0.32]}]
guard:
  keys:
    - {at: 0, left: [0.34, 0.36], right: [0.12, -0.56]}
    - {at: 0.6, left: [0.14, 0.56], right: [0.36, -0.34]}
    - {at: 1.2, left: [0.34, 0.36], right: [0.12, -0.56]}
deny:
  keys: [{at: 0, left: [0.25, 0.25], right: [0.3, -0.68]}]
hands_up:
  keys:
    - {at: 0, left: [0.12, 0.58], right: [0.2, -0.54]}
    - {at: 0.5, left: [0.2, 0.54], right: [0.12, -0.58]}
    - {at: 1, left: [0.12, 0.58], right: [0.2, -0.54]}
screen:
  keys: [{at: 0, left: [0.24, -0.04], right: [0.22, 0.04]}]
box_out:
  keys: [{at: 0, left: [-0.14, 0.6], right: [-0.14, -0.6]}]
call_for_ball:
  keys: [{at: 0, left: [0.42, 0.18], right: [0.42, -0.18]}]
hold:
  keys:
    - {at: 0, left: [0.36, 0.04], right: [0.28, -0.26], ball: [0.36, -0.12, 1.3]}
    - {at: 0.7, left: [0.3, -0.12], right: [0.14, -0.4], ball: [0.24, -0.28, 1.1]}
    - {at: 1.5, left: [0.32, 0.24], right: [0.36, -0.06], ball: [0.27, 0.1, 1.8]}
    - {at: 2.2, left: [0.36, 0.04], right: [0.28, -0.26], ball: [0.36, -0.12, 1.3]}
overhead:
  keys: [{at: 0, left: [0.2, 0.15], right: [0.2, -0.15], ball: [0.22, 0, 1.95]}]
dribble:
  mark: 0.36
  keys:
    - {at: 0, left: [0.26, 0.3], right: [0.04, -0.42], ball: [0.04, -0.42, 1.3]}
    - {at: 0.12, ball: [0.16, -0.46, 1.2]}
    - {at: 0.24, ball: [0.34, -0.48, 0.78]}
    - {at: 0.36, right: [0.36, -0.42], ball: [0.56, -0.46, 0.12]}
    - {at: 0.48, ball: [0.38, -0.47, 0.82]}
    - {at: 0.6, ball: [0.18, -0.45, 1.2]}
    - {at: 0.68, left: [0.26, 0.3], right: [0.06, -0.42], ball: [0.06, -0.42, 1.29]}
push_dribble:
  mark: 0.32
  keys:
    - {at: 0, left: [0.1, 0.32], right: [0.2, -0.34], ball: [0.22, -0.34, 1.3]}
    - {at: 0.16, ball: [0.58, -0.3, 1.05]}
    - {at: 0.32, right: [0.54, -0.28], ball: [1.1, -0.24, 0.12]}
    - {at: 0.48, ball: [0.6, -0.3, 1.05]}
    - {at: 0.6, left: [0.1, 0.32], right: [0.24, -0.34], ball: [0.26, -0.34, 1.29]}
speed_dribble: {blend: {push_dribble: 5, dribble: 1}}
low_dribble: {chain: [dribble], speed: 1.35}

# Passes
chest_pass:
  mark: 0.2
  keys:
    - {at: 0, left: [0.3, 0.14], right: [0.3, -0.14], ball: [0.34, 0, 1.3]}
    - {at: 0.1, left: [0.2, 0.15], right: [0.2, -0.15], ball: [0.26, 0, 1.4]}
    - {at: 0.2, left: [0.5, 0.12], right: [0.5, -0.12], ball: [0.56, 0, 1.5]}
    - {at: 0.44, left: [0.55, 0.22], right: [0.55, -0.22]}
bounce_pass:
  mark: 0.2
  keys:
    - {at: 0, left: [0.3, 0.05], right: [0.2, -0.3], ball: [0.28, -0.18, 1.1]}
    - {at: 0.2, left: [0.3, 0.2], right: [0.52, -0.26], ball: [0.58, -0.22, 0.9]}
    - {at: 0.44, left: [0.15, 0.3], right: [0.58, -0.2]}
lob_pass:
  mark: 0.24
  keys:
    - {at: 0, left: [0.2, 0.14], right: [0.2, -0.14], ball: [0.24, 0, 1.6]}
    - {at: 0.12, left: [0, 0.14], right: [0, -0.14], ball: [0, 0, 2.1]}
    - {at: 0.24, left: [0.34, 0.14], right: [0.34, -0.14], ball: [0.38, 0, 2.15]}
    - {at: 0.48, left: [0.45, 0.2], right: [0.45, -0.2]}
hand_off: {blend: {bounce_pass: 1, chest_pass: 1}, speed: 1.25}

# Shots
gather:
  keys:
    - {at: 0, left: [0.3, 0.12], right: [0.28, -0.16], ball: [0.33, -0.04, 1.1]}
    - {at: 0.16, left: [0.26, 0.1], right: [0.2, -0.12], ball: [0.27, -0.04, 1.4]}
rise:
  mark: 0.28
  keys:
    - {at: 0, left: [0.26, 0.1], right: [0.2, -0.12], ball: [0.27, -0.04, 1.4], lift: 0}
    - {at: 0.16, left: [0.14, 0.1], right: [0.08, -0.08], ball: [0.12, -0.05, 2], lift: 0.26}
    - {at: 0.28, left: [0.2, 0.14], right: [0.2, -0.06], ball: [0.18, -0.05, 2.25], lift: 0.35}
    - {at: 0.42, right: [0.5, -0.05], lift: 0.25}
    - {at: 0.56, lift: 0}
    - {at: 0.8, left: [0.15, 0.28], right: [0.48, -0.06]}
jump_shot: {chain: [gather, rise]}
set_shot:
  mark: 0.5
  keys:
    - {at: 0, left: [0.3, 0.12], right: [0.26, -0.14], ball: [0.32, -0.03, 1.15]}
    - {at: 0.34, left: [0.14, 0.1], right: [0.08, -0.08], ball: [0.12, -0.05, 1.95]}
    - {at: 0.5, left: [0.2, 0.14], right: [0.22, -0.06], ball: [0.2, -0.05, 2.35]}
    - {at: 0.64, right: [0.5, -0.05]}
    - {at: 1.2, left: [0.12, 0.3], right: [0.48, -0.06]}
free_throw: {chain: [dribble, hold_still, set_shot], mark: 1.48}
hold_still: {chain: [hold], cut: [0, 0.24]}
lay_up:
  mark: 0.44
  keys:
    - {at: 0, left: [0.32, 0.04], right: [0.26, -0.26], ball: [0.33, -0.14, 1.1], lift: 0}
    - {at: 0.16, ball: [0.24, -0.2, 1.45], lift: 0}
    - {at: 0.3, lift: 0.42}
    - {at: 0.44, left: [0.1, 0.36], right: [0.22, -0.1], ball: [0.2, -0.08, 2.25], lift: 0.58}
    - {at: 0.6, right: [0.44, -0.1], lift: 0.4}
    - {at: 0.76, left: [0.08, 0.34], right: [0.2, -0.3], lift: 0}
dunk:
  mark: 0.48
  keys:
    - {at: 0, left: [0.3, 0.14], right: [0.3, -0.14], ball: [0.34, 0, 1.1], lift: 0}
    - {at: 0.14, lift: 0}
    - {at: 0.34, left: [-0.06, 0.14], right: [-0.06, -0.14], ball: [-0.1, 0, 2.3], lift: 0.7}
    - {at: 0.48, left: [0.24, 0.13], right: [0.24, -0.13], ball: [0.24, 0, 2.4], lift: 0.88}
    - {at: 0.64, left: [0.56, 0.14], right: [0.56, -0.14], lift: 0.7}
    - {at: 0.9, left: [0.12, 0.4], right: [0.12, -0.4], lift: 0}
hook:
  mark: 0.44
  keys:
    - {at: 0, left: [0.3, 0.05], right: [0.2, -0.28], ball: [0.28, -0.18, 1.2], lift: 0}
    - {at: 0.22, left: [0.36, 0.2], right: [-0.05, -0.5], ball: [-0.05, -0.52, 1.8], lift: 0.1}
    - {at: 0.44, right: [0.06, -0.16], ball: [0.08, -0.16, 2.35], lift: 0.35}
    - {at: 0.72, left: [0.15, 0.32], right: [0.36, -0.05], lift: 0}
floater: {blend: {lay_up: 1, jump_shot: 1}, mark: 0.4}
tip_in: {chain: [lay_up], cut: [0.16, 0.76], speed: 1.2}
heave: {blend: {lob_pass: 2, rise: 1}}

# Away from the ball
contest:
  mark: 0.28
  keys:
    - {at: 0, left: [0.2, 0.36], right: [0.3, -0.3], lift: 0}
    - {at: 0.28, left: [0.05, 0.36], right: [0.52, -0.08], lift: 0.3}
    - {at: 0.56, lift: 0}
    - {at: 0.68, left: [0.08, 0.34], right: [0.3, -0.25]}
block:
  mark: 0.36
  keys:
    - {at: 0, left: [0.2, 0.36], right: [0.2, -0.36], lift: 0}
    - {at: 0.2, right: [0.05, -0.3], lift: 0.55}
    - {at: 0.36, left: [0, 0.4], right: [0.6, -0.05], lift: 0.75}
    - {at: 0.52, right: [0.45, 0.3], lift: 0.55}
    - {at: 0.72, left: [0.08, 0.34], right: [0.15, -0.3], lift: 0}
swipe:
  mark: 0.16
  keys:
    - {at: 0, left: [0.15, 0.4], right: [0.25, -0.5]}
    - {at: 0.16, right: [0.72, -0.05]}
    - {at: 0.4, left: [0.1, 0.35], right: [0.35, 0.15]}
rebound:
  mark: 0.32
  keys:
    - {at: 0, left: [0.15, 0.34], right: [0.15, -0.34], lift: 0}
    - {at: 0.16, lift: 0.36}
    - {at: 0.32, left: [0.3, 0.14], right: [0.3, -0.14], ball: [0.3, 0, 2.2], lift: 0.5}
    - {at: 0.48, lift: 0.34}
    - {at: 0.64, left: [0.26, 0.2], right: [0.26, -0.2], ball: [0.3, 0, 1.45], lift: 0}
tip: {chain: [block], speed: 0.9}
fall:
  keys:
    - {at: 0, left: [0.2, 0.4], right: [0.2, -0.4], fallen: 0}
    - {at: 0.45, left: [-0.35, 0.5], right: [-0.35, -0.5], fallen: 1}
    - {at: 1.1, fallen: 1}
    - {at: 1.8, left: [0.1, 0.34], right: [0.1, -0.34], fallen: 0}
fist_pump:
  keys:
    - {at: 0, left: [0.1, 0.34], right: [0.1, -0.34]}
    - {at: 0.2, left: [0.2, 0.55], right: [0.5, -0.3]}
    - {at: 0.4, left: [0.1, 0.34], right: [0.1, -0.34]}
other_fist: {chain: [fist_pump], mirror: true}
celebration: {chain: [fist_pump, other_fist, fist_pump]}
signal:
  keys:
    - {at: 0, left: [0.06, 0.32], right: [0.2, -0.2]}
    - {at: 0.3, right: [0.7, -0.15]}
    - {at: 1, left: [0.06, 0.32], right: [0.7, -0.15]}
