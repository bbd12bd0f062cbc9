# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; minutes: how coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.738
  pick_score_attempt.two: 1.25
  drive.to_the_rim: 0.7366
  under_basket.go_up: 0.7366
  post_up.power_move: 0.7366
  three_point_shot.make: 1.081
  two_point_shot.make: 0.8414
  floater.make: 0.8632
  hook_shot.make: 0.8632
  lay_up.make: 1.052
  finish.make: 1.052
  '*.dunk': 1.052
  tip_in.make: 1.052
  free_throw.make: 1.031
  '*_shot.fouled': 1.216
  floater.fouled: 1.216
  lay_up.fouled: 1.216
  finish.fouled: 1.216
  '*.and_one': 1.216
  '*.reach_in': 1.557
  '*.blocking_foul': 1.557
  '*.held': 1.557
  '*.bumped': 1.557
  '*.stripped': 1.139
  '*.intercepted': 1.139
  '*.thrown_away': 1.353
  '*.travel': 1.353
  '*.loses_it': 1.353
  '*.illegal_screen': 1.353
  '*.charge': 1.353
  '*.elbow': 1.353
  '*.blocked': 1.296
  '*rebound.attack*': 0.8928
  '*rebound.out_off_*': 1.473
seconds: 1.093
assists: 1.124
home: 1.17
easing: 0.7598
minutes:
- 35.2
- 33.8
- 32.0
- 29.5
- 27.2
- 24.2
- 21.0
- 17.1
- 12.2
- 5.0
