quarters last twelve minutes:
  rules: [nba]
  play:
    - given: {clock: 1}
    - until: {kind: period_start}
    - expect: {period: 2, clock: 720}

quarters last ten minutes:
  rules: [fiba]
  play:
    - given: {clock: 1}
    - until: {kind: period_start}
    - expect: {period: 2, clock: 600}

a level match goes to five minutes of overtime:
  play:
    - given: {period: 4, clock: 0.3, score: [80, 80], at: rim}
    - force: lay_up.miss
    - until: {kind: period_start}
    - expect: {period: 5, clock: 300}

a shot in the air at the buzzer counts:
  play:
    - given: {period: 4, clock: 0.1, score: [80, 82]}
    - force: three_point_shot.make
    - expect: {over: true, period: 4}
    - saw: [{kind: shot, value: 3, made: true}, {kind: period_end, detail: final}]

the shot clock runs out:
  play:
    - given: {shot_clock: 0.2}
    - force: half_court.read
    - saw: [{kind: turnover, detail: shot_clock, side: home, player: null, clock: 499.8}]
    - expect: {ball: away, shot_clock: 24}

an offensive rebound off the rim gives fourteen seconds:
  play:
    - given: {shot_clock: 3, at: rim}
    - force: lay_up.miss
    - force: rebound.attack
    - expect: {ball: home, shot_clock: 14}

a blocked shot resets nothing:
  play:
    - given: {shot_clock: 9, at: rim}
    - force: lay_up.blocked
    - force: rebound.attack
    - expect: {ball: home, shot_clock: {most: 9}}

a defensive rebound gives a full shot clock:
  play:
    - given: {shot_clock: 3, at: rim}
    - force: lay_up.miss
    - force: rebound.defence
    - expect: {ball: away, shot_clock: 24}

a front-court foul tops the shot clock up to fourteen:
  play:
    - given: {shot_clock: 7}
    - force: half_court.reach_in
    - expect: {ball: home, shot_clock: 14}

a front-court foul leaves a longer shot clock alone:
  play:
    - given: {shot_clock: 21}
    - force: half_court.reach_in
    - expect: {shot_clock: {least: 15, most: 20.9}}

eight seconds in the back court:
  play:
    - given: {at: backcourt}
    - force: bring_up.eight_seconds
    - saw: [{kind: turnover, detail: backcourt, clock: 492}]
    - expect: {ball: away}

the clock runs on after an early basket:
  play:
    - given: {clock: 90, at: rim}
    - force: lay_up.make
    - expect: {ball: away, clock_runs: true}

a basket stops the clock in the last minute of a quarter:
  rules: [nba]
  play:
    - given: {clock: 50, at: rim}
    - force: lay_up.make
    - expect: {clock_runs: false}

a basket does not stop the clock at the end of an early quarter:
  rules: [fiba]
  play:
    - given: {clock: 50, at: rim}
    - force: lay_up.make
    - expect: {clock_runs: true}

a basket stops the clock in the last two minutes, overtime too:
  play:
    - given: {period: 4, clock: 110, at: rim}
    - force: lay_up.make
    - until: {kind: pass}
    - expect: {clock: {least: 109}}
    - given: {period: 5, clock: 110, ball: home, at: rim}
    - force: lay_up.make
    - expect: {clock_runs: false}
