# Each league's championship, under the id of its league. The USA League and the European League
# follow the formats of the NBA and the EuroLeague of 2023-24; the others are only plausible.
usa-league:
  name: USA League
  format: usa
  dates: [10-21, 06-20]
  prestige: 90
  conferences:
    Eastern Conference:
      Atlantic: boston, new-york, philadelphia, baltimore, pittsburgh
      Central: cincinnati, detroit, chicago, milwaukee, louisville
      Southeast: atlanta, charlotte, miami, tampa, nashville
    Western Conference:
      Midwest: minneapolis, st-louis, kansas-city, denver, salt-lake
      Southwest: new-orleans, houston, dallas, austin, phoenix
      Pacific: las-vegas, los-angeles, san-francisco, portland, seattle
european-league: {name: European League, format: european, dates: [10-01, 05-25],
  days: [thu, fri], prestige: 70}

albanian-league: {name: Albanian League, format: short_league, days: [tue, wed], prestige: 6}
angolan-league: {name: Angolan League, format: top_four, days: [wed, thu], prestige: 12}
argentinean-league: {name: Argentinean League, format: long_play_offs, days: [thu, fri],
  prestige: 28}
australian-league: {name: Australian League, format: league, days: [thu, fri], prestige: 30}
austrian-league: {name: Austrian League, format: short_league, days: [sat, sun], prestige: 10}
belorussian-league: {name: Belorussian League, format: short_league, days: [fri, sat], prestige: 9}
belgian-league: {name: Belgian League, format: league, days: [fri, sat], prestige: 20}
bosnian-league: {name: Bosnian League, format: top_four, days: [sat, sun], prestige: 14}
brazilian-league: {name: Brazilian League, format: league, days: [mon, tue], prestige: 27}
bulgarian-league: {name: Bulgarian League, format: top_four, days: [sun, mon], prestige: 12}
chinese-league: {name: Chinese League, format: long_play_offs, days: [tue, wed], prestige: 30}
croatian-league: {name: Croatian League, format: top_four, days: [sat, sun], prestige: 22}
cuban-league: {name: Cuban League, format: short_league, days: [mon, tue], prestige: 8}
cypriot-league: {name: Cypriot League, format: short_league, days: [sun, mon], prestige: 9}
czech-league: {name: Czech League, format: top_four, days: [fri, sat], prestige: 14}
danish-league: {name: Danish League, format: short_league, days: [thu, fri], prestige: 8}
dutch-league: {name: Dutch League, format: short_league, days: [sat, sun], prestige: 12}
estonian-league: {name: Estonian League, format: short_league, days: [fri, sat], prestige: 11}
french-league: {name: French League, format: league, days: [fri, sat], prestige: 38,
  relegates_to: french-second-league}
french-second-league: {name: French Second League, format: top_four, days: [tue, wed], prestige: 14}
georgian-league: {name: Georgian League, format: short_league, days: [sun, mon], prestige: 9}
german-league: {name: German League, format: league, days: [sat, sun], prestige: 36}
greek-league: {name: Greek League, format: league, days: [sat, sun], prestige: 38,
  relegates_to: greek-second-league}
greek-second-league: {name: Greek Second League, format: short_league, days: [wed, thu],
  prestige: 12}
hungarian-league: {name: Hungarian League, format: top_four, days: [fri, sat], prestige: 13}
icelandic-league: {name: Icelandic League, format: short_league, days: [thu, fri], prestige: 6}
israeli-league: {name: Israeli League, format: league, days: [sun, mon], prestige: 30}
italian-league: {name: Italian League, format: league, days: [sat, sun], prestige: 42,
  relegates_to: italian-second-league}
italian-second-league: {name: Italian Second League, format: top_four, days: [wed, thu],
  prestige: 15}
japanese-league: {name: Japanese League, format: league, days: [tue, wed], prestige: 22}
latvian-league: {name: Latvian League, format: top_four, days: [fri, sat], prestige: 15}
lebanese-league: {name: Lebanese League, format: short_league, days: [mon, tue], prestige: 11}
lithuanian-league: {name: Lithuanian League, format: league, days: [sun, mon], prestige: 30}
luxembourgian-league: {name: Luxembourgian League, format: short_league, days: [thu, fri],
  prestige: 4}
macedonian-league: {name: Macedonian League, format: short_league, days: [sat, sun], prestige: 10}
maltese-league: {name: Maltese League, format: short_league, days: [tue, wed], prestige: 3}
moroccan-league: {name: Moroccan League, format: short_league, days: [mon, tue], prestige: 8}
new-zealand-league: {name: New Zealand League, format: short_league, days: [wed, thu], prestige: 10}
norwegian-league: {name: Norwegian League, format: short_league, days: [thu, fri], prestige: 5}
polish-league: {name: Polish League, format: league, days: [sun, mon], prestige: 20}
portuguese-league: {name: Portuguese League, format: short_league, days: [sat, sun], prestige: 12}
puerto-rican-league: {name: Puerto Rican League, format: top_four, days: [wed, thu], prestige: 18}
romanian-league: {name: Romanian League, format: short_league, days: [fri, sat], prestige: 11}
russian-league: {name: Russian League, format: league, days: [sun, mon], prestige: 36}
serbian-league: {name: Serbian League, format: top_four, days: [fri, sat], prestige: 28}
slovakian-league: {name: Slovakian League, format: short_league, days: [fri, sat], prestige: 9}
slovenian-league: {name: Slovenian League, format: top_four, days: [fri, sat], prestige: 19}
south-korean-league: {name: South Korean League, format: top_four, days: [tue, wed], prestige: 18}
spanish-league: {name: Spanish League, format: league, days: [sat, sun], prestige: 50,
  relegates_to: spanish-second-league}
spanish-second-league: {name: Spanish Second League, format: top_four, days: [thu, fri],
  prestige: 17}
swedish-league: {name: Swedish League, format: short_league, days: [thu, fri], prestige: 10}
swiss-league: {name: Swiss League, format: short_league, days: [sat, sun], prestige: 9}
turkish-league: {name: Turkish League, format: league, days: [sat, sun], prestige: 42,
  relegates_to: turkish-second-league}
turkish-second-league: {name: Turkish Second League, format: top_four, days: [mon, tue],
  prestige: 14}
uk-league: {name: UK League, format: short_league, days: [fri, sat], prestige: 11}
ukrainian-league: {name: Ukrainian League, format: top_four, days: [sun, mon], prestige: 16}
venezuelan-league: {name: Venezuelan League, format: top_four, days: [mon, tue], prestige: 15}
