# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; minutes: how coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.753
  pick_score_attempt.two: 1.343
  drive.to_the_rim: 0.7742
  under_basket.go_up: 0.7742
  post_up.power_move: 0.7742
  three_point_shot.make: 1.074
  two_point_shot.make: 0.8466
  floater.make: 0.8513
  hook_shot.make: 0.8513
  lay_up.make: 1.056
  finish.make: 1.056
  '*.dunk': 1.056
  tip_in.make: 1.056
  free_throw.make: 1.057
  '*_shot.fouled': 1.256
  floater.fouled: 1.256
  lay_up.fouled: 1.256
  finish.fouled: 1.256
  '*.and_one': 1.256
  '*.reach_in': 1.649
  '*.blocking_foul': 1.649
  '*.held': 1.649
  '*.bumped': 1.649
  '*.stripped': 1.127
  '*.intercepted': 1.127
  '*.thrown_away': 1.395
  '*.travel': 1.395
  '*.loses_it': 1.395
  '*.illegal_screen': 1.395
  '*.charge': 1.395
  '*.elbow': 1.395
  '*.blocked': 1.297
  '*rebound.attack*': 0.8713
  '*rebound.out_off_*': 1.495
seconds: 1.09
assists: 1.091
home: 1.319
easing: 0.9
tempo: 0.5
minutes:
- 34.9
- 33.9
- 32.2
- 29.6
- 27.1
- 24.4
- 21.1
- 16.8
- 11.9
- 4.8
