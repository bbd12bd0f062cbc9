# Fitted to nba_2023_24 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.7528
  pick_score_attempt.two: 1.293
  drive.to_the_rim: 0.7471
  under_basket.go_up: 0.7471
  post_up.power_move: 0.7471
  three_point_shot.make: 1.082
  two_point_shot.make: 0.8506
  floater.make: 0.8388
  hook_shot.make: 0.8388
  lay_up.make: 1.02
  finish.make: 1.02
  '*.dunk': 1.02
  tip_in.make: 1.02
  free_throw.make: 1.05
  '*_shot.fouled': 1.244
  floater.fouled: 1.244
  lay_up.fouled: 1.244
  finish.fouled: 1.244
  '*.and_one': 1.244
  '*.reach_in': 1.669
  '*.blocking_foul': 1.669
  '*.held': 1.669
  '*.bumped': 1.669
  '*.stripped': 1.122
  '*.intercepted': 1.122
  '*.thrown_away': 1.402
  '*.travel': 1.402
  '*.loses_it': 1.402
  '*.illegal_screen': 1.402
  '*.charge': 1.402
  '*.elbow': 1.402
  '*.blocked': 1.305
  '*rebound.attack*': 0.8669
  '*rebound.out_off_*': 1.436
seconds: 1.096
assists: 1.087
home: 1.396
easing: 0.948
tempo: 0.0
minutes:
- 35.9
- 35.1
- 33.3
- 30.3
- 27.4
- 25.2
- 21.9
- 17.5
- 12.5
- 4.9
