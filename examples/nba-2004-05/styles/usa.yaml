# Fitted to nba_2004_05 by `sideline lab --fit`.
# weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;
# assists: on how freely they are given; home: on the crowd's push; easing: on what a lead
# does to both teams; tempo: on how much the pace varies between matches; minutes: how
# coaches share out playing time, best player first.
weights:
  pick_score_attempt.three: 0.335
  pick_score_attempt.two: 3.824
  drive.to_the_rim: 1.467
  under_basket.go_up: 1.467
  post_up.power_move: 1.467
  three_point_shot.make: 0.8579
  two_point_shot.make: 0.7235
  floater.make: 0.7599
  hook_shot.make: 0.7599
  lay_up.make: 0.7127
  finish.make: 0.7127
  '*.dunk': 0.7127
  tip_in.make: 0.7127
  free_throw.make: 0.8852
  '*_shot.fouled': 1.522
  floater.fouled: 1.522
  lay_up.fouled: 1.522
  finish.fouled: 1.522
  '*.and_one': 1.522
  '*.reach_in': 3.512
  '*.blocking_foul': 3.512
  '*.held': 3.512
  '*.bumped': 3.512
  '*.stripped': 1.715
  '*.intercepted': 1.715
  '*.thrown_away': 2.312
  '*.travel': 2.312
  '*.loses_it': 2.312
  '*.illegal_screen': 2.312
  '*.charge': 2.312
  '*.elbow': 2.312
  '*.blocked': 1.119
  '*rebound.attack*': 0.8985
  '*rebound.out_off_*': 1.582
seconds: 1.323
assists: 1.342
home: 2.897
easing: 1.595
tempo: 0.3088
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
