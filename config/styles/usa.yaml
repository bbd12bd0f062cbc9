# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.7288
  pick_score_attempt.two: 1.354
  drive.to_the_rim: 0.7624
  under_basket.go_up: 0.7624
  post_up.power_move: 0.7624
  three_point_shot.make: 1.078
  two_point_shot.make: 0.8488
  floater.make: 0.8494
  hook_shot.make: 0.8494
  lay_up.make: 1.046
  finish.make: 1.046
  '*.dunk': 1.046
  tip_in.make: 1.046
  free_throw.make: 1.046
  '*_shot.fouled': 1.255
  floater.fouled: 1.255
  lay_up.fouled: 1.255
  finish.fouled: 1.255
  '*.and_one': 1.255
  '*.reach_in': 1.582
  '*.blocking_foul': 1.582
  '*.held': 1.582
  '*.bumped': 1.582
  '*.stripped': 1.088
  '*.intercepted': 1.088
  '*.thrown_away': 1.394
  '*.travel': 1.394
  '*.loses_it': 1.394
  '*.illegal_screen': 1.394
  '*.charge': 1.394
  '*.elbow': 1.394
  '*.blocked': 1.322
  '*rebound.attack*': 0.8811
  '*rebound.out_off_*': 1.409
seconds: 1.09
assists: 1.077
home: 1.257
easing: 1.123
tempo: 0.003058
minutes:
- 35.0
- 34.1
- 32.4
- 29.6
- 26.9
- 24.5
- 21.3
- 17.0
- 12.0
- 4.8
