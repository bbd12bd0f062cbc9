# Fouls and free throws. The keys are explained in scoring.yaml.

# {player} fouled {other}.
any_foul:
  at: foul
  weight: 0.3
  say:
    - Foul on {player}.
    - "{player} is called for the foul."
    - The whistle goes against {player}.
    - "{player} picks up a foul."
    - That's a foul by {player}.
    - The referee points at {player}.
    - "{player} is penalised."
    - "{player} gives away a foul."
    - The call is on {player}.
    - A foul against the {team}.
    - The {team} are whistled for a foul.
    - "{other} draws a foul from {player}."
personal:
  at: foul
  when: {detail: personal}
  weight: 3
  say:
    - "{player} bumps {other}."
    - "{player} reaches in on {other}."
    - Too much contact from {player}.
    - "{player} gets too close to {other}."
shooting:
  at: foul
  when: {detail: shooting, and_one: false}
  weight: 4
  say:
    - "{player} fouls {other} on the shot."
    - "{other} is hit by {player} as he shoots."
    - "{player} sends {other} to the line."
    - "{other} draws contact and will shoot {shots}."
    - "{player} catches {other} on the arm."
fouled_on_a_three:
  at: foul
  when: {detail: shooting, and_one: false, shots: 3}
  weight: 40
  say: ["{player} fouls {other} on a three!", "Three shots for {other}. A bad foul by {player}."]
and_one:
  at: foul
  when: {and_one: true}
  weight: 100
  big: true
  say: ["And one! {player} fouled him.", "The basket counts, and a foul on {player}!", "{other} scores through {player}'s foul!"]
offensive:
  at: foul
  when: {detail: offensive}
  weight: 100
  say: ["Offensive foul on {player}.", "{other} stands his ground. Charge on {player}.", "{player} barges into {other}: turnover."]
loose_ball:
  at: foul
  when: {detail: loose_ball}
  weight: 20
  say: ["A loose-ball foul on {player}.", "{player} goes over {other}'s back."]
intentional:
  at: foul
  when: {detail: intentional}
  weight: 20
  say:
    - "{player} fouls {other} on purpose."
    - "{player} wraps up {other} at once."
    - "{player} stops the clock with a foul."
    - A deliberate foul by {player}.
flagrant:
  at: foul
  when: {detail: flagrant}
  weight: 2000
  big: true
  say: ["That's a flagrant foul on {player}!", "{player} goes too far. Flagrant foul!"]
technical:
  at: foul
  when: {detail: technical}
  weight: 2000
  say: ["Technical foul on {player}.", "A technical against the {team}."]
foul_trouble:
  at: foul
  when: {fouls_left: 1, detail: [personal, shooting, loose_ball, offensive, intentional]}
  weight: 30
  big: true
  say: ["That's the {fouls_th} foul on {player}.", "{player} is one foul from the bench for good."]
early_trouble:
  at: foul
  when: {fouls: {min: 3}, period: {max: 2}, detail: [personal, shooting, loose_ball]}
  weight: 20
  say: ["Already {fouls} fouls on {player}.", "Early trouble: {player} has {fouls} fouls."]
his_fouls:
  at: foul
  when: {detail: [personal, shooting, loose_ball, offensive, intentional]}
  note: ["Foul number {fouls} on {player}", "{player}'s {fouls_th} personal"]
his_fouls_in_short:
  at: foul
  when: {detail: [personal, shooting, loose_ball, offensive, intentional], named_player: true, named_other: false}
  note: ["His {fouls_th} foul"]
penalty:
  at: foul
  when: {penalty: true, shots: 0, detail: [personal, loose_ball]}
  weight: 10
  note: ["The {team} have no more fouls to give", "The next one means free throws"]

# Said after the last shot of a trip: under the foul, unless there is a headline for it.
any_trip:
  at: free_throws
  weight: 0.2
  note:
    - "{player} makes {hits} of {shots}"
    - "{hits} of {shots} for {player}"
    - "{player} goes {hits} for {shots}"
    - "{player} is {hits} of {shots} on that trip"
    - "{hits} from {shots} at the line for {player}"
    - "At the line, {player}: {hits} of {shots}"
    - "Free throws, {player}: {hits} of {shots}"
    - "{player} hits {hits} of his {shots}"
    - "{player} shoots {hits} for {shots} at the stripe"
    - "{player} gets {hits} out of {shots}"
    - "{player} comes away with {hits} from {shots}"
both:
  at: free_throws
  when: {shots: 2, hits: 2}
  weight: 8
  note: ["{player} makes both", "Two for two from {player}", "{player} sinks the pair", "Both good from {player}"]
split:
  at: free_throws
  when: {shots: 2, hits: 1}
  weight: 8
  note: ["{player} splits the pair", "One of two for {player}", "{player} leaves one at the line"]
neither:
  at: free_throws
  when: {shots: 2, hits: 0}
  weight: 8
  note: ["{player} misses both", "An empty trip for {player}"]
single:
  at: free_throws
  when: {shots: 1, hits: 1}
  weight: 8
  note: ["{player} adds the free throw", "The free throw is good from {player}"]
single_missed:
  at: free_throws
  when: {shots: 1, hits: 0}
  weight: 8
  note: ["{player} misses the free throw", "No extra point for {player}"]
all_three:
  at: free_throws
  when: {shots: 3, hits: 3}
  weight: 8
  note: ["{player} makes all three"]
clutch_pair:
  at: free_throws
  when: {clutch: true, seconds: {max: 30}, shots: 2, hits: 2}
  big: true
  say: ["{player} holds his nerve at the line.", "No nerves from {player}."]
clutch_missed:
  at: free_throws
  when: {clutch: true, seconds: {max: 30}, shots: 2, hits: {max: 1}, lead: {min: 0, max: 3}}
  big: true
  say: ["{player} leaves the door open!", "The pressure tells on {player}!"]

fouled_out:
  at: dismissal
  when: {detail: fouled_out}
  big: true
  say: ["{player} has fouled out.", "That's the end of {player}'s night.", "{player} is out with {fouls} fouls."]
ejected:
  at: dismissal
  when: {detail: ejected}
  big: true
  say: ["{player} is ejected!", "{player} is thrown out of the game!"]
his_night:
  at: dismissal
  when: {points: {min: 2}}
  note: ["He leaves with {points} points"]
