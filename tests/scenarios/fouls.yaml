the fifth team foul gives two shots:
  play:
    - given: {team_fouls: [0, 3]}
    - force: half_court.reach_in
    - saw: [{kind: foul, value: 0}]
    - force: half_court.reach_in
    - force: free_throw.make
    - force: free_throw.make
    - saw: [{kind: foul, value: 2}, {kind: free_throw, value: 1}, {kind: free_throw, value: 0}]
    - expect: {ball: away}

the second foul of the last two minutes gives two shots:
  rules: [nba]
  play:
    - given: {clock: 110}
    - force: half_court.reach_in
    - force: half_court.reach_in
    - saw: [{kind: foul, value: 0}, {kind: foul, value: 2}]

the last two minutes are like any others:
  rules: [fiba]
  play:
    - given: {clock: 110}
    - force: half_court.reach_in
    - force: half_court.reach_in
    - never: {kind: foul, value: 2}

already in the penalty, the first foul of the last two minutes still gives two shots:
  play:
    - given: {clock: 110, team_fouls: [0, 5]}
    - force: half_court.reach_in
    - saw: [{kind: foul, value: 2}]

team fouls start again each quarter:
  play:
    - given: {clock: 0.3, team_fouls: [6, 6], closing_fouls: [2, 2], at: rim}
    - force: lay_up.miss
    - until: {kind: period_start}
    - expect: {team_fouls: [0, 0], in_penalty: [false, false]}

overtime starts team fouls again, with three to give and two timeouts:
  rules: [nba]
  play:
    - given: {period: 4, clock: 0.3, team_fouls: [6, 6], timeouts: [4, 0], at: rim}
    - force: lay_up.miss
    - until: {kind: jump_ball}
    - expect: {team_fouls: [0, 0], timeouts: [2, 2]}
    - given: {team_fouls: [2, 3]}
    - expect: {in_penalty: [false, true]}

overtime carries team fouls on, with one timeout:
  rules: [fiba]
  play:
    - given: {period: 4, clock: 0.3, team_fouls: [3, 4], timeouts: [2, 0], at: rim}
    - force: lay_up.miss
    - until: {kind: period_start}
    - expect: {team_fouls: [3, 4], in_penalty: [false, true], timeouts: [1, 1]}

an offensive foul is no team foul:
  rules: [nba]
  play:
    - given: {team_fouls: [4, 0]}
    - force: drive.charge
    - saw: [{kind: foul, detail: offensive, player: h1, value: 0}, {kind: turnover, player: h1}]
    - expect: {team_fouls: [4, 0], ball: away}

an offensive foul is a team foul, with no shots:
  rules: [fiba]
  play:
    - given: {team_fouls: [4, 0]}
    - force: drive.charge
    - until: {kind: pass}
    - never: {kind: free_throw}
    - expect: {team_fouls: [5, 0], ball: away}

a fouled three-point shooter takes three, and has taken no shot:
  play:
    - given: {}
    - force: three_point_shot.fouled
    - saw: [{kind: foul, detail: shooting, other: h1, value: 3}]
    - never: {kind: shot}

a basket and a foul give one shot:
  play:
    - given: {at: rim, team_fouls: [0, 6]}
    - force: lay_up.and_one
    - force: free_throw.make
    - saw: [{kind: shot, made: true}, {kind: foul, value: 1}, {kind: free_throw, player: h1}]
    - expect: {ball: away}

the sixth foul puts him out, and the shooter stays on:
  rules: [nba]
  play:
    - given: {fouls: {a5: 4}, at: rim}
    - {force: half_court.reach_in, by: a5}
    - until: {kind: pass}
    - never: {kind: "off"}
    - given: {ball: home, at: rim}
    - {force: lay_up.fouled, by: a5}
    - {order: home, swap: {h1: h6}}
    - until: {kind: free_throw, value: 0}
    - saw: &replaced
        - {kind: "off", player: a5, detail: fouled_out}
        - {kind: "on", other: a5}
        - {kind: free_throw, player: h1}
        - {kind: free_throw, player: h1}
    - never: {kind: "off", player: h1}

