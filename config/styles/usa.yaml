# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.7418
  pick_score_attempt.two: 1.287
  drive.to_the_rim: 0.765
  under_basket.go_up: 0.765
  post_up.power_move: 0.765
  three_point_shot.make: 1.081
  two_point_shot.make: 0.8575
  floater.make: 0.8426
  hook_shot.make: 0.8426
  lay_up.make: 1.021
  finish.make: 1.021
  '*.dunk': 1.021
  tip_in.make: 1.021
  free_throw.make: 1.058
  '*_shot.fouled': 1.252
  floater.fouled: 1.252
  lay_up.fouled: 1.252
  finish.fouled: 1.252
  '*.and_one': 1.252
  '*.reach_in': 1.667
  '*.blocking_foul': 1.667
  '*.held': 1.667
  '*.bumped': 1.667
  '*.stripped': 1.092
  '*.intercepted': 1.092
  '*.thrown_away': 1.373
  '*.travel': 1.373
  '*.loses_it': 1.373
  '*.illegal_screen': 1.373
  '*.charge': 1.373
  '*.elbow': 1.373
  '*.blocked': 1.322
  '*rebound.attack*': 0.8844
  '*rebound.out_off_*': 1.443
seconds: 1.092
assists: 1.092
home: 1.469
easing: 0.8626
tempo: 0.0
minutes:
- 36.2
- 35.3
- 33.4
- 30.5
- 27.7
- 25.4
- 22.1
- 17.6
- 12.4
- 5.0
