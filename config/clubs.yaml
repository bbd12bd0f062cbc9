# Clubs written out in full, by league. The rest come from the `towns` in world.yaml; an entry here
# with the id of one of those takes its place. A club's id is also the seed of its players.
# strength is in standard deviations from the league's average; country is an ISO 3166 code.
usa-league:
  boston: {city: Boston, nickname: Lamplighters, code: BOS, country: US,
    colours: ["#14532d", "#f4c95d"], strength: 1.2, enemy: new-york}
  new-york: {city: New York, nickname: Spires, code: NYC, country: US,
    colours: ["#1d3f8f", "#f2f2f2"], strength: 0.6, enemy: boston}
  philadelphia: {city: Philadelphia, nickname: Printers, code: PHI, country: US,
    colours: ["#9b1c31", "#f3e9d2"], strength: -0.5, enemy: baltimore}
  baltimore: {city: Baltimore, nickname: Privateers, code: BAL, country: US,
    colours: ["#4b2a7b", "#e8b923"], strength: 0, enemy: philadelphia}
  pittsburgh: {city: Pittsburgh, nickname: Smelters, code: PIT, country: US,
    colours: ["#26262b", "#ff8c1a"], strength: -0.4, enemy: cincinnati}
  cincinnati: {city: Cincinnati, nickname: Paddlers, code: CIN, country: US,
    colours: ["#c8312b", "#1f2430"], strength: -0.9, enemy: pittsburgh}
  detroit: {city: Detroit, nickname: Gearheads, code: DET, country: US,
    colours: ["#2f6db5", "#c9d1d9"], strength: -1.6, enemy: chicago}
  chicago: {city: Chicago, nickname: Gales, code: CHI, country: US,
    colours: ["#4aa8d8", "#c62839"], strength: 0.7, enemy: detroit}
  milwaukee: {city: Milwaukee, nickname: Coopers, code: MIL, country: US,
    colours: ["#7a4a21", "#f1dfb8"], strength: -0.8, enemy: minneapolis}
  minneapolis: {city: Minneapolis, nickname: Icebreakers, code: MIN, country: US,
    colours: ["#123b5d", "#9fe3e0"], strength: -0.2, enemy: milwaukee}
  atlanta: {city: Atlanta, nickname: Kestrels, code: ATL, country: US,
    colours: ["#e2582b", "#2b2b33"], strength: -0.1, enemy: charlotte}
  charlotte: {city: Charlotte, nickname: Minters, code: CHA, country: US,
    colours: ["#178f7a", "#f5f0dc"], strength: 0.1, enemy: atlanta}
  miami: {city: Miami, nickname: Tarpons, code: MIA, country: US,
    colours: ["#e6488f", "#20c4cb"], strength: 1.4, enemy: tampa}
  tampa: {city: Tampa, nickname: Squalls, code: TAM, country: US,
    colours: ["#334155", "#facc15"], strength: 1, enemy: miami}
  nashville: {city: Nashville, nickname: Fiddlers, code: NSH, country: US,
    colours: ["#d9a21b", "#1b2a4a"], strength: -1.2, enemy: louisville}
  louisville: {city: Louisville, nickname: Farriers, code: LOU, country: US,
    colours: ["#7f1d3a", "#d9d9de"], strength: 2.1, enemy: nashville}
  st-louis: {city: St. Louis, nickname: Ferrymen, code: STL, country: US,
    colours: ["#20589c", "#f08a24"], strength: -0.6, enemy: kansas-city}
  kansas-city: {city: Kansas City, nickname: Drovers, code: KCY, country: US,
    colours: ["#b3342a", "#f7d774"], strength: 0.8, enemy: st-louis}
  new-orleans: {city: New Orleans, nickname: Herons, code: NOR, country: US,
    colours: ["#5b3a9e", "#5fd08a"], strength: -2.1, enemy: houston}
  houston: {city: Houston, nickname: Orbiters, code: HOU, country: US,
    colours: ["#f07f1a", "#14284b"], strength: 0.9, enemy: new-orleans}
  dallas: {city: Dallas, nickname: Wildcatters, code: DAL, country: US,
    colours: ["#1e293b", "#7cc4f2"], strength: -1.4, enemy: austin}
  austin: {city: Austin, nickname: Grackles, code: AUS, country: US,
    colours: ["#3d2f6b", "#f2b84b"], strength: 1.6, enemy: dallas}
  denver: {city: Denver, nickname: Switchbacks, code: DEN, country: US,
    colours: ["#2d6a4f", "#f1f5f0"], strength: 0.5, enemy: salt-lake}
  salt-lake: {city: Salt Lake, nickname: Avocets, code: SLC, country: US,
    colours: ["#6fb7e3", "#23303f"], strength: 0, enemy: denver}
  phoenix: {city: Phoenix, nickname: Sidewinders, code: PHX, country: US,
    colours: ["#b5532a", "#38c2b4"], strength: 0.4, enemy: las-vegas}
  las-vegas: {city: Las Vegas, nickname: High Cards, code: LVG, country: US,
    colours: ["#18181b", "#e5c158"], strength: -0.3, enemy: phoenix}
  los-angeles: {city: Los Angeles, nickname: Marquees, code: LAX, country: US,
    colours: ["#f2c12e", "#b3202c"], strength: -1, enemy: san-francisco}
  san-francisco: {city: San Francisco, nickname: Foghorns, code: SFO, country: US,
    colours: ["#d1452c", "#e8ecef"], strength: 0.2, enemy: los-angeles}
  portland: {city: Portland, nickname: Steelheads, code: POR, country: US,
    colours: ["#4d7c3a", "#f3d9a4"], strength: 0.3, enemy: seattle}
  seattle: {city: Seattle, nickname: Cloudbursts, code: SEA, country: US,
    colours: ["#0f6f7c", "#b9e769"], strength: -0.7, enemy: portland}
