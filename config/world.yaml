# How the built-in players are made. The clubs are in clubs.yaml, the names in names.yaml.
# A rating = the league's level + talent x (his place in the depth chart + his club's strength)
#            + his position + his archetype + a quirk of his own.
leagues:
  usa-league:
    name: USA League
    rules: nba                    # a file in rules/
    style: usa                    # a file in styles/
    level: 11.2                   # the rating of a starter of no special talent
    spread: 0.62                  # rating points from an average club to one of strength 1
    squad: [15, 15]               # the fewest and the most players
    depth: [3.8, 2.3, 1.1, 0.4, -0.1, -0.6, -1.1, -1.6, -2.1, -2.6, -3.1, -3.5, -3.9, -4.2, -4.5]
    home_grown: 0.78              # the share of players from the club's own country
    imports: {CA: 5, FR: 4, AU: 3, RS: 2, DE: 2, NG: 2, ES: 1, LT: 1, GR: 1, TR: 1, IT: 1, BR: 1}
    fans: 10                      # the mean of fan base and fan aggression
    budget: 160000000             # dollars a season
  european-league:
    name: European League
    rules: fiba
    style: european
    level: 10.4
    spread: 0.76
    squad: [12, 14]
    depth: [2.9, 1.9, 1.1, 0.5, 0, -0.4, -0.8, -1.2, -1.6, -2.1, -2.7, -3.3, -3.9, -4.4]
    home_grown: 0.42
    imports: {US: 22, RS: 4, FR: 4, LT: 3, ES: 2, GR: 2, IT: 2, DE: 2, TR: 1, NG: 2, BR: 1, CA: 1}
    fans: 13
    budget: 24000000

# How much of the depth chart shows in each rating: stars are made by what they do with the ball.
talent: {ball_handling: 1, drive: 1.15, passing: 1, two_point: 1.1, three_point: 0.8, inside: 1,
         free_throw: 0.6, marking: 0.6, stealing: 0.55, blocking: 0.5, defensive_rebounding: 0.65,
         offensive_rebounding: 0.35, jump: 0.5, speed: 0.45, quickness: 0.55, power: 0.5,
         stamina: 0.9, clutch: 0.5}
quirks: 1.7                       # standard deviation of a rating around what his type predicts

positions:                        # mean height in centimetres, and rating points above his level
  PG:
    height: 189
    ratings: {ball_handling: 4, passing: 3.5, drive: 1.5, two_point: 1, three_point: 1.5,
              free_throw: 2, inside: -3.5, stealing: 1.5, marking: -0.5, blocking: -4,
              defensive_rebounding: -3, offensive_rebounding: -3.5, speed: 3, quickness: 3.5,
              power: -3.5, jump: -1}
  SG:
    height: 195
    ratings: {ball_handling: 1.5, passing: 0.5, drive: 1, two_point: 1, three_point: 2,
              free_throw: 1.5, inside: -2, stealing: 1, blocking: -2.5, defensive_rebounding: -2,
              offensive_rebounding: -2.5, speed: 2, quickness: 2, power: -2}
  SF:
    height: 201
    ratings: {passing: -0.5, drive: 0.5, three_point: 0.5, inside: -0.5, marking: 0.5,
              blocking: -0.5, defensive_rebounding: -0.5, offensive_rebounding: -0.5, speed: 0.5,
              jump: 0.5}
  PF:
    height: 205
    ratings: {ball_handling: -2, passing: -1.5, drive: -0.5, two_point: -0.5, three_point: -1,
              free_throw: -1, inside: 2, stealing: -1, blocking: 2, defensive_rebounding: 2,
              offensive_rebounding: 2, speed: -1.5, quickness: -1.5, power: 2, jump: 0.5}
  C:
    height: 211
    ratings: {ball_handling: -4, passing: -2, drive: -2.5, two_point: -1.5, three_point: -3.5,
              free_throw: -2, inside: 4, stealing: -1.5, blocking: 4.5, defensive_rebounding: 4,
              offensive_rebounding: 4.5, speed: -3.5, quickness: -3.5, power: 4, stamina: -1}

archetypes:                       # star: weight among a club's two best; other: among the rest
  creator:
    positions: [PG, SG, SF]
    star: 5
    other: 1
    ratings: {ball_handling: 2, passing: 2, drive: 1.5, two_point: 1.5, three_point: 0.5,
              free_throw: 1, marking: -2, blocking: -1.5, offensive_rebounding: -2, power: -1}
  floor_general:
    positions: [PG]
    star: 1.5
    other: 3
    height: -2
    ratings: {passing: 3, ball_handling: 1.5, stealing: 1, drive: -1.5, inside: -1, jump: -2}
  sharpshooter:
    positions: [PG, SG, SF]
    star: 1.5
    other: 2.5
    ratings: {three_point: 4, two_point: 2, free_throw: 3.5, drive: -2, inside: -1, marking: -2,
              stealing: -1, jump: -1.5, power: -1}
  slasher:
    positions: [PG, SG, SF, PF]
    star: 2
    other: 2
    ratings: {drive: 3, jump: 3, speed: 1.5, quickness: 1, inside: 1, three_point: -3.5,
              two_point: -1.5, free_throw: -2, passing: -1}
  three_and_d:
    positions: [SG, SF, PF]
    star: 0.3
    other: 4
    height: 1
    ratings: {three_point: 2, marking: 3.5, stealing: 1.5, blocking: 0.5, ball_handling: -2,
              passing: -1.5, drive: -2, two_point: -1.5, inside: -1}
  stopper:
    positions: [PG, SG, SF]
    star: 0.1
    other: 1.5
    ratings: {marking: 4.5, stealing: 3.5, power: 1, offensive_rebounding: 1, three_point: -3,
              two_point: -3, free_throw: -2, drive: -1}
  point_forward:
    positions: [PF, C]
    star: 1.5
    other: 0.5
    ratings: {passing: 4.5, ball_handling: 3, drive: 1.5, blocking: -2.5,
              offensive_rebounding: -2.5, jump: -1.5, marking: -1}
  stretch_big:
    positions: [PF, C]
    star: 2
    other: 3
    height: 1
    ratings: {three_point: 4.5, two_point: 2.5, free_throw: 3, inside: -2, power: -1.5,
              offensive_rebounding: -3, jump: -1.5, marking: -1}
  rim_runner:
    positions: [PF, C]
    star: 0.7
    other: 3
    ratings: {jump: 4.5, speed: 2, blocking: 2, offensive_rebounding: 2, inside: 1.5,
              three_point: -5, two_point: -3.5, free_throw: -3.5, passing: -1.5}
  post_scorer:
    positions: [PF, C]
    star: 2.5
    other: 1.5
    ratings: {inside: 2.5, power: 2.5, two_point: 2, passing: 1, defensive_rebounding: 1,
              three_point: -2, speed: -1.5, marking: -1.5, blocking: -1.5, jump: -1.5}
  anchor:
    positions: [C]
    star: 1
    other: 2.5
    height: 3
    ratings: {blocking: 3, marking: 3, defensive_rebounding: 2.5, power: 2, three_point: -5,
              two_point: -3, free_throw: -5, ball_handling: -1}
