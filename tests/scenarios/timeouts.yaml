seven timeouts, and at most four in the last quarter:
  rules: [nba]
  play:
    - given: {period: 3, clock: 0.3, at: rim}
    - expect: {timeouts: [7, 7]}
    - given: {timeouts: [6, 3]}
    - force: lay_up.miss
    - until: {kind: period_start}
    - expect: {timeouts: [4, 3]}

at most two in the last three minutes:
  rules: [nba]
  play:
    - given: {period: 4, clock: 175, timeouts: [4, 4]}
    - call_timeout: home
    - until: {kind: pass}
    - call_timeout: home
    - until: {kind: timeout}
    - expect: {timeouts: [0, 2]}

two a quarter are mandatory, and count:
  rules: [nba]
  play:
    - given: {clock: 430, period_timeouts: [0, 0], at: front_sideline}
    - until: {kind: pass}
    - never: {kind: timeout}
    - given: {clock: 410, ball: home, at: front_sideline}
    - until: {kind: pass}
    - given: {clock: 170, ball: home, at: front_sideline}
    - until: {kind: pass}
    - saw:
        - {kind: timeout, detail: mandatory, side: home, clock: 410}
        - {kind: timeout, detail: mandatory, side: away, clock: 170}
    - expect: {timeouts: [6, 6]}

two in the first half and three in the second, with none carried over:
  rules: [fiba]
  play:
    - given: {period: 2, clock: 0.3, at: rim}
    - expect: {timeouts: [2, 2]}
    - force: lay_up.miss
    - until: {kind: period_start}
    - expect: {timeouts: [3, 3]}
    - given: {period: 4, clock: 110}
    - expect: {timeouts: [2, 2]}

the team in control may stop play:
  rules: [nba]
  play:
    - given: {}
    - expect: {may_call_timeout: [true, false]}

nobody may stop live play:
  rules: [fiba]
  play:
    - given: {}
    - expect: {may_call_timeout: [false, false]}

after a basket only the team that conceded may call one:
  play:
    - given: {at: rim}
    - force: lay_up.make
    - expect: {may_call_timeout: [false, true]}

after a whistle either team may:
  play:
    - given: {}
    - force: half_court.travel
    - expect: {may_call_timeout: [true, true]}

a late timeout advances the ball:
  rules: [nba]
  play:
    - given: {period: 4, clock: 100, at: baseline}
    - call_timeout: home
    - until: {shown: take_out}
    - expect: {in_front_court: true, shot_clock: 24}

a late timeout advances the ball, with fourteen seconds:
  rules: [fiba]
  play:
    - given: {period: 4, clock: 100, at: baseline}
    - call_timeout: home
    - until: {shown: take_out}
    - expect: {in_front_court: true, shot_clock: 14}

advancing is the coach's choice:
  play:
    - given: {period: 4, clock: 100, at: baseline}
    - {call_timeout: home, advance: false}
    - until: {shown: take_out}
    - saw: [{kind: timeout}]
    - expect: {in_front_court: false, shot_clock: 24}

an earlier timeout does not advance it:
  play:
    - given: {period: 4, clock: 130, at: baseline}
    - call_timeout: home
    - until: {shown: take_out}
    - saw: [{kind: timeout}]
    - expect: {in_front_court: false}