european-league:
  madrid: {city: Madrid, nickname: Osos, code: MAD, country: ES,
    colours: ["#5a2d82", "#f5f1e6"], strength: -0.1, enemy: valencia}
  valencia: {city: Valencia, nickname: Fuego, code: VAL, country: ES,
    colours: ["#ef7a1a", "#1c2533"], strength: -0.9, enemy: madrid}
  bilbao: {city: Bilbao, nickname: Galerna, code: BIL, country: ES,
    colours: ["#1f7a4d", "#f2f2f2"], strength: -0.4, enemy: porto}
  porto: {city: Porto, nickname: Rabelos, code: OPO, country: PT,
    colours: ["#1f4fa3", "#f0d47a"], strength: -0.5, enemy: bilbao}
  paris: {city: Paris, nickname: Gargouilles, code: PAR, country: FR,
    colours: ["#1b2447", "#e04b4b"], strength: 1.1, enemy: marseille}
  marseille: {city: Marseille, nickname: Calanques, code: MRS, country: FR,
    colours: ["#3aa6dd", "#ffffff"], strength: 1.4, enemy: paris}
  milan: {city: Milano, nickname: Serpenti, code: MLN, country: IT,
    colours: ["#b91c2c", "#f4f4f0"], strength: -1.1, enemy: bologna}
  bologna: {city: Bologna, nickname: Torri, code: BOL, country: IT,
    colours: ["#23232a", "#e6c35c"], strength: 0.5, enemy: milan}
  berlin: {city: Berlin, nickname: Keiler, code: BER, country: DE,
    colours: ["#f0c419", "#1e2f5c"], strength: -1.9, enemy: munich}
  munich: {city: München, nickname: Steinböcke, code: MUN, country: DE,
    colours: ["#27609e", "#dfe8f2"], strength: -1.4, enemy: berlin}
  athens: {city: Athens, nickname: Hoplites, code: ATH, country: GR,
    colours: ["#0f6b46", "#e9d8a6"], strength: 0.7, enemy: thessaloniki}
  thessaloniki: {city: Thessaloniki, nickname: Vardaris, code: THE, country: GR,
    colours: ["#8a1538", "#f2b63c"], strength: 0.2, enemy: athens}
  istanbul: {city: İstanbul, nickname: Martılar, code: IST, country: TR,
    colours: ["#11939c", "#fbf7ee"], strength: 1.9, enemy: izmir}
  izmir: {city: İzmir, nickname: İmbat, code: IZM, country: TR,
    colours: ["#d8412f", "#1d2a3a"], strength: 0.1, enemy: istanbul}
  belgrade: {city: Beograd, nickname: Sokolovi, code: BEO, country: RS,
    colours: ["#3b3f4a", "#e23d4d"], strength: 0.9, enemy: novi-sad}
  novi-sad: {city: Novi Sad, nickname: Alasi, code: NSD, country: RS,
    colours: ["#6a8f2b", "#f6f1dc"], strength: 0.4, enemy: belgrade}
  kaunas: {city: Kaunas, nickname: Stumbrai, code: KAU, country: LT,
    colours: ["#7a4b22", "#9fdc8c"], strength: -0.7, enemy: vilnius}
  vilnius: {city: Vilnius, nickname: Bokštai, code: VIL, country: LT,
    colours: ["#c2306b", "#f4f0f5"], strength: -0.2, enemy: kaunas}
