# Clubs from several leagues, by last season's finish. The formats are plausible, not real.
european-cup:
  name: European Cup
  format: groups_and_legs
  dates: [10-20, 04-24]
  days: [tue, wed]
  prestige: 45
  entrants: {spanish-league: 3, italian-league: 2, turkish-league: 2, french-league: 2,
    greek-league: 1, german-league: 1, russian-league: 1, lithuanian-league: 1, israeli-league: 1,
    serbian-league: 1, croatian-league: 1, ecq: 8}
ecq:                              # the European Cup's qualifying round
  name: ECQ
  stages:
    qualifying: {kind: knock_out, name: Qualifying, legs: 2, leaves: 8}
  dates: [09-21, 10-15]
  days: [tue, wed]
  prestige: 10
  not_in: [european-cup]
  entrants: {spanish-league: 1, italian-league: 1, turkish-league: 1, french-league: 1,
    greek-league: 1, german-league: 1, russian-league: 1, lithuanian-league: 1, israeli-league: 1,
    serbian-league: 1, austrian-league: 1, belgian-league: 1, belorussian-league: 1,
    bosnian-league: 1, bulgarian-league: 1, cypriot-league: 1, czech-league: 1, dutch-league: 1,
    estonian-league: 1, georgian-league: 1, hungarian-league: 1, latvian-league: 1,
    macedonian-league: 1, polish-league: 1, portuguese-league: 1, romanian-league: 1,
    slovakian-league: 1, slovenian-league: 1, swedish-league: 1, swiss-league: 1, uk-league: 1,
    ukrainian-league: 1}
challenge-cup:                    # those who lost in the ECQ, small champions and cup winners
  name: Challenge Cup
  stages:
    groups: {kind: groups}
    knock-out: {kind: knock_out, teams: 16, legs: 2, leaves: 4}
    final-four: {kind: knock_out, name: Final Four, neutral: true}
  dates: [10-27, 04-17]
  days: [tue, wed]
  prestige: 22
  not_in: [european-cup, ecq]
  entrants: {albanian-league: 1, danish-league: 1, icelandic-league: 1, luxembourgian-league: 1,
    maltese-league: 1, norwegian-league: 1, belgian-cup: 1, croatian-cup: 1, ecq: all}
abl:                              # the Adriatic league
  name: ABL
  format: top_four
  dates: [10-05, 04-28]
  days: [mon, tue]
  prestige: 32
  entrants: {serbian-league: 3, croatian-league: 3, slovenian-league: 2, bosnian-league: 1,
    macedonian-league: 1}
bbl:                              # the Baltic league
  name: BBL
  stages:
    regular: {kind: round_robin}
    final-four: {kind: knock_out, name: Final Four, teams: 4, neutral: true, third_place: true}
  dates: [10-05, 04-10]
  days: [wed, thu]
  prestige: 20
  entrants: {lithuanian-league: 3, latvian-league: 3, estonian-league: 2}
african-champions-cup: {name: African Champions Cup, format: small_tournament,
  dates: [12-08, 12-22], prestige: 18, entrants: {angolan-league: 4, moroccan-league: 4}}
asian-champions-cup:
  name: Asian Champions Cup
  format: tournament
  dates: [01-08, 01-28]
  prestige: 26
  entrants: {chinese-league: 3, japanese-league: 2, south-korean-league: 2, lebanese-league: 2,
    australian-league: 2, new-zealand-league: 1}
south-american-league:
  name: South American League
  stages:
    groups: {kind: groups}
    play-offs: {kind: series, teams: 4}
  dates: [10-20, 03-25]
  days: [sat, sun]
  prestige: 28
  entrants: {argentinean-league: 4, brazilian-league: 4, venezuelan-league: 2,
    puerto-rican-league: 1, cuban-league: 1}
world-league:                     # last season's champions
  name: World League
  format: small_tournament
  dates: [09-21, 09-30]
  prestige: 40
  entrants: {usa-league: 2, european-league: 2, european-cup: 1, south-american-league: 1,
    asian-champions-cup: 1, african-champions-cup: 1}
