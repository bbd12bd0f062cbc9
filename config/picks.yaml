# Rules for choosing a player, named by `who` in states.yaml. Each player's chance is pushed by
# his ratings (per point above 10, on the log of the chance) and by `picks` in tactics.yaml.
#   nearby   favour team-mates at an easy passing distance
#   marker   factor for the defender who marks the ball handler
#   in_trouble   factor for a defender whom another foul would put in foul trouble

# Attackers
ball_handler: {ratings: {ball_handling: 0.09, passing: 0.07, height: -0.03, playmaking: 0.14}}
point_guard: {ratings: {ball_handling: 0.6, passing: 0.15, playmaking: 0.2}}
swing:
  ratings: {ball_handling: 0.02, passing: 0.03, drive: 0.02, two_point: 0.015, usage: 0.08,
            playmaking: 0.07}
  nearby: true
shooter: {ratings: {three_point: 0.11, ball_handling: -0.03, usage: 0.14, three_point_habit: 0.07}}
post: {ratings: {inside: 0.20, height: 0.08, power: 0.05, usage: 0.18}}
cutter: {ratings: {inside: 0.08, jump: 0.04, drive: 0.02, height: 0.03, usage: 0.16,
                   three_point_habit: -0.13}}
runner: {ratings: {speed: 0.12, drive: 0.06, usage: 0.15, three_point_habit: -0.1}}
screener: {ratings: {height: 0.16, power: 0.10, inside: 0.05, usage: 0.08}}
offensive_rebounder: {ratings: {offensive_rebounding: 0.13, height: 0.05, jump: 0.02}}
inbounder: {ratings: {height: 0.15, ball_handling: -0.15}}
free_throw_shooter: {ratings: {free_throw: 0.35, ball_handling: 0.08}}
jumper: {ratings: {height: 0.16, jump: 0.08}}

# Defenders
defensive_rebounder: {ratings: {defensive_rebounding: 0.095, height: 0.025, jump: 0.01}}
blocker: {ratings: {blocking: 0.23, height: 0.05, jump: 0.02}, marker: 2.0}
interceptor: {ratings: {stealing: 0.11, quickness: 0.02}, marker: 0.6}
stripper: {ratings: {stealing: 0.11}, marker: 8}
fouler: {ratings: {temperament: -0.04, marking: -0.02}, marker: 7, in_trouble: 0.42}
rim_fouler: {ratings: {temperament: -0.04, height: 0.06}, marker: 2.5, in_trouble: 0.4}

# Either
hothead: {ratings: {temperament: -0.20}}
fragile: {ratings: {injury_risk: 0.14}}
