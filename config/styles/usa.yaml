# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.7027
  pick_score_attempt.two: 1.29
  drive.to_the_rim: 0.7627
  under_basket.go_up: 0.7627
  post_up.power_move: 0.7627
  three_point_shot.make: 1.067
  two_point_shot.make: 0.8553
  floater.make: 0.8609
  hook_shot.make: 0.8609
  lay_up.make: 1.061
  finish.make: 1.061
  '*.dunk': 1.061
  tip_in.make: 1.061
  free_throw.make: 1.046
  '*_shot.fouled': 1.243
  floater.fouled: 1.243
  lay_up.fouled: 1.243
  finish.fouled: 1.243
  '*.and_one': 1.243
  '*.reach_in': 1.639
  '*.blocking_foul': 1.639
  '*.held': 1.639
  '*.bumped': 1.639
  '*.stripped': 1.111
  '*.intercepted': 1.111
  '*.thrown_away': 1.389
  '*.travel': 1.389
  '*.loses_it': 1.389
  '*.illegal_screen': 1.389
  '*.charge': 1.389
  '*.elbow': 1.389
  '*.blocked': 1.308
  '*rebound.attack*': 0.8597
  '*rebound.out_off_*': 1.458
seconds: 1.084
assists: 1.066
home: 1.412
easing: 0.9767
tempo: 0.005493
minutes:
- 35.2
- 34.4
- 32.7
- 29.9
- 27.1
- 24.8
- 21.4
- 17.1
- 12.3
- 4.7
