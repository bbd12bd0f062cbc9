# Stages that several competitions share. Each takes the best `teams` of the one before.
league:
  regular: {kind: round_robin}
  play-offs: {kind: series, teams: 8, best_of: [3, 3, 5]}
long_play_offs:
  regular: {kind: round_robin}
  play-offs: {kind: series, teams: 8, best_of: [5, 5, 7]}
top_four:
  regular: {kind: round_robin}
  play-offs: {kind: series, teams: 4, best_of: [3, 5]}
short_league:
  regular: {kind: round_robin, games: 22}
  play-offs: {kind: series, teams: 4, best_of: [3]}
usa:
  regular: {kind: round_robin, games: 82}
  play-in: {kind: play_in, teams: 20, by_conference: true}
  play-offs: {kind: series, teams: 16, best_of: [7], by_conference: true}
european:
  regular: {kind: round_robin}
  play-in: {kind: play_in, teams: 10}
  play-offs: {kind: series, teams: 8, best_of: [5], leaves: 4}
  final-four: {kind: knock_out, name: Final Four, neutral: true, third_place: true}
cup:
  rounds: {kind: knock_out, open_draw: true, leaves: 4}
  final-four: {kind: knock_out, name: Final Four, neutral: true}
groups_and_legs:
  groups: {kind: groups, group_size: 6}
  knock-out: {kind: knock_out, teams: 8, legs: 2}
small_tournament:
  groups: {kind: groups, meetings: 1, neutral: true}
  knock-out: {kind: knock_out, teams: 4, neutral: true, third_place: true}
tournament:
  groups: {kind: groups, meetings: 1, neutral: true}
  knock-out: {kind: knock_out, teams: 8, neutral: true, third_place: true}
big_tournament:
  groups: {kind: groups, meetings: 1, neutral: true}
  knock-out: {kind: knock_out, teams: 16, neutral: true, third_place: true}
qualifiers:
  groups: {kind: groups}
