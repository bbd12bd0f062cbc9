# Fitted to euroleague_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.6154
  three_point_shot.make: 1.137
  two_point_shot.make: 0.9328
  floater.make: 0.9328
  hook_shot.make: 0.9328
  lay_up.make: 0.9328
  finish.make: 0.9328
  '*.dunk': 0.9328
  tip_in.make: 0.9328
  free_throw.make: 1.167
  '*_shot.fouled': 0.8051
  floater.fouled: 0.8051
  lay_up.fouled: 0.8051
  finish.fouled: 0.8051
  '*.and_one': 0.8051
  '*.reach_in': 4.126
  '*.blocking_foul': 4.126
  '*.held': 4.126
  '*.bumped': 4.126
  '*.stripped': 1.405
  '*.intercepted': 1.405
  '*.thrown_away': 1.687
  '*.travel': 1.687
  '*.loses_it': 1.687
  '*.illegal_screen': 1.687
  '*.charge': 1.687
  '*.elbow': 1.687
  '*.blocked': 0.8179
  '*rebound.attack*': 1.048
  '*rebound.out_off_*': 1.689
seconds: 1.268
assists: 1.024
home: 3.112
easing: 1.268
tempo: 0.0
minutes:
- 29.0
- 27.3
- 25.4
- 24.0
- 21.4
- 19.5
- 16.5
- 13.7
- 10.9
- 7.3
- 3.3
