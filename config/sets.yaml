# How each set of tactics.yaml looks on the floor. The engine decides what the ball does; these
# say where everyone else stands and what they run meanwhile.
#
#   spots   the first five are the set; the rest are spares, for when the ball crowds one
#     at      [metres out from the ring, metres across]; positive is the side the ball comes up
#     size    0 suits the smallest of the five, 1 the biggest
#   moves   the man at `cutter` goes `through` some places `to` another spot, after the man at
#           `screener`, if there is one, has screened for him. The others fill in behind.

motion:
  spots:
    corner: {at: [0.1, 7.0], size: 0.5}
    weak_corner: {at: [0.1, -7.0], size: 0.6}
    dunker: {at: [0.2, -2.8], size: 1}
    top: {at: [8.2, 2.0], size: 0}
    weak_wing: {at: [5.9, -5.7], size: 0.3}
    block: {at: [0.4, 2.9], size: 1}
    elbow: {at: [4.4, 2.2], size: 0.8}
    wing: {at: [5.2, 6.0], size: 0.3}
  moves:
    pass_and_cut: {cutter: top, through: [[3.5, 0.8], [0.8, -0.6]], to: weak_corner}
    pin_down: {cutter: weak_corner, screener: dunker, to: weak_wing, weight: 2}
    down_screen: {cutter: corner, screener: elbow, to: wing, weight: 2}
    flare: {cutter: top, screener: elbow, to: weak_wing}
    back_cut: {cutter: weak_wing, through: [[1.2, -1.0]], to: corner, weight: 0.5}
    baseline_run: {cutter: corner, through: [[-0.5, 0]], to: weak_corner, weight: 0.5}
    flash: {cutter: dunker, to: elbow, weight: 1.5}
    dive: {cutter: elbow, through: [[1.6, 0.4]], to: dunker, weight: 1.5}

horns:
  spots:
    top: {at: [8.6, 0.4], size: 0}
    elbow: {at: [4.5, 2.4], size: 0.8}
    weak_elbow: {at: [4.5, -2.4], size: 1}
    corner: {at: [0, 7.0], size: 0.3}
    weak_corner: {at: [0, -7.0], size: 0.4}
    weak_wing: {at: [5.7, -5.6], size: 0.3}
    wing: {at: [5.7, 5.6], size: 0.3}
    dunker: {at: [0.3, -2.9], size: 1}
  moves:
    pin_down: {cutter: weak_corner, screener: weak_elbow, to: weak_wing, weight: 2}
    strong_pin_down: {cutter: corner, screener: elbow, to: wing}
    flare: {cutter: top, screener: weak_elbow, to: weak_wing}
    dive: {cutter: weak_elbow, through: [[1.5, -0.5]], to: dunker}
    flex: {cutter: corner, through: [[0.2, 0]], to: weak_corner}

five_out:
  spots:
    top: {at: [8.2, 0], size: 0.2}
    corner: {at: [0, 7.0], size: 0.6}
    weak_corner: {at: [0, -7.0], size: 0.6}
    wing: {at: [5.6, 5.7], size: 0.4}
    weak_wing: {at: [5.6, -5.7], size: 0.6}
    dunker: {at: [0.2, -3.0], size: 1}
  moves:
    pass_and_cut: {cutter: top, through: [[3.5, 0.6], [0.8, -0.6]], to: weak_corner, weight: 2}
    wing_cut: {cutter: wing, through: [[1.2, 0.8]], to: weak_corner}
    back_cut: {cutter: weak_wing, through: [[1.2, -0.8]], to: corner}
    screen_away: {cutter: weak_wing, screener: top, to: top}
    pin_down: {cutter: weak_corner, screener: weak_wing, to: weak_wing}
    strong_pin_down: {cutter: corner, screener: wing, to: wing}

high_pick_and_roll:
  spots:
    top: {at: [8.6, 1.0], size: 0}
    corner: {at: [0, 7.0], size: 0.4}
    weak_corner: {at: [0, -7.0], size: 0.6}
    high_post: {at: [5.2, -1.6], size: 1}
    wing: {at: [5.4, 5.9], size: 0.3}
    weak_wing: {at: [5.4, -5.9], size: 0.3}
    dunker: {at: [0.3, -2.9], size: 1}
  moves:
    lift: {cutter: weak_corner, to: weak_wing, weight: 2}
    exchange: {cutter: corner, screener: wing, to: wing}
    slot_cut: {cutter: wing, through: [[1.4, 0.8]], to: weak_corner}
    dive: {cutter: high_post, through: [[1.6, -0.4]], to: dunker}

low_post:
  spots:
    block: {at: [0.9, 2.9], size: 1}
    wing: {at: [4.6, 6.3], size: 0.2}
    top: {at: [8.0, 0.4], size: 0}
    weak_corner: {at: [0, -7.0], size: 0.6}
    weak_wing: {at: [5.6, -5.6], size: 0.5}
    weak_block: {at: [0.5, -2.9], size: 0.8}
    corner: {at: [0, 7.0], size: 0.4}
  moves:
    split: {cutter: top, screener: wing, to: wing, weight: 2}
    feed_and_cut: {cutter: wing, through: [[3.2, 1.6], [0.8, -0.8]], to: weak_corner}
    cross_screen: {cutter: weak_block, screener: block, to: block}
    pin_down: {cutter: weak_corner, screener: weak_wing, to: weak_wing}
    duck_in: {cutter: block, through: [[1.8, 0.6]], to: block}

overload:                         # against a zone: four on one side, in its gaps
  spots:
    wing: {at: [5.2, 6.0], size: 0.2}
    corner: {at: [0, 7.0], size: 0.4}
    high_post: {at: [4.2, 1.4], size: 0.8}
    top: {at: [8.0, -1.2], size: 0}
    short_corner: {at: [-0.3, 3.4], size: 1}
    weak_wing: {at: [5.4, -5.8], size: 0.4}
    weak_corner: {at: [0, -7.0], size: 0.4}
  moves:
    baseline_runner: {cutter: corner, through: [[-0.6, 0]], to: weak_corner}
    runner_returns: {cutter: weak_corner, through: [[-0.6, 0]], to: corner, weight: 2}
    high_low: {cutter: high_post, through: [[1.6, 1.0]], to: short_corner, weight: 2}
    flash: {cutter: short_corner, to: high_post}
