# How `sideline import` rates real players and fits their league. See docs/imports.md.
standards:                        # by rule book; level: the mean rating of the players on court
  nba: {style: usa, seasons: {2005: nba_2004_05, 2024: nba_2023_24}, level: 11.4,
        budget: 160000000, country: US}
  fiba: {style: european, seasons: {2024: euroleague_2023_24}, level: 10.6, budget: 24000000}
depth: [2.4, 1.5, 0.8, 0.3, -0.1, -0.5, -0.9, -1.3, -1.7, -2.1, -2.5, -2.9]  # of a made-up squad

# doubt: with this many minutes (or shots, or misses) a player's own figure is half believed; the
# other half is his position's, moved by `leans`. The fit takes steps of `turns` until he plays to
# that figure, and expects one to move its log by `slope`. The minor turns undo side effects.
measures:
  shots: {doubt: 60, leans: {minutes: 0.15}, turns: {usage: 1}, slope: 0.08}
  threes: {doubt: 6, turns: {three_point_habit: 1, usage: -0.2, drawing_fouls: 0.5}, slope: 0.28}
  free_throws: {doubt: 50, leans: {threes: -0.15}, turns: {drawing_fouls: 1}, slope: 0.1}
  three_pct: {doubt: 80, leans: {threes: 0.2}, slope: 0.05,
              turns: {three_point: 1, three_point_habit: -0.7, usage: -0.55}}
  two_pct: {doubt: 50, leans: {minutes: 0.04}, slope: 0.055,
            turns: {two_point: 1, drive: 1, inside: 1, three_point_habit: 0.4, usage: -0.4}}
  free_throw_pct: {doubt: 6, leans: {threes: 0.2}, turns: {free_throw: 1}, slope: 0.125}
  assists: {doubt: 60, leans: {minutes: 0.15}, turns: {playmaking: 1}, slope: 0.105}
  turnovers: {doubt: 200, leans: {shots: 0.15, assists: 0.1}}
  offensive_rebounds: {doubt: 100, turns: {offensive_rebounding: 1}, slope: 0.12}
  defensive_rebounds: {doubt: 80, turns: {defensive_rebounding: 1}, slope: 0.075}
  steals: {doubt: 350, turns: {stealing: 1}, slope: 0.1}
  blocks: {doubt: 200, turns: {blocking: 1}, slope: 0.15}
  fouls: {doubt: 150, leans: {minutes: -0.08}}

# A first rating: 10, plus these points for each standard deviation that he is above the league.
# `level` is instead how far the league's level is above 10; `minutes` are those of a match.
from_statistics:
  blocking: {level: 1, blocks: 3.2, size: 0.3}
  defensive_rebounding: {level: 1, defensive_rebounds: 3.6, size: -0.3}
  offensive_rebounding: {level: 1, offensive_rebounds: 4, size: -0.4}
  marking: {level: 1, steals: 0.7, blocks: 0.6, minutes: 1.1, shots: -0.2}
  stealing: {level: 1, steals: 2.4, size: -0.4}
  ball_handling: {level: 1, assists: 2, shots: 0.9, size: -1.3, turnovers: -1.1}
  passing: {level: 1, assists: 3.1, minutes: 0.3, shots: 0.4, turnovers: -0.5}
  drive: {level: 1, two_pct: 1.4, shots: 1.3, assists: 0.6, free_throws: 0.5, size: -1.3}
  two_point: {level: 1, two_pct: 1, shots: 1.3, free_throw_pct: 1, size: -0.7}
  inside: {level: 1, two_pct: 1.7, shots: 1, size: 1.5, free_throws: 0.3}
  three_point: {level: 1, three_pct: 2.9, shots: 0.7, threes: 0.5}
  free_throw: {level: 1, free_throw_pct: 3.2}
  jump: {level: 1, blocks: 0.9, two_pct: 0.7, free_throws: 0.5, minutes: 0.5, shots: 0.5, age: -0.9}
  speed: {level: 1, size: -2, steals: 0.5, minutes: 0.5, shots: 0.4, age: -0.7}
  quickness: {level: 1, size: -2.1, steals: 0.5, shots: 0.5, minutes: 0.4, age: -0.6}
  power: {level: 1, size: 1.7, defensive_rebounds: 0.8, free_throws: 0.7, shots: 0.6}
  stamina: {level: 1.3, minutes: 2.4}
  injury_risk: {games: -1.6, age: 0.5}
  experience: {level: 0.4, age: 3.5}
  clutch: {shots: 0.8, minutes: 0.5}
  temperament: {level: 0.4, fouls: -3.6, size: 1.2}
  usage: {shots: 2.6}
  playmaking: {assists: 2}
  three_point_habit: {threes: 2.6}
  drawing_fouls: {free_throws: 2.4}

# From Basketball GM: 10, plus these points for each ten that its rating is above 50.
from_gm:
  blocking: {blk: 1.9}
  defensive_rebounding: {reb: 1.7, diq: 0.3}
  offensive_rebounding: {reb: 1.5, jmp: 0.2, stre: 0.2}
  marking: {diq: 2, spd: 0.2}
  stealing: {stl: 2}
  ball_handling: {drb: 2, oiq: 0.3}
  passing: {pss: 1.9, oiq: 0.6}
  drive: {dnk: 0.7, drb: 0.7, oiq: 0.6, spd: 0.3}
  two_point: {fg: 1.6, oiq: 0.4}
  inside: {ins: 1.3, dnk: 0.3, oiq: 0.3}
  three_point: {tp: 1.7, oiq: 0.3}
  free_throw: {ft: 2}
  jump: {jmp: 1.9}
  speed: {spd: 2}
  quickness: {spd: 1.4, drb: 0.4, jmp: 0.2}
  power: {stre: 1.9}
  stamina: {endu: 2}
  clutch: {oiq: 1.2}
  usage: {oiq: 0.6, fg: 0.3, ins: 0.2}
  three_point_habit: {tp: 0.8}

# The fit. What a notch of each knob in lab.yaml does to the log of the league's figure:
knobs: {pace: -0.075, threes: 0.48, three_point_shooting: 0.29, two_point_shooting: 0.29,
        free_throw_shooting: 0.4, shooting_fouls: 0.3, other_fouls: 0.24, steals: 0.36,
        other_turnovers: 0.33, blocks: 0.36, offensive_rebounds: 0.38, team_rebounds: 0.42,
        assists: 0.09}
follows: {mid_range: {threes: -0.5}}      # a table can't tell, but few threes meant long twos
# A team's defence, which a box score hardly shows, is turned until its margin is the table's.
defence: {turns: {marking: 1, quickness: 0.45, speed: 0.45, power: 0.35}, slope: 0.02}
quick_rounds: [150, 420, 600]   # matches before each rough correction, under `balanced`
rounds: [420, 540, 660, 780]                # and before each fine one, under the teams' own coaches
