# Clubs and players over the years: see docs/clubs.md. Points are those of the 1 to 20 ratings.
# Dates are [month, day]. A table by age holds from each age up to the next.
squads: {fewest: 10, most: 18, fit: 7, free_agents: 0.07}

contracts:
  longest: 5
  reminder: [6, 1]
  next_season_from: [4, 15]
  per_point: 0.42
  usual_spending: 0.82
  top_wage: 0.33
  promise: 0.2
  per_year: 0.02
  per_morale: 0.015
  per_finance: 0.005
  fame: 0.001
  unemployed: 0.85
  ambition: 2
  unhappy: 4
  severance: 0.5
  years_by_age: {0: 5, 30: 3, 33: 2, 35: 1}

market:
  windows: [[[7, 1], [9, 30]], [[1, 1], [1, 31]]]
  fee_per_year: 0.5
  premium: [1.8, 1.6, 1.4, 1.3, 1.3, 1.15, 1.15, 1.15, 1]
  must_sell: 0.8
  days_to_answer: 3

recruiting: {loyalty: 0.7, buying: 0.3, clubs_scouted: 3, shortlist: 6, tolerance: 0.8, upgrade: 1.5,
             position: 0.35, fit: 0.1, age: 0.13, promise: 0.12, home_grown: 0.4, whim: 0.4,
             top_heavy: 1.08, signings: 3, rotation: 7, restless: 0.6, far_out: 0.15, calls: 0.3,
             years: {1: 2, 2: 3, 3: 3, 4: 2}}

money:
  budget: 20000000
  wages: 0.8
  wage_limit: 0.88
  gate: 0.32
  sponsors: 0.62
  upkeep: 0.165
  title: 0.06
  per_win: 0.03
  per_fan: 0.055
  per_performance: 0.025
  per_finance: 0.008
  per_level: 0.015
  crowd: 4500
  full_house: 1.25
  big_match: 1.3
  reserve: 0.15
  poor: 0.1
  rich: 0.2
  reinvested: 0.45
  dividend: 0.5
  credit: 0.02
  upgrade: 0.02
  wear: 0.08

training:
  focus: 0.5
  injuries: 0.25
  focuses:
    balanced: {label: Balanced, note: Every skill gets its share.}
    shooting: {label: Shooting, note: Growth goes to jump shots and free throws.,
               skills: [three_point, two_point, free_throw]}
    playmaking: {label: Playmaking, note: "Growth goes to passing, ball handling and drives.",
                 skills: [passing, ball_handling, drive]}
    inside: {label: Inside play, note: Growth goes to inside shots and rebounding.,
             skills: [inside, offensive_rebounding, defensive_rebounding]}
    defence: {label: Defence, note: "Growth goes to marking, stealing and blocking.",
              skills: [marking, stealing, blocking]}
    fitness: {label: Fitness, note: "Growth goes to the body, and veterans fade more slowly.",
              skills: [stamina, speed, quickness, power, jump], growth: 0.9, decline: 0.8}
    teamwork: {label: Teamwork, note: "Cohesion rises, and players grow more slowly.",
               growth: 0.7, cohesion: 3}
  loads:
    light: {label: Light, note: "Slower growth, fewer injuries and happier players.",
            growth: 0.75, injuries: 0.4, morale: 1}
    normal: {label: Normal, note: The usual balance of work and rest.}
    hard: {label: Hard, note: "Faster growth, more injuries and lower morale.",
           growth: 1.25, injuries: 2.2, morale: -1.5}

development:
  growth: {0: 0.13, 25: 0.11, 28: 0.05, 30: 0}
  decline: {0: 0, 29: 0.15, 31: 0.35, 33: 0.55, 35: 0.8}
  playing: 0.0003
  per_level: 0.02
  outgrown: 0.08
  spread: 1.6
  young: 22
  experience: 0.85
  gains: {ball_handling: 4, drive: 4, passing: 4, two_point: 4, three_point: 4, inside: 4, free_throw: 3,
          marking: 4, stealing: 2, blocking: 3, defensive_rebounding: 3, offensive_rebounding: 2,
          jump: 1, speed: 1, quickness: 2, power: 3, stamina: 2}
  losses: {ball_handling: 2, drive: 4, passing: 1, two_point: 2, three_point: 1, inside: 3, free_throw: 1,
           marking: 3, stealing: 2, blocking: 3, defensive_rebounding: 2, offensive_rebounding: 3,
           jump: 5, speed: 5, quickness: 5, power: 2, stamina: 3}

generations:
  day: [4, 15]
  held_until: [7, 20]
  ages: {18: 2, 19: 2, 20: 2, 21: 3, 22: 3, 23: 1}
  retiring: {0: 0, 28: 0.06, 30: 0.19, 32: 0.35, 34: 0.52, 37: 0.7, 40: 1}
  staying_power: 1
  mean_age: 26.5
  giving_up: 0.3
  peak: 27
  promise: 0.55
  realised: 0.54
  worn: 0.25
  likeness: 0.925
  quirks: 0.14
  talent_luck: 0.5
  talent_kept: 1.15
  correction: 0.7
  academy: 0.1

draft: {rules: nba, lottery: [6, 22], day: [6, 25], rounds: 2, undrafted: 15, drawn: 4, years: 3,
        odds: [14, 14, 14, 12.5, 10.5, 9, 7.5, 6, 4.5, 3, 2, 1.5, 1, 0.5]}

condition:
  memory: 0.7
  form: 1.3
  result: 1.1
  derby: 2
  minutes: 0.06
  psychology: 0.15
  unpaid: 1.5
  new_player: 2
  settling: 0.3
  cohesion_per_newcomer: 0.8
  cohesion_per_point: 0.25
  performance: 0.25

awards: {young: 22, regular: 0.5}

injuries:
  per_medical: 0.03
  per_risk: 0.1
  kinds:
    knock: {label: Bruise, weight: 30, days: [1, 4]}
    ankle: {label: Sprained ankle, weight: 26, days: [4, 21]}
    muscle: {label: Pulled muscle, weight: 18, days: [7, 28]}
    back: {label: Sore back, weight: 10, days: [3, 14]}
    concussion: {label: Concussion, weight: 4, days: [7, 18]}
    hand: {label: Broken hand, weight: 5, days: [28, 56]}
    knee: {label: Sprained knee, weight: 5, days: [21, 70]}
    ligament: {label: Torn knee ligament, weight: 1.5, days: [180, 300], costs: [speed, jump]}
    achilles: {label: Torn Achilles tendon, weight: 0.5, days: [240, 360], costs: [quickness, jump]}
