# The keys are explained in nba.yaml.
name: FIBA
edition: "2026"

court:
  length: 28
  width: 15
  hoop_from_baseline: 1.575
  board_from_baseline: 1.2
  free_throw_from_baseline: 5.8
  lane_width: 4.9
  circle_radius: 1.8
  restricted_radius: 1.3
  arc: 6.75
  corner: 6.6
  four_point_arc: 0

clock:
  periods: 4
  period_seconds: 600
  overtime_seconds: 300
  shot_clock: 24
  shot_clock_reset: 14
  held_ball_reset: 0
  backcourt_seconds: 8
  basket_stops_early: 0
  basket_stops_late: 120
  closing_seconds: 120

fouls:
  foul_out: 5
  technicals_count: true
  technicals_to_eject: 2
  flagrants_to_eject: 2
  team_limit: 4
  overtime_limit: 4
  overtime_carries_on: true
  closing_limit: 99
  offensive_is_team_foul: true
  away_from_play_shots: 0
  take_foul_shots: 2
  take_foul_any_shooter: false
  defensive_three_seconds: false
  fouled_out_may_stay: false

timeouts:
  first_half: 2
  second_half: 3
  carry_over: false
  last_period_limit: 3
  late_seconds: 120
  late_limit: 2
  overtime: 1
  mandatory_at: []
  with_live_ball: false
  advance_caps_shot_clock: true

possession_arrow: true
substitute_after_late_basket: true
substitute_after_free_throw: true
dressed: 12

standings:
  order: points
  points: [2, 1, 0]
  tie_breaks: [record_among_tied, difference_among_tied, points_among_tied, point_difference,
               points_scored]
