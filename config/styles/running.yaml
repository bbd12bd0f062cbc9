# A quick, loose game with light defence. A variation on european.yaml, which explains the keys.
weights: {pick_score_attempt.three: 0.667, three_point_shot.make: 1.15, two_point_shot.make: 0.919,
  floater.make: 0.919, hook_shot.make: 0.919, lay_up.make: 0.919, finish.make: 0.919,
  '*.dunk': 0.919, tip_in.make: 0.919, free_throw.make: 1.17, '*_shot.fouled': 0.825,
  floater.fouled: 0.825, lay_up.fouled: 0.825, finish.fouled: 0.825, '*.and_one': 0.825,
  '*.reach_in': 4.17, '*.blocking_foul': 4.17, '*.held': 4.17, '*.bumped': 4.17, '*.stripped': 1.41,
  '*.intercepted': 1.41, '*.thrown_away': 1.88, '*.travel': 1.71, '*.loses_it': 1.71,
  '*.illegal_screen': 1.71, '*.charge': 1.71, '*.elbow': 1.71, '*.blocked': 0.823,
  '*rebound.attack*': 1.02, '*rebound.out_off_*': 1.54}
seconds: 1.1
assists: 1.01
home: 2.62
easing: 1.21
tempo: 0
minutes: [28.9, 27.1, 25.3, 24.0, 21.3, 19.4, 16.3, 13.6, 10.7, 7.2, 3.2]
