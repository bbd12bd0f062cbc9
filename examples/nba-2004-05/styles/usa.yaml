# Fitted to nba_2004_05 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.338
  pick_score_attempt.two: 3.791
  drive.to_the_rim: 1.513
  under_basket.go_up: 1.513
  post_up.power_move: 1.513
  three_point_shot.make: 0.8474
  two_point_shot.make: 0.7112
  floater.make: 0.7465
  hook_shot.make: 0.7465
  lay_up.make: 0.718
  finish.make: 0.718
  '*.dunk': 0.718
  tip_in.make: 0.718
  free_throw.make: 0.8769
  '*_shot.fouled': 1.537
  floater.fouled: 1.537
  lay_up.fouled: 1.537
  finish.fouled: 1.537
  '*.and_one': 1.537
  '*.reach_in': 3.397
  '*.blocking_foul': 3.397
  '*.held': 3.397
  '*.bumped': 3.397
  '*.stripped': 1.704
  '*.intercepted': 1.704
  '*.thrown_away': 2.289
  '*.travel': 2.289
  '*.loses_it': 2.289
  '*.illegal_screen': 2.289
  '*.charge': 2.289
  '*.elbow': 2.289
  '*.blocked': 1.136
  '*rebound.attack*': 0.9088
  '*rebound.out_off_*': 1.573
seconds: 1.32
assists: 1.345
home: 2.752
easing: 1.385
tempo: 1.007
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
