# Fitted to euroleague_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; minutes: how coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.6414
  three_point_shot.make: 1.134
  two_point_shot.make: 0.9234
  floater.make: 0.9234
  hook_shot.make: 0.9234
  lay_up.make: 0.9234
  finish.make: 0.9234
  '*.dunk': 0.9234
  tip_in.make: 0.9234
  free_throw.make: 1.138
  '*_shot.fouled': 0.8459
  floater.fouled: 0.8459
  lay_up.fouled: 0.8459
  finish.fouled: 0.8459
  '*.and_one': 0.8459
  '*.reach_in': 3.892
  '*.blocking_foul': 3.892
  '*.held': 3.892
  '*.bumped': 3.892
  '*.stripped': 1.43
  '*.intercepted': 1.43
  '*.thrown_away': 1.726
  '*.travel': 1.726
  '*.loses_it': 1.726
  '*.illegal_screen': 1.726
  '*.charge': 1.726
  '*.elbow': 1.726
  '*.blocked': 0.8261
  '*rebound.attack*': 1.025
  '*rebound.out_off_*': 1.606
seconds: 1.293
assists: 1.112
home: 3.245
easing: 0.5253
minutes:
- 29.7
- 27.9
- 25.6
- 24.0
- 21.7
- 19.8
- 16.8
- 13.9
- 10.7
- 6.9
- 2.7
