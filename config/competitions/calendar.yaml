# What all competitions share. A season runs from 07-01 to 06-30. See docs/competitions.md.
windows: [[07-01, 09-20], [11-22, 11-28], [02-20, 02-26]]    # national teams' days
fewest_players: 8                 # a country with fewer enters no team
rules: fiba                       # for competitions that cross leagues
style: european
other_leagues:                    # for an imported or new league, by its rule book
  fiba: {name: League, format: league, prestige: 30}
  nba: {name: League, format: usa, dates: [10-21, 06-20], prestige: 60}
