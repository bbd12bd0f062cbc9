# Each country's cup. The formats are plausible, not real.
belgian-cup: {name: Belgian Cup, format: cup, dates: [10-14, 02-18], prestige: 7,
  entrants: {belgian-league: all}}
croatian-cup: {name: Croatian Cup, format: cup, dates: [10-14, 03-22], prestige: 7,
  entrants: {croatian-league: all}}
french-cup: {name: French Cup, format: cup, dates: [10-14, 02-18], prestige: 13,
  entrants: {french-league: all, french-second-league: all}}
german-cup: {name: German Cup, format: cup, dates: [10-14, 03-22], prestige: 12,
  entrants: {german-league: all}}
greek-cup: {name: Greek Cup, format: cup, dates: [10-14, 02-18], prestige: 13,
  entrants: {greek-league: all, greek-second-league: all}}
israeli-cup: {name: Israeli Cup, format: cup, dates: [10-14, 03-22], prestige: 10,
  entrants: {israeli-league: all}}
italian-cup: {name: Italian Cup, format: cup, dates: [10-14, 02-18], prestige: 14,
  entrants: {italian-league: all, italian-second-league: all}}
portuguese-cup: {name: Portuguese Cup, format: cup, dates: [10-14, 03-22], prestige: 4,
  entrants: {portuguese-league: all}}
russian-cup: {name: Russian Cup, format: cup, dates: [10-14, 02-18], prestige: 12,
  entrants: {russian-league: all}}
serbian-cup: {name: Serbian Cup, format: cup, dates: [10-14, 03-22], prestige: 9,
  entrants: {serbian-league: all}}
slovenian-cup: {name: Slovenian Cup, format: cup, dates: [10-14, 02-18], prestige: 6,
  entrants: {slovenian-league: all}}
spanish-cup: {name: Spanish Cup, format: cup, dates: [10-14, 03-22], prestige: 17,
  entrants: {spanish-league: all, spanish-second-league: all}}
turkish-cup: {name: Turkish Cup, format: cup, dates: [10-14, 02-18], prestige: 14,
  entrants: {turkish-league: all, turkish-second-league: all}}
uk-cup: {name: UK Cup, format: cup, dates: [10-14, 03-22], prestige: 4,
  entrants: {uk-league: all}}
