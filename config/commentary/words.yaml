# The announcer's small words. His lines are in lines/; scoring.yaml there explains how they work.

# For {points_th}, {fouls_th} and the like.
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh,
           twelfth, 13th, 14th, 15th, 16th, 17th, 18th, 19th, 20th, 21st, 22nd, 23rd, 24th, 25th]

# Shown over the court after each move of the ball, by the move's `shown_as` in states.yaml.
captions:
  throw_in: "{player} inbounds to {other}"
  walk_up: "{player} brings it up"
  push: "{player} pushes the ball"
  size_up: "{player} sizes up the defence"
  rise_to_shoot: "{player} rises to shoot"
  pull_up: "{player} pulls up"
  drive: "{player} drives"
  retreat: "{player} is cut off and backs out"
  ball_screen: "{player} comes off {other}'s screen"
  post_up: "{player} backs his man down"
  deflection: "{other} knocks it out of bounds"
  loose_ball: "{other} pokes it loose, {player} recovers"
  outlet: "{player} with the outlet to {other}"
  pass_ahead: "{player} throws it ahead to {other}"
  swing: "{player} swings it to {other}"
  hand_off: "{player} hands off to {other}"
  off_screen: "{other} comes off a screen for the catch"
  kick_out: "{player} kicks it out to {other}"
  post_entry: "{player} feeds {other} in the post"
  cut: "{player} finds {other} cutting"
  roll: "{other} rolls to the rim"
  pop: "{other} pops out for the pass"
  lob: "{player} lobs it up for {other}"
