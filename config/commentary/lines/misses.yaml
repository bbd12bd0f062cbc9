# Misses, blocks and rebounds. The keys are explained in scoring.yaml.

any_miss:
  at: miss
  weight: 1
  say:
    - "{player} misses."
    - No good from {player}.
    - "{player} can't get it to go."
    - It won't drop for {player}.
    - "{player} is off the mark."
    - Not this time for {player}.
    - "{player} comes up empty."
    - It stays out for {player}.
    - "{player} can't convert."
    - No luck for {player}.
    - "{player} is off target."
    - A miss by {player}.
missed_three:
  at: miss
  when: {value: 3, shown: jump_shot}
  weight: 4
  say:
    - "{player} for three… no."
    - "{player} misses from outside."
    - The three won't fall for {player}.
    - "{player} fires from the arc and misses."
    - "{player} can't hit the triple."
    - "{player} draws iron from long range."
    - "{player} tries a three. Not there."
missed_corner:
  at: miss
  when: {place: corner}
  weight: 5
  say: ["{player} misses from the corner.", "The corner shot rims out for {player}.", "{player}, in the corner… off."]
missed_wing:
  at: miss
  when: {place: wing}
  weight: 2
  say: ["{player} is off from the wing.", "From the wing, {player}. No."]
missed_top:
  at: miss
  when: {place: top}
  weight: 3
  say: ["{player} misses from straight on.", "{player} from the top of the arc… no good."]
missed_deep:
  at: miss
  when: {place: deep, shown: jump_shot}
  weight: 8
  say: ["Ambitious from {player}, {distance} metres out.", "{player} tries from way out and misses."]
missed_jumper:
  at: miss
  when: {value: 2, shown: jump_shot}
  weight: 4
  say: ["{player} misses the jumper.", "{player}'s jump shot rattles out.", "{player} can't hit from {distance} metres."]
missed_elbow:
  at: miss
  when: {place: elbow}
  weight: 6
  say: ["{player} is off from the elbow.", "The elbow jumper won't go for {player}."]
missed_baseline:
  at: miss
  when: {place: baseline}
  weight: 6
  say: ["{player} misses along the baseline."]
missed_pull_up:
  at: miss
  when: {set_up: pull_up}
  weight: 3
  say: ["{player} pulls up and misses.", "{player} can't hit off the dribble."]
missed_lay_up:
  at: miss
  when: {shown: lay_up}
  weight: 6
  say:
    - "{player} can't finish at the rim."
    - The lay-up rolls off for {player}.
    - "{player} misses from close in."
    - "{player} will want that one back."
missed_floater:
  at: miss
  when: {shown: floater}
  weight: 6
  say: ["{player}'s floater bounces out.", "The runner won't drop for {player}.", "{player} floats it up… no."]
missed_hook:
  at: miss
  when: {shown: hook}
  weight: 6
  say: ["{player} misses the hook.", "The hook spins out on {player}."]
missed_tip:
  at: miss
  when: {shown: tip_in}
  weight: 40
  say: ["{player} can't tip it in.", "{player} gets a hand to it, but no."]
missed_heave:
  at: miss
  when: {shown: heave}
  weight: 500
  say: ["{player}'s heave is no good.", "A prayer from {distance} metres by {player}. No."]
missed_break:
  at: miss
  when: {on_break: true}
  weight: 6
  say: ["{player} wastes the break.", "{player} misses in transition."]
forced:
  at: miss
  when: {shot_clock: {max: 2}}
  weight: 12
  say: ["{player} has to force one up.", "The shot clock hurries {player} into a miss."]
cold_hand:
  at: miss
  when: {drought: {min: 5}}
  weight: 20
  say: ["That's {drought} misses in a row for {player}.", "{player} has gone cold: {made} of {attempts}."]
clutch_miss:
  at: miss
  when: {clutch: true, seconds: {max: 30}, lead: {min: -2, max: 0}}
  weight: 200
  big: true
  say: ["{player} with the big shot… no!", "{player} had the chance, and it's out!"]

# {player} shot it and {other} blocked it.
any_block:
  at: block
  say:
    - "{other} blocks {player}!"
    - "{player} is turned away by {other}."
    - "{other} gets a piece of it."
    - Rejected by {other}!
    - "{other} swats {player}'s shot."
    - Not on {other}'s watch!
    - "{other} times it perfectly. Blocked."
    - "{player} runs into {other}'s long arm."
    - "{other} sends it back."
    - Denied! {other} stops {player}.
    - A clean block by {other}.
block_at_the_rim:
  at: block
  when: {place: rim}
  say: ["{other} meets {player} at the rim!"]
blocked_three:
  at: block
  when: {value: 3}
  weight: 8
  say: ["{other} closes out and blocks the three!"]
many_blocks:
  at: block
  when: {other_blocks: {min: 3}}
  weight: 8
  big: true
  say: ["{other} again! His {other_blocks_th} block.", "That's {other_blocks} blocks for {other}!"]
clutch_block:
  at: block
  when: {clutch: true}
  weight: 30
  big: true
  say: ["A huge block by {other}!", "{other} saves the {opponent} with that block!"]

# A rebound with no headline of its own becomes the second line of the miss.
defensive_rebound:
  at: rebound
  when: {detail: defensive}
  note:
    - Rebound, {player}
    - "{player} has the rebound"
    - "{player} pulls it down"
    - "{player} clears the glass"
    - "{player} collects"
    - "{player} secures it"
    - "{player} ends the possession"
    - The board goes to {player}
    - "{player} is there for the {team}"
    - "{player} comes away with it"
    - "{player} gathers it in"
    - "{player} grabs the board"
offensive_rebound:
  at: rebound
  when: {detail: offensive}
  note:
    - Offensive rebound, {player}
    - "{player} keeps it alive"
    - "{player} wins it back"
    - "{player} earns another chance"
    - "{player} beats them to the ball"
    - The {team} go again through {player}
    - "{player} is on the offensive glass"
team_rebound:
  at: rebound
  when: {has_player: false}
  note:
    - "{team} ball"
    - The ball goes to the {team}
    - Possession to the {team}
    - It will be the {team} to inbound
many_rebounds:
  at: rebound
  when: {rebounds: {min: 8}}
  weight: 3
  note: ["{player} takes his {rebounds_th} rebound", "{rebounds} boards for {player}"]
double_double:
  at: rebound
  when: {doubles: 2}
  weight: 100
  note: ["That rebound gives {player} a double-double"]
triple_double:
  at: rebound
  when: {doubles: 3}
  big: true
  say: ["A triple-double for {player}!"]
