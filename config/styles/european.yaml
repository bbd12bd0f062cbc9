# Fitted to euroleague_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.6301
  three_point_shot.make: 1.133
  two_point_shot.make: 0.9166
  floater.make: 0.9166
  hook_shot.make: 0.9166
  lay_up.make: 0.9166
  finish.make: 0.9166
  '*.dunk': 0.9166
  tip_in.make: 0.9166
  free_throw.make: 1.161
  '*_shot.fouled': 0.8319
  floater.fouled: 0.8319
  lay_up.fouled: 0.8319
  finish.fouled: 0.8319
  '*.and_one': 0.8319
  '*.reach_in': 4.188
  '*.blocking_foul': 4.188
  '*.held': 4.188
  '*.bumped': 4.188
  '*.stripped': 1.422
  '*.intercepted': 1.422
  '*.thrown_away': 1.703
  '*.travel': 1.703
  '*.loses_it': 1.703
  '*.illegal_screen': 1.703
  '*.charge': 1.703
  '*.elbow': 1.703
  '*.blocked': 0.8221
  '*rebound.attack*': 1.033
  '*rebound.out_off_*': 1.536
seconds: 1.286
assists: 1.071
home: 3.494
easing: 1.162
tempo: 0.0
minutes:
- 28.8
- 27.0
- 25.1
- 23.8
- 21.1
- 19.3
- 16.3
- 13.6
- 10.8
- 7.3
- 3.3
