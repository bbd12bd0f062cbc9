# Fitted to euroleague_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.5894
  three_point_shot.make: 1.115
  two_point_shot.make: 0.9363
  floater.make: 0.9363
  hook_shot.make: 0.9363
  lay_up.make: 0.9363
  finish.make: 0.9363
  '*.dunk': 0.9363
  tip_in.make: 0.9363
  free_throw.make: 1.165
  '*_shot.fouled': 0.8357
  floater.fouled: 0.8357
  lay_up.fouled: 0.8357
  finish.fouled: 0.8357
  '*.and_one': 0.8357
  '*.reach_in': 4.182
  '*.blocking_foul': 4.182
  '*.held': 4.182
  '*.bumped': 4.182
  '*.stripped': 1.409
  '*.intercepted': 1.409
  '*.thrown_away': 1.681
  '*.travel': 1.681
  '*.loses_it': 1.681
  '*.illegal_screen': 1.681
  '*.charge': 1.681
  '*.elbow': 1.681
  '*.blocked': 0.8281
  '*rebound.attack*': 1.031
  '*rebound.out_off_*': 1.544
seconds: 1.272
assists: 1.055
home: 3.664
easing: 1.193
tempo: 0.0
minutes:
- 29.0
- 27.2
- 25.3
- 24.0
- 21.3
- 19.4
- 16.4
- 13.6
- 10.9
- 7.2
- 3.2
