# One rule book. A league names the one it plays by in leagues.yaml.
name: NBA
edition: "2025"

court:                            # metres
  length: 28.65
  width: 15.24
  hoop_from_baseline: 1.6         # to the centre of the ring
  board_from_baseline: 1.22
  free_throw_from_baseline: 5.79
  lane_width: 4.88
  circle_radius: 1.83
  restricted_radius: 1.22
  arc: 7.24                       # the three-point line, from the ring
  corner: 6.71                    # its straight part, from the long axis
  four_point_arc: 0               # 0: no four-point line

clock:                            # seconds
  periods: 4
  period_seconds: 720
  overtime_seconds: 300
  shot_clock: 24
  shot_clock_reset: 14            # after an offensive rebound; at least this after a foul
  held_ball_reset: 5              # at least this when the attackers win a held ball's jump
  backcourt_seconds: 8
  basket_stops_early: 60          # a basket stops the clock this late in periods 1 to 3
  basket_stops_late: 120          # and this late in the last period and overtime
  closing_seconds: 120            # the "last two minutes" of the rules below

fouls:
  foul_out: 6
  technicals_count: false         # toward fouling out, and as team fouls
  technicals_to_eject: 2
  flagrants_to_eject: 2
  team_limit: 4                   # two shots from the next one
  overtime_limit: 3
  overtime_carries_on: false      # the count starts again in overtime
  closing_limit: 1                # fouls to give in a period's last two minutes; 99: no such rule
  offensive_is_team_foul: false
  away_from_play_shots: 1         # in the match's last two minutes: any shooter, and the ball
  take_foul_shots: 1              # for a foul that stops a break, and the ball
  take_foul_any_shooter: true
  defensive_three_seconds: true
  fouled_out_may_stay: true       # if nobody is left to replace him, for a technical

timeouts:
  first_half: 7
  second_half: 0                  # added at half-time
  carry_over: true                # those unused at half-time are kept
  last_period_limit: 4
  late_seconds: 180
  late_limit: 2                   # at most this many in the last late_seconds
  overtime: 2
  mandatory_at: [419, 179]        # charged to a team if too few were called by then
  with_live_ball: true            # the team in control may stop play
  advance_caps_shot_clock: false

possession_arrow: false           # held balls and overtime start with a jump
substitute_after_late_basket: false
substitute_after_free_throw: false
dressed: 15

standings:
  order: win_percentage
  points: [1, 0, 0]               # win, loss, forfeit
  tie_breaks: [head_to_head, division_leader, division_record, conference_record,
               record_against_play_off_teams, point_difference]
  first_among_three: [division_leader]
