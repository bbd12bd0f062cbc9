# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; minutes: how coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.9236
  pick_score_attempt.two: 0.857
  drive.to_the_rim: 0.7488
  under_basket.go_up: 0.7488
  post_up.power_move: 0.7488
  three_point_shot.make: 1.098
  two_point_shot.make: 0.9602
  floater.make: 0.9485
  hook_shot.make: 0.9485
  lay_up.make: 1.092
  finish.make: 1.092
  '*.dunk': 1.092
  tip_in.make: 1.092
  free_throw.make: 1.063
  '*_shot.fouled': 1.225
  floater.fouled: 1.225
  lay_up.fouled: 1.225
  finish.fouled: 1.225
  '*.and_one': 1.225
  '*.reach_in': 1.419
  '*.blocking_foul': 1.419
  '*.held': 1.419
  '*.bumped': 1.419
  '*.stripped': 1.081
  '*.intercepted': 1.081
  '*.thrown_away': 1.232
  '*.travel': 1.232
  '*.loses_it': 1.232
  '*.illegal_screen': 1.232
  '*.charge': 1.232
  '*.elbow': 1.232
  '*.blocked': 1.333
  '*rebound.attack*': 1.02
  '*rebound.out_off_*': 1.411
seconds: 1.078
assists: 1.051
home: 1.215
easing: 0.6841
minutes:
- 35.7
- 34.0
- 31.7
- 29.2
- 27.0
- 24.3
- 20.9
- 17.0
- 11.5
- 5.0
