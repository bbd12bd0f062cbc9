# Fitted to euroleague_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; minutes: how coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.6296
  three_point_shot.make: 1.127
  two_point_shot.make: 0.9249
  floater.make: 0.9249
  hook_shot.make: 0.9249
  lay_up.make: 0.9249
  finish.make: 0.9249
  '*.dunk': 0.9249
  tip_in.make: 0.9249
  free_throw.make: 1.152
  '*_shot.fouled': 0.8241
  floater.fouled: 0.8241
  lay_up.fouled: 0.8241
  finish.fouled: 0.8241
  '*.and_one': 0.8241
  '*.reach_in': 4.241
  '*.blocking_foul': 4.241
  '*.held': 4.241
  '*.bumped': 4.241
  '*.stripped': 1.448
  '*.intercepted': 1.448
  '*.thrown_away': 1.711
  '*.travel': 1.711
  '*.loses_it': 1.711
  '*.illegal_screen': 1.711
  '*.charge': 1.711
  '*.elbow': 1.711
  '*.blocked': 0.8184
  '*rebound.attack*': 1.062
  '*rebound.out_off_*': 1.494
seconds: 1.281
assists: 1.058
home: 2.689
easing: 1.216
tempo: 0.5
minutes:
- 29.2
- 27.7
- 25.7
- 24.3
- 21.8
- 19.8
- 16.6
- 13.7
- 10.7
- 6.8
- 2.7
