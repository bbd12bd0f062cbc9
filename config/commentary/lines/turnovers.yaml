# Steals and other lost balls. The keys are explained in scoring.yaml.

# {player} lost it and {other} took it.
any_steal:
  at: steal
  say:
    - "{other} steals it."
    - "{other} takes it away."
    - A steal for {other}.
    - "{player} gives it up to {other}."
    - "{other} comes up with the ball."
    - "{other} forces the turnover."
    - "{player} loses it, and {other} has it."
    - Good hands by {other}.
    - "{other} wins it for the {opponent}."
    - Turned over! {other} has it.
    - "{other} pounces for the steal."
interception:
  at: steal
  when: {detail: bad_pass}
  weight: 3
  say:
    - "{other} picks off the pass."
    - "{other} reads {player} and intercepts."
    - "{player} throws it straight to {other}."
    - "{other} jumps the passing lane."
strip:
  at: steal
  when: {detail: lost_ball}
  weight: 3
  say:
    - "{other} strips {player}."
    - "{other} picks {player}'s pocket."
    - "{other} pokes it away from {player}."
press_steal:
  at: steal
  when: {defence: press}
  weight: 2
  say: ["The pressure tells: {other} steals it.", "{other} gets one for the press."]
clutch_steal:
  at: steal
  when: {clutch: true}
  weight: 30
  big: true
  say: ["Stolen by {other}! What a time for it.", "{other} comes up with a huge steal!"]
many_steals:
  at: steal
  when: {other_steals: {min: 2}}
  weight: 3
  note: ["His {other_steals_th} steal", "{other_steals} steals for {other}"]
careless:
  at: steal
  when: {turnovers: {min: 3}}
  weight: 2
  note: ["{player}'s {turnovers_th} turnover"]
careless_team:
  at: steal
  when: {team_turnovers: {min: 8}}
  note: ["{team_turnovers} turnovers by the {team}"]

any_turnover:
  at: turnover
  weight: 0.1
  say:
    - The {team} turn it over.
    - A wasted possession for the {team}.
    - The {team} give it away.
    - The ball goes over to the {opponent}.
    - An empty trip for the {team}.
    - Turnover, {team}.
    - The {team} lose the ball.
    - The {opponent} get it back.
    - Nothing comes of that for the {team}.
    - The {team} hand it over.
    - A gift for the {opponent}.
thrown_away:
  at: turnover
  when: {detail: bad_pass}
  weight: 5
  say: ["{player} throws it away.", "{player}'s pass finds nobody.", "A wild pass from {player}."]
fumbled:
  at: turnover
  when: {detail: lost_ball}
  weight: 5
  say: ["{player} fumbles it away.", "{player} loses the handle."]
out_of_bounds:
  at: turnover
  when: {detail: out_of_bounds}
  weight: 5
  say: ["{player} loses it out of bounds.", "Out of bounds, off {player}.", "It's out, last touched by {player}."]
travel:
  at: turnover
  when: {detail: travel}
  weight: 5
  say: ["{player} is called for travelling.", "Too many steps from {player}.", "{player} shuffles his feet. Travel."]
three_seconds:
  at: turnover
  when: {detail: three_seconds}
  weight: 5
  say: ["Three seconds on {player}.", "{player} stays too long in the lane."]
backcourt:
  at: turnover
  when: {detail: backcourt}
  weight: 5
  say: ["A backcourt violation by the {team}.", "The half-way line catches out the {team}."]
shot_clock:
  at: turnover
  when: {detail: shot_clock}
  weight: 5
  say:
    - The shot clock runs out on the {team}.
    - "Fine defence by the {opponent}: shot-clock violation."
held_ball:
  at: turnover
  when: {detail: held_ball}
  weight: 5
  say: ["A held ball, and it goes to the {opponent}.", "{player} is tied up and loses possession."]
his_turnovers:
  at: turnover
  when: {turnovers: {min: 2}, named_player: true}
  weight: 2
  note: ["His {turnovers_th} turnover"]
many_turnovers:
  at: turnover
  when: {turnovers: {min: 3}}
  note: ["{player} has lost it {turnovers} times"]
their_turnovers:
  at: turnover
  when: {team_turnovers: {min: 5}}
  note: ["The {team_turnovers_th} turnover by the {team}"]
