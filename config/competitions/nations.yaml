# National teams. The continents' cups fall in odd years, and send teams to the World Cup or the
# Olympics of the next. The formats and the cycle are plausible, not real.
world-cup: {name: World Cup, national: true, format: big_tournament, dates: [08-24, 09-14],
  every: 4, year: 2030, prestige: 100,
  entrants: {euro: 12, american-cup: 7, african-cup: 5, asian-cup: 6, oceania-cup: 2}}
olympics: {name: Olympics, national: true, format: tournament, dates: [07-27, 08-11],
  every: 4, year: 2028, prestige: 100,
  entrants: {euro: 5, american-cup: 3, african-cup: 1, asian-cup: 2, oceania-cup: 1}}
euro:
  name: Euro
  national: true
  stages:
    groups: {kind: groups, group_size: 6, meetings: 1, neutral: true}
    knock-out: {kind: knock_out, teams: 16, neutral: true, third_place: true}
  dates: [08-27, 09-16]
  every: 2
  year: 2027
  prestige: 70
  entrants: {euro-quals-a: 24}
euro-quals-a: {name: Euro Quals A, national: true, format: qualifiers, dates: [11-22, 02-26],
  every: 2, year: 2026, prestige: 20, entrants: {euro: 24, euro-quals-b: 8}}
euro-quals-b: {name: Euro Quals B, national: true, format: qualifiers, dates: [11-22, 02-26],
  every: 2, year: 2027, prestige: 8, regions: {europe: all}, not_in: [euro]}
african-cup:
  name: African Cup
  national: true
  stages: &with_qualifying
    qualifying: {kind: groups, name: Qualifying, meetings: 1, dates: [07-14, 07-28]}
    groups: {kind: groups, teams: 16, meetings: 1, neutral: true, dates: [08-12, 08-18]}
    knock-out: {kind: knock_out, teams: 8, neutral: true, third_place: true}
  dates: [07-14, 08-26]
  every: 2
  year: 2027
  prestige: 30
  regions: {africa: all}
asian-cup: {name: Asian Cup, national: true, stages: *with_qualifying, dates: [07-14, 08-26],
  every: 2, year: 2027, prestige: 32, regions: {asia: all}}
oceania-cup: {name: Oceania Cup, national: true, format: tournament, dates: [08-03, 08-16],
  every: 2, year: 2027, prestige: 15, regions: {oceania: all}}
american-cup: {name: American Cup, national: true, format: tournament, dates: [08-22, 09-04],
  every: 2, year: 2027, prestige: 50, regions: {north_america: all},
  entrants: {south-american-cup: 5, central-american-cup: 5}}
south-american-cup: {name: South American Cup, national: true, format: tournament,
  dates: [07-10, 07-22], every: 2, year: 2026, prestige: 24, regions: {south_america: all}}
central-american-cup: {name: Central American Cup, national: true, format: tournament,
  dates: [07-10, 07-22], every: 2, year: 2026, prestige: 18, regions: {central_america: all}}
