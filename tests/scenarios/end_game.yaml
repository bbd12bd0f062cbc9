down 2 with one free throw and 1.5 seconds left, he misses on purpose:
  coached: true
  usually: 0.85
  play:
    - given: {period: 4, clock: 1.5, score: [88, 90], at: line, free_throws: 1}
    - until: {kind: rebound}
    - saw: [{kind: free_throw, made: false}, {kind: rebound, clock: {least: 1}}]

down 3 on the last possession, they shoot a three:
  coached: true
  usually: 0.9
  play:
    - given: {period: 4, clock: 9, score: [87, 90], at: front_sideline}
    - switch_off: foul_up_three
    - until: {kind: {any: [shot, turnover, free_throw]}}
    - never: {kind: shot, value: 2}

down 3 from their own baseline, they get a three away unless fouled:
  coached: true
  usually: 0.8
  play:
    - given: {period: 4, clock: 5, score: [87, 90], at: baseline, timeouts: [0, 0]}
    - switch_off: foul_up_three
    - until: {kind: {any: [shot, turnover, free_throw]}}
    - saw: [{kind: shot, value: 3}]

level with the shot clock off, they hold for the last shot:
  coached: true
  usually: 0.8
  play:
    - given: {period: 4, clock: 22, score: [90, 90], at: baseline}
    - until: {kind: shot}
    - saw: [{kind: shot, side: home, clock: {most: 5}}]

they hold for the last shot of a quarter:
  coached: true
  usually: 0.75
  play:
    - given: {period: 2, clock: 22, score: [50, 44], at: baseline}
    - until: {kind: shot}
    - saw: [{kind: shot, side: home, clock: {most: 6}}]

ahead with the shot clock off, they run the clock out:
  coached: true
  play:
    - given: {period: 4, clock: 20, score: [99, 85], at: baseline}
    - until: {kind: period_end}
    - never: {kind: {any: [shot, turnover, foul]}}

down 4 with 20 seconds left, they foul at once and deny the good shooter:
  coached: true
  usually: 0.8
  play:
    - given: {period: 4, clock: 20, score: [90, 86], at: back_sideline, team_fouls: [0, 4]}
    - until: {kind: pass}
    - expect: {away: {fouls: at_once, attention: deny}}
    - until: {kind: foul}
    - saw: [{kind: foul, side: away, value: 2, clock: {least: 15}}]

with fouls to give, they foul again until the penalty:
  coached: true
  usually: 0.7
  play:
    - given: {period: 4, clock: 20, score: [90, 86], at: back_sideline, team_fouls: [0, 2]}
    - until: {kind: free_throw}
    - saw: [{kind: foul, side: away, value: 0}, {kind: foul, side: away, value: 2, clock: {least: 9}}]

down 20 with 20 seconds left, no fouling and no timeout:
  coached: true
  play:
    - given: {period: 4, clock: 20, score: [100, 80], at: back_sideline}
    - until: {kind: period_end}
    - never: {kind: {any: [foul, timeout]}}

just ahead in the last minute and in the penalty, they defend with care:
  coached: true
  play:
    - given: {period: 4, clock: 45, score: [88, 90], at: front_sideline, team_fouls: [0, 5]}
    - until: {kind: pass}
    - expect: {careful: [false, true]}

defending with care means fewer fouls:
  coached: true
  play:
    - given: {period: 4, clock: 200, score: [88, 90], team_fouls: [0, 5], at: rim}
    - chance: lay_up.fouled
    - given: {clock: 45}
    - {chance: lay_up.fouled, now: lower}

up 3 in the last seconds, they foul before the shot:
  coached: true
  usually: 0.7
  play:
    - given: {period: 4, clock: 6, score: [87, 90], at: front_sideline, timeouts: [0, 0]}
    - until: {kind: {any: [shot, foul, turnover]}}
    - saw: [{kind: foul, side: away, detail: intentional}]
