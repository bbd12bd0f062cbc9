pick_score_attempt:
  outcomes:
    pass: {weight: 20}
    two: {weight: 1}
    three: {weight: 16}

half_court:
  outcomes:
    read: {seconds: [0.2, 1.0]}
    reach_in: remove              # `remove` deletes a shipped key
    illegal_screen: remove
    travel: remove
    stripped: {weight: 3}

drive:
  outcomes:
    to_the_rim: {weight: 90}
    charge: remove
    blocking_foul: remove

bring_up:
  outcomes:
    push: {weight: 400}

open_floor:
  outcomes:
    fast_break: {weight: 120}

three_point_shot:
  outcomes:
    make: {weight: 50}

lay_up: &above_the_rim
  outcomes:
    make: {weight: 6}
    dunk: {weight: 45}
    miss: {weight: 6}
    blocked: {weight: 16}
    fouled: {weight: 2}

finish: *above_the_rim
