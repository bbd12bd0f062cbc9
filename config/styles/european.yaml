# Fitted to euroleague_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.6237
  three_point_shot.make: 1.141
  two_point_shot.make: 0.9151
  floater.make: 0.9151
  hook_shot.make: 0.9151
  lay_up.make: 0.9151
  finish.make: 0.9151
  '*.dunk': 0.9151
  tip_in.make: 0.9151
  free_throw.make: 1.162
  '*_shot.fouled': 0.8302
  floater.fouled: 0.8302
  lay_up.fouled: 0.8302
  finish.fouled: 0.8302
  '*.and_one': 0.8302
  '*.reach_in': 4.119
  '*.blocking_foul': 4.119
  '*.held': 4.119
  '*.bumped': 4.119
  '*.stripped': 1.385
  '*.intercepted': 1.385
  '*.thrown_away': 1.677
  '*.travel': 1.677
  '*.loses_it': 1.677
  '*.illegal_screen': 1.677
  '*.charge': 1.677
  '*.elbow': 1.677
  '*.blocked': 0.8232
  '*rebound.attack*': 1.039
  '*rebound.out_off_*': 1.546
seconds: 1.283
assists: 1.078
home: 3.578
easing: 1.161
tempo: 0.0
minutes:
- 28.8
- 26.9
- 25.0
- 23.7
- 21.0
- 19.2
- 16.2
- 13.6
- 10.7
- 7.4
- 3.4
