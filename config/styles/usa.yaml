# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.938
  pick_score_attempt.two: 0.8708
  drive.to_the_rim: 0.7599
  under_basket.go_up: 0.7599
  post_up.power_move: 0.7599
  three_point_shot.make: 1.1
  two_point_shot.make: 0.9565
  floater.make: 0.9592
  hook_shot.make: 0.9592
  lay_up.make: 1.099
  finish.make: 1.099
  '*.dunk': 1.099
  tip_in.make: 1.099
  free_throw.make: 1.081
  '*_shot.fouled': 1.219
  floater.fouled: 1.219
  lay_up.fouled: 1.219
  finish.fouled: 1.219
  '*.and_one': 1.219
  '*.reach_in': 1.441
  '*.blocking_foul': 1.441
  '*.held': 1.441
  '*.bumped': 1.441
  '*.stripped': 1.07
  '*.intercepted': 1.07
  '*.thrown_away': 1.231
  '*.travel': 1.231
  '*.loses_it': 1.231
  '*.illegal_screen': 1.231
  '*.charge': 1.231
  '*.elbow': 1.231
  '*.blocked': 1.339
  '*rebound.attack*': 1.025
  '*rebound.out_off_*': 1.453
seconds: 1.079
assists: 1.055
home: 1.615
easing: 0.9925
tempo: 0.6196
minutes:
- 35.9
- 34.2
- 32.0
- 29.4
- 27.2
- 24.4
- 21.0
- 17.1
- 11.6
- 4.8
