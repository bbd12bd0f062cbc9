# Long possessions, hard fouls and loud halls. A variation on european.yaml, which explains the keys.
weights: {pick_score_attempt.three: 0.635, three_point_shot.make: 1.15, two_point_shot.make: 0.919,
  floater.make: 0.919, hook_shot.make: 0.919, lay_up.make: 0.919, finish.make: 0.919,
  '*.dunk': 0.919, tip_in.make: 0.919, free_throw.make: 1.17, '*_shot.fouled': 0.907,
  floater.fouled: 0.825, lay_up.fouled: 0.907, finish.fouled: 0.907, '*.and_one': 0.825,
  '*.reach_in': 5.0, '*.blocking_foul': 5.0, '*.held': 5.0, '*.bumped': 5.0, '*.stripped': 1.41,
  '*.intercepted': 1.41, '*.thrown_away': 1.71, '*.travel': 1.71, '*.loses_it': 1.71,
  '*.illegal_screen': 1.71, '*.charge': 1.71, '*.elbow': 1.71, '*.blocked': 0.823,
  '*rebound.attack*': 1.02, '*rebound.out_off_*': 1.54}
seconds: 1.46
assists: 1.07
home: 3.76
easing: 1.21
tempo: 0
minutes: [28.9, 27.1, 25.3, 24.0, 21.3, 19.4, 16.3, 13.6, 10.7, 7.2, 3.2]