the fifth foul puts him out, and the shooter stays on:
  rules: [fiba]
  play:
    - given: {fouls: {a5: 4}, at: rim}
    - {force: lay_up.fouled, by: a5}
    - {order: home, swap: {h1: h6}}
    - until: {kind: free_throw, value: 0}
    - saw: *replaced
    - never: {kind: "off", player: h1}

a technical gives one shot, possession is unchanged, and a second ejects:
  play:
    - given: {}
    - {force: incident.technical_on_attack, by: h3}
    - force: free_throw.miss
    - until: {kind: pass}
    - expect: {ball: home}
    - never: {kind: {any: [rebound, "off"]}}
    - {force: incident.technical_on_attack, by: h3}
    - until: {kind: pass}
    - saw: [{kind: free_throw, side: away}, {kind: "off", player: h3, detail: ejected}]

a technical does not count toward fouling out:
  rules: [nba]
  play:
    - given: {fouls: {a2: 5}}
    - {force: incident.technical_on_defence, by: a2}
    - until: {kind: pass}
    - never: {kind: "off"}

a technical counts toward fouling out:
  rules: [fiba]
  play:
    - given: {fouls: {a2: 4}}
    - {force: incident.technical_on_defence, by: a2}
    - until: {kind: pass}
    - saw: [{kind: "off", player: a2, detail: fouled_out}]

a flagrant foul gives two shots and the ball, and a second ejects:
  play:
    - given: {}
    - {force: incident.flagrant, by: a2}
    - force: free_throw.make
    - force: free_throw.make
    - until: {kind: pass}
    - expect: {ball: home}
    - never: {kind: "off"}
    - {force: incident.flagrant, by: a2}
    - until: {kind: pass}
    - saw: [{kind: "off", player: a2, detail: ejected}]

a late foul away from the play gives one shot and the ball:
  rules: [nba]
  play:
    - given: {period: 4, clock: 100, team_fouls: [0, 5]}
    - {order: away, foul: h5}
    - until: {kind: foul}
    - saw: [{kind: foul, other: h5, value: 1}]
    - force: free_throw.make
    - never: {kind: free_throw, player: h5}
    - expect: {ball: home}

an early foul away from the play is an ordinary one:
  play:
    - given: {period: 4, clock: 200, team_fouls: [0, 5]}
    - {order: away, foul: h5}
    - until: {kind: free_throw}
    - saw: [{kind: foul, other: h5, value: 2}, {kind: free_throw, player: h5}]

a late foul away from the play is an ordinary one:
  rules: [fiba]
  play:
    - given: {period: 4, clock: 100}
    - {order: away, foul: h5}
    - until: {kind: foul}
    - saw: [{kind: foul, other: h5, value: 0}]

a foul to stop a break gives one shot and the ball:
  rules: [nba]
  play:
    - given: {}
    - force: fast_break.wrapped_up
    - force: free_throw.make
    - saw: [{kind: foul, value: 1}]
    - expect: {ball: home}

a foul to stop a break gives two shots and the ball:
  rules: [fiba]
  play:
    - given: {}
    - force: fast_break.wrapped_up
    - force: free_throw.make
    - force: free_throw.make
    - saw: [{kind: foul, value: 2}, {kind: free_throw, player: h1}]
    - expect: {ball: home}

defensive three seconds gives one shot and the ball, and never ejects:
  rules: [nba]
  play:
    - given: {}
    - {force: incident.camps_in_the_lane, by: a5}
    - force: free_throw.make
    - {force: incident.camps_in_the_lane, by: a5}
    - until: {kind: pass}
    - expect: {ball: home, team_fouls: [0, 0]}
    - never: {kind: "off"}
