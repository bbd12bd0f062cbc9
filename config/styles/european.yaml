# Fitted to euroleague_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.6349
  three_point_shot.make: 1.146
  two_point_shot.make: 0.9192
  floater.make: 0.9192
  hook_shot.make: 0.9192
  lay_up.make: 0.9192
  finish.make: 0.9192
  '*.dunk': 0.9192
  tip_in.make: 0.9192
  free_throw.make: 1.165
  '*_shot.fouled': 0.8247
  floater.fouled: 0.8247
  lay_up.fouled: 0.8247
  finish.fouled: 0.8247
  '*.and_one': 0.8247
  '*.reach_in': 4.17
  '*.blocking_foul': 4.17
  '*.held': 4.17
  '*.bumped': 4.17
  '*.stripped': 1.414
  '*.intercepted': 1.414
  '*.thrown_away': 1.708
  '*.travel': 1.708
  '*.loses_it': 1.708
  '*.illegal_screen': 1.708
  '*.charge': 1.708
  '*.elbow': 1.708
  '*.blocked': 0.823
  '*rebound.attack*': 1.023
  '*rebound.out_off_*': 1.538
seconds: 1.28
assists: 1.067
home: 3.272
easing: 1.205
tempo: 0.0
minutes:
- 28.9
- 27.1
- 25.3
- 24.0
- 21.3
- 19.4
- 16.3
- 13.6
- 10.7
- 7.2
- 3.2
