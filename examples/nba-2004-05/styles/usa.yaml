# Fitted to nba_2004_05 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.3429
  pick_score_attempt.two: 3.62
  drive.to_the_rim: 1.518
  under_basket.go_up: 1.518
  post_up.power_move: 1.518
  three_point_shot.make: 0.8516
  two_point_shot.make: 0.7234
  floater.make: 0.7639
  hook_shot.make: 0.7639
  lay_up.make: 0.729
  finish.make: 0.729
  '*.dunk': 0.729
  tip_in.make: 0.729
  free_throw.make: 0.8996
  '*_shot.fouled': 1.523
  floater.fouled: 1.523
  lay_up.fouled: 1.523
  finish.fouled: 1.523
  '*.and_one': 1.523
  '*.reach_in': 3.515
  '*.blocking_foul': 3.515
  '*.held': 3.515
  '*.bumped': 3.515
  '*.stripped': 1.695
  '*.intercepted': 1.695
  '*.thrown_away': 2.293
  '*.travel': 2.293
  '*.loses_it': 2.293
  '*.illegal_screen': 2.293
  '*.charge': 2.293
  '*.elbow': 2.293
  '*.blocked': 1.123
  '*rebound.attack*': 0.8824
  '*rebound.out_off_*': 1.632
seconds: 1.306
assists: 1.312
home: 2.286
easing: 1.544
tempo: 0.0
minutes:
- 35.2
- 34.4
- 32.7
- 29.9
- 27.1
- 24.8
- 21.4
- 17.1
- 12.3
- 4.7
