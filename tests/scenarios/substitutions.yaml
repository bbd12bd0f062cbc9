a substitution waits for a whistle, not a mere basket:
  play:
    - given: {at: rim}
    - {order: away, swap: {a1: a6}}
    - force: lay_up.make
    - until: {kind: pass}
    - never: {kind: "on"}
    - force: half_court.travel
    - until: {kind: pass}
    - saw: [{kind: "on", player: a6, other: a1}]

a timeout lets both teams substitute:
  play:
    - given: {at: baseline}
    - call_timeout: home
    - until: {kind: timeout}
    - expect: {may_substitute: [true, true]}

a late basket lets nobody substitute:
  rules: [nba]
  play:
    - given: {period: 4, clock: 100, at: rim}
    - force: lay_up.make
    - expect: {may_substitute: [false, false]}

a late basket lets the team that conceded substitute:
  rules: [fiba]
  play:
    - given: {period: 4, clock: 100, at: rim}
    - force: lay_up.make
    - expect: {may_substitute: [false, true]}

whoever comes on is fit and allowed to, even if the coach names another:
  coached: true
  play:
    - given: {injured: [h6, h7, h13, h14, h15], ejected: [h8, h9], fouled_out: [h10, h11]}
    - {order: home, swap: {h2: h6}}
    - {force: incident.attacker_hurt, by: h2}
    - until: {kind: pass}
    - saw: [{kind: injury, player: h2}, {kind: "on", player: h12}]
    - expect: {on_court: [5, 5]}

six fit players and two foul out, so the second stays for a technical:
  rules: [nba]
  play:
    - given: {injured: [a7, a8, a9, a10, a11, a12, a13, a14, a15], fouls: {a1: 5, a2: 5}}
    - {force: half_court.reach_in, by: a1}
    - {force: half_court.reach_in, by: a2}
    - until: {kind: pass}
    - saw: [{kind: "on", player: a6}, {kind: foul, detail: technical}, {kind: free_throw}]
    - expect: {on_court: [5, 5]}
    - given: {period: 4, clock: 100, score: [90, 50]}
    - until: {detail: final}

six fit players and two foul out, so four play on:
  rules: [fiba]
  play:
    - given: {injured: [a7, a8, a9, a10, a11, a12], fouls: {a1: 4, a2: 4}}
    - {force: half_court.reach_in, by: a1}
    - {force: half_court.reach_in, by: a2}
    - until: {kind: pass}
    - expect: {on_court: [5, 4]}
    - given: {period: 4, clock: 100, score: [90, 50]}
    - until: {detail: final}
    - saw: [{kind: period_end, detail: final}]

with one player left the match is lost:
  rules: [fiba]
  play:
    - given: {injured: [a3, a4, a5, a6, a7, a8, a9, a10, a11, a12], fouls: {a1: 4},
              score: [10, 30], at: front_sideline}
    - {force: half_court.reach_in, by: a1}
    - until: {kind: period_end}
    - saw: [{kind: period_end, detail: forfeit, side: away}]

with the point guards out, the best ball handler left brings it up:
  coached: true
  usually: 0.7
  play:
    - given: {injured_positions: [[PG], []], at: back_sideline}
    - until: {kind: pass}
    - expect: {home: {best_handler_has_it: true, centres: {most: 2}}}

three fouls in the first quarter, so he sits and comes back later:
  coached: true
  play:
    - given: {clock: 200, fouls: {a1: 2}}
    - {force: half_court.reach_in, by: a1}
    - until: {clock: {most: 100}}
    - saw: [{kind: "off", player: a1, clock: {least: 190}}]
    - never: {kind: "on", player: a1}
    - given: {period: 2, clock: 0.3, ball: home, at: rim}
    - until: {kind: period_start}
    - until: {kind: pass}
    - saw: [{kind: "on", player: a1}]

up 25 with five minutes left, the starters rest:
  coached: true
  play:
    - given: {period: 4, clock: 300, score: [95, 70], at: front_sideline}
    - until: {kind: pass}
    - expect: {home: {starters: 0}}
