a tired shooter makes fewer:
  play:
    - given: {}
    - chance: three_point_shot.make
    - given: {energy: {h1: 0.4}}
    - {chance: three_point_shot.make, now: lower}

a tired marker is easier to beat:
  play:
    - given: {at: elbow}
    - chance: drive.to_the_rim
    - given: {energy: {a1: 0.4, a2: 0.4, a3: 0.4, a4: 0.4, a5: 0.4}}
    - {chance: drive.to_the_rim, now: higher}

an overused star is less efficient:
  play:
    - given: {at: rim}
    - chance: lay_up.make
    - given: {load: {h1: 0.5}}
    - {chance: lay_up.make, now: lower}

a big lead eases the leaders off:
  play:
    - given: {period: 3, score: [60, 60]}
    - chance: three_point_shot.make
    - given: {score: [80, 60]}
    - {chance: three_point_shot.make, now: lower}

a centre punishes a point guard in the post:
  play:
    - given: {at: elbow, handler: 5}
    - chance: post_up.power_move
    - {order: away, switch: [1, 5]}
    - {chance: post_up.power_move, now: higher}

a point guard drives past a centre:
  play:
    - given: {at: elbow}
    - chance: drive.to_the_rim
    - {order: away, switch: [1, 5]}
    - {chance: drive.to_the_rim, now: higher}

a zone has no match-ups to punish:
  play:
    - given: {at: elbow, handler: 5}
    - {order: away, defence: zone_2_3}
    - chance: post_up.power_move
    - {order: away, switch: [1, 5]}
    - {chance: post_up.power_move, now: same}
