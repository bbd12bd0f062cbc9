# `sideline lab --fit` turns these knobs of a league's style until the averages meet the targets.
# A knob scales `weights` of states.yaml (`*` stands for any text), or a `setting` of the style.
# `step` is one notch, on the log of the factor (but added to home, easing and tempo).
# A knob with `needs` is left alone unless there is such a target.
knobs:
  pace: {setting: seconds, step: 0.12}
  threes: {weights: {pick_score_attempt.three: 1}}
  mid_range: {weights: {pick_score_attempt.two: 1}, step: 0.5, needs: share_*}
  rim:
    weights: {drive.to_the_rim: 1, under_basket.go_up: 1, post_up.power_move: 1}
    needs: share_*
  three_point_shooting: {weights: {three_point_shot.make: 1}, step: 0.3}
  two_point_shooting:
    weights: {two_point_shot.make: 1, floater.make: 1, hook_shot.make: 1, lay_up.make: 1,
              finish.make: 1, "*.dunk": 1, tip_in.make: 1}
    step: 0.3
  mid_range_shooting: {weights: {two_point_shot.make: 1}, step: 0.3, needs: pct_*}
  paint_shooting: {weights: {floater.make: 1, hook_shot.make: 1}, step: 0.3, needs: pct_*}
  free_throw_shooting: {weights: {free_throw.make: 1}}
  shooting_fouls:
    weights: {"*_shot.fouled": 1, floater.fouled: 1, lay_up.fouled: 1, finish.fouled: 1,
              "*.and_one": 1}
  other_fouls: {weights: {"*.reach_in": 1, "*.blocking_foul": 1, "*.held": 1, "*.bumped": 1}}
  steals: {weights: {"*.stripped": 1, "*.intercepted": 1}}
  other_turnovers:
    weights: {"*.thrown_away": 1, "*.travel": 1, "*.loses_it": 1, "*.illegal_screen": 1,
              "*.charge": 1, "*.elbow": 1}
  blocks: {weights: {"*.blocked": 1}}
  offensive_rebounds: {weights: {"*rebound.attack*": 1}}
  team_rebounds: {weights: {"*rebound.out_off_*": 1}, step: 0.6}
  assists: {setting: assists, step: 0.25}
  home: {setting: home, step: 1.25, needs: home_win_pct}
  easing: {setting: easing, step: 0.6, needs: margin_sd}
  tempo: {setting: tempo, step: 0.6, needs: score_correlation}

notches: 6                        # how far a knob may turn either way
stiffness: 0.4                    # a notch is turned only to mend this many tolerances

tolerances:                       # what a fit aims at, and the relative miss that counts as one
  pts: 0.007
  fga: 0.01
  fgm: 0.02
  fg3a: 0.01
  fg3m: 0.02
  fta: 0.01
  ftm: 0.02
  orb: 0.01
  drb: 0.01
  ast: 0.01
  stl: 0.01
  blk: 0.01
  tov: 0.01
  pf: 0.01
  fg_pct: 0.007
  fg2_pct: 0.02
  fg3_pct: 0.007
  ft_pct: 0.007
  possessions: 0.01
  orb_share: 0.03
  pts_per_100_possessions: 0.02
  share_restricted_area: 0.025
  share_other_paint: 0.035
  share_mid_range: 0.05
  pct_restricted_area: 0.015
  pct_other_paint: 0.02
  pct_mid_range: 0.02
  home_win_pct: 0.025
  margin_sd: 0.03
  score_correlation: 0.025

probes: [25, 80]                  # each time the knobs are tried out, the matches of one trial
quick_rounds: [200, 400]          # then: matches before each rough correction, under `balanced`
rounds: [500, 900, 1800]           # before each fine one, under the teams' own coaches
check: 1000                       # fresh matches that measure the result
