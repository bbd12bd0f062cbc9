# Fitted to euroleague_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.9569
  three_point_shot.make: 1.18
  two_point_shot.make: 1.033
  floater.make: 1.033
  hook_shot.make: 1.033
  lay_up.make: 1.033
  finish.make: 1.033
  '*.dunk': 1.033
  tip_in.make: 1.033
  free_throw.make: 1.159
  '*_shot.fouled': 0.8497
  floater.fouled: 0.8497
  lay_up.fouled: 0.8497
  finish.fouled: 0.8497
  '*.and_one': 0.8497
  '*.reach_in': 3.925
  '*.blocking_foul': 3.925
  '*.held': 3.925
  '*.bumped': 3.925
  '*.stripped': 1.335
  '*.intercepted': 1.335
  '*.thrown_away': 1.655
  '*.travel': 1.655
  '*.loses_it': 1.655
  '*.illegal_screen': 1.655
  '*.charge': 1.655
  '*.elbow': 1.655
  '*.blocked': 0.8804
  '*rebound.attack*': 1.294
  '*rebound.out_off_*': 1.536
seconds: 1.328
assists: 1.133
home: 3.131
easing: 1.398
tempo: 0.375
minutes:
- 30.0
- 28.3
- 25.9
- 23.9
- 21.6
- 19.8
- 16.6
- 13.5
- 10.2
- 7.0
- 2.5
