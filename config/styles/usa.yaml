# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.7668
  pick_score_attempt.two: 1.299
  drive.to_the_rim: 0.7582
  under_basket.go_up: 0.7582
  post_up.power_move: 0.7582
  three_point_shot.make: 1.081
  two_point_shot.make: 0.8472
  floater.make: 0.8429
  hook_shot.make: 0.8429
  lay_up.make: 1.024
  finish.make: 1.024
  '*.dunk': 1.024
  tip_in.make: 1.024
  free_throw.make: 1.053
  '*_shot.fouled': 1.241
  floater.fouled: 1.241
  lay_up.fouled: 1.241
  finish.fouled: 1.241
  '*.and_one': 1.241
  '*.reach_in': 1.665
  '*.blocking_foul': 1.665
  '*.held': 1.665
  '*.bumped': 1.665
  '*.stripped': 1.115
  '*.intercepted': 1.115
  '*.thrown_away': 1.403
  '*.travel': 1.403
  '*.loses_it': 1.403
  '*.illegal_screen': 1.403
  '*.charge': 1.403
  '*.elbow': 1.403
  '*.blocked': 1.311
  '*rebound.attack*': 0.8689
  '*rebound.out_off_*': 1.451
seconds: 1.091
assists: 1.082
home: 1.339
easing: 0.9533
tempo: 0.0
minutes:
- 35.6
- 34.8
- 33.1
- 30.1
- 27.3
- 25.0
- 21.7
- 17.3
- 12.3
- 4.7
