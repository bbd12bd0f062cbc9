# What the coaches do. The keys are explained in scoring.yaml.

any_timeout:
  at: timeout
  when: {detail: none}
  say:
    - Timeout, {team}.
    - "{coach} calls timeout."
    - The {team} want to talk it over.
    - "{coach} gathers the {team}."
    - "{coach} has something to say. Timeout."
    - The {team} take a timeout.
stop_the_run:
  at: timeout
  when: {own_run: false, detail: none}
  weight: 20
  say: ["{coach} has seen enough. Timeout.", "Timeout, {team}, to stop a run of {run_for}–{run_against}."]
late_timeout:
  at: timeout
  when: {clutch: true, seconds: {min: 2, max: 59}, detail: none}
  weight: 20
  say: ["Timeout, {team}, with {seconds} seconds left.", "{coach} reaches for the board. Timeout."]
mandatory:
  at: timeout
  when: {detail: mandatory}
  say: ["A scheduled timeout, charged to the {team}.", "Time for a mandatory timeout.", "Both teams get a breather."]
timeouts_left:
  at: timeout
  when: {timeouts: {min: 1}}
  note: ["The {team} have {timeouts} left", "{timeouts} remaining for the {team}"]
last_timeout:
  at: timeout
  when: {timeouts: 0}
  note: ["The {team} have none left"]

# {player} comes on for {other}.
any_substitution:
  at: substitution
  say:
    - "{player} in for {other}."
    - "{player} replaces {other}."
    - "{coach} sends on {player} for {other}."
    - "{other} sits, {player} comes in."
    - "{player} checks in for {other}."
    - "{other} makes way for {player}."
    - "A change for the {team}: {player} for {other}."
    - "{player} takes over from {other}."
    - The {team} bring on {player}.
    - Here comes {player}.
    - "{coach} turns to {player}."
    - "{player} is on for the {team}."
tired:
  at: substitution
  when: {other_energy: {max: 50}, margin: {max: 15}}
  weight: 2
  say: ["{other} needs a rest. {player} is on.", "Fresh legs: {player} for {other}."]
protected:
  at: substitution
  when: {other_fouls: {min: 3}, other_fouls_left: {min: 1, max: 2}}
  weight: 2
  say: ["{other} sits with {other_fouls} fouls; {player} is on."]
garbage_time:
  at: substitution
  when: {last_period: true, seconds: {max: 240}, margin: {min: 16}, starter: false}
  weight: 30
  say: ["This one is decided, and {player} gets some minutes.", "{coach} goes to his bench: {player} for {other}."]
starter_back:
  at: substitution
  when: {starter: true}
  say: ["{player} is back, for {other}.", "{player} returns for the {team}."]
good_shift:
  at: substitution
  when: {changes: 1, other_points: {min: 12}}
  note: ["{other} has {other_points} points so far", "{other_points} points from {other}"]
more_changes:
  at: substitution
  when: {changes: {min: 2}}
  note:
    - "Also on: {others}"
    - "With him: {others}"
    - "On as well: {others}"
    - Joined by {others}
    - "Coming in too: {others}"
    - Along with {others}
    - "Also in: {others}"
    - Followed by {others}

injury:
  at: injury
  big: true
  say: ["{player} is hurt.", "{player} is down, and it looks painful.", "An injury to {player}."]
  note: ["A blow for the {team}", "{coach} will have to do without him"]

# Orders. The biggest change takes a headline and the next a second line. {option} is the label in
# tactics.yaml, so the general lines also cover the options that a mod adds.
any_orders:
  at: orders
  weight: 0.001
  say:
    - "{coach} changes the plan."
    - New orders from {coach}.
    - The {team} adjust.
    - "{coach} tries something else."
    - A tweak from the {team} bench.
    - "{coach} is up and giving instructions."
    - The {team} change their approach.
    - "{coach} makes an adjustment."
    - Fresh instructions for the {team}.
    - "{coach} signals a change."
    - The {team} have new orders.

defence:
  at: orders
  when: {change: defence}
  weight: 0.1
  say: ["The {team} change defence: {option}.", "A new defence from {coach}: {option}.", "{coach} calls a different defence: {option}."]
  note: ["Defence: {option}", "The defence is now {option}"]
man:
  at: orders
  when: {change: defence, order: man}
  weight: 9
  say: ["The {team} go man-to-man.", "{coach} switches to man-to-man."]
zone_2_3:
  at: orders
  when: {change: defence, order: zone_2_3}
  weight: 9
  say: ["The {team} drop back into a 2-3 zone.", "{coach} packs the paint with a 2-3 zone."]
zone_3_2:
  at: orders
  when: {change: defence, order: zone_3_2}
  weight: 9
  say: ["The {team} show a 3-2 zone.", "{coach} guards the arc with a 3-2 zone."]
box_and_one:
  at: orders
  when: {change: defence, order: box_and_one}
  weight: 9
  say: ["The {team} go box-and-one on {other}.", "A box-and-one from {coach}."]
press:
  at: orders
  when: {change: defence, order: press}
  weight: 9
  say: ["The {team} pick up full court.", "Here comes the press from {coach}."]

foul_orders:
  at: orders
  when: {change: fouls}
  weight: 0.1
  say: ["New foul orders for the {team}: {option}."]
  note: ["Foul orders: {option}"]
foul_at_once:
  at: orders
  when: {change: fouls, order: at_once}
  weight: 9
  say:
    - "{coach} tells the {team} to foul."
    - The {team} will foul to stop the clock.
    - Foul them, says {coach}.
    - The {team} have to foul.
  note: [They will foul at once]
stop_fouling:
  at: orders
  when: {change: fouls, order: none}
  weight: 9
  say:
    - "{coach} calls off the fouling."
    - No more deliberate fouls from the {team}.
    - The {team} will defend it straight.
    - No fouls now, says {coach}.
  note: [No more fouling on purpose]

attention:
  at: orders
  when: {change: attention}
  weight: 0.1
  say: ["The {team} change their plan for {other}: {option}."]
  note: ["Plan for {other}: {option}"]
double:
  at: orders
  when: {change: attention, order: double}
  weight: 9
  say: ["The {team} will double {other}.", "{coach} sends a second man at {other}."]
  note: ["They will double {other}"]
deny:
  at: orders
  when: {change: attention, order: deny}
  weight: 9
  say: ["The {team} will deny {other} the ball.", "{coach} wants the ball kept from {other}."]
  note: ["They will deny {other}"]
sag:
  at: orders
  when: {change: attention, order: sag}
  weight: 9
  say: ["The {team} sag off {other}.", "{coach} dares {other} to shoot."]
  note: ["They will sag off {other}"]
no_attention:
  at: orders
  when: {change: attention, order: none}
  weight: 9
  say: ["The {team} drop the special treatment.", "The {team} will guard everyone alike."]
  note: [No more special treatment]

set:
  at: orders
  when: {change: set}
  say: ["{coach} calls a new set: {option}.", "The {team} change their attack: {option}.", "A new look on offence for the {team}: {option}."]
  note: ["On offence: {option}", "New set: {option}"]
pace:
  at: orders
  when: {change: pace}
  weight: 0.1
  say: ["The {team} change pace: {option}.", "A new tempo from {coach}: {option}."]
  note: ["Pace: {option}", "Tempo: {option}"]
faster:
  at: orders
  when: {change: pace, order: fast}
  weight: 9
  say: ["{coach} wants the {team} to run.", "The {team} speed things up."]
  note: [They will push the pace]
slower:
  at: orders
  when: {change: pace, order: slow}
  weight: 9
  say: ["{coach} slows it down.", "The {team} take the air out of the ball."]
  note: [They will slow it down]
even_pace:
  at: orders
  when: {change: pace, order: normal}
  weight: 9
  say: ["The {team} return to a normal pace."]
boards:
  at: orders
  when: {change: boards}
  weight: 0.1
  say: ["New orders after a shot for the {team}: {option}."]
  note: ["After a shot: {option}"]
crash:
  at: orders
  when: {change: boards, order: crash}
  weight: 9
  say: ["The {team} will crash the boards.", "{coach} sends everyone to the glass."]
  note: [They will crash the boards]
get_back:
  at: orders
  when: {change: boards, order: get_back}
  weight: 9
  say: ["{coach} wants the {team} back after every shot.", "The {team} give up the glass to get back."]
  note: [They will get back after shots]

play:
  at: orders
  when: {change: play}
  say: ["{coach} draws up a play for {player}.", "The {team} will look for {player}."]
  note: ["The play is for {player}"]
play_for_three:
  at: orders
  when: {change: play, order: three}
  say: ["The {team} are going for a three.", "{coach} calls for a three."]
  note: [They want a three]
play_for_two:
  at: orders
  when: {change: play, order: two}
  say: ["The {team} will go for two."]
use_the_clock:
  at: orders
  when: {change: play, order: last}
  say: ["The {team} will run the clock down."]
last_shot:
  at: orders
  when: {change: play, order: last, seconds: {max: 30}}
  say: ["{coach} wants one late shot."]
quick_shot:
  at: orders
  when: {change: play, order: quick}
  say: ["{coach} wants a quick shot.", "The {team} have to hurry."]
foul_him:
  at: orders
  when: {change: play, order: foul}
  say: ["The {team} mean to foul {other}."]
miss_it:
  at: orders
  when: {change: play, order: miss}
  say: ["{coach} wants the free throw missed."]

match_up:
  at: orders
  when: {change: match_ups}
  say: ["{player} picks up {other}.", "{coach} puts {player} on {other}.", "A new match-up: {player} on {other}."]
  note: ["{player} takes {other}", "{player} now marks {other}"]
leader:
  at: orders
  when: {change: leaders}
  say: ["The {team} will play through {player}.", "{coach} hands the keys to {player}.", "More of the ball for {player}, says {coach}."]
  note: ["{player} leads the attack", "More touches for {player}"]
role:
  at: orders
  when: {change: roles}
  weight: 0.1
  say: ["A new role for {player}: {option}.", "{coach} changes {player}'s role: {option}."]
  note: ["{player}'s role: {option}", "New role for {player}: {option}"]
green_light:
  at: orders
  when: {change: roles, order: three}
  weight: 9
  say: ["{player} has the green light from three.", "{coach} tells {player} to hunt threes."]
  note: ["{player} will look for threes"]
attack_the_rim:
  at: orders
  when: {change: roles, order: drive}
  weight: 9
  say: ["{coach} tells {player} to attack the rim.", "{player} is told to drive."]
  note: ["{player} will drive"]
go_inside:
  at: orders
  when: {change: roles, order: inside}
  weight: 9
  say: ["{coach} sends {player} inside.", "{player} is told to work in the post."]
  note: ["{player} goes inside"]
mid_range:
  at: orders
  when: {change: roles, order: two}
  weight: 9
  say: ["{coach} wants mid-range shots from {player}."]
jump_shots:
  at: orders
  when: {change: roles, order: any_shot}
  weight: 9
  say: ["{player} is told to look for his jumper."]
free_hand:
  at: orders
  when: {change: roles, order: any}
  weight: 9
  say: ["{coach} gives {player} a free hand."]
pass_first:
  at: orders
  when: {change: roles, order: none}
  weight: 9
  say: ["{coach} tells {player} to pass first.", "{player} is to leave the shooting to others."]
  note: ["{player} will pass first"]
intensity:
  at: orders
  when: {change: intensity}
  weight: 0.1
  say: ["{coach} changes how {player} defends: {option}."]
  note: ["{player}'s defence: {option}"]
harder:
  at: orders
  when: {change: intensity, order: hard}
  weight: 9
  say: ["{coach} wants more pressure from {player}.", "{player} is told to defend hard."]
  note: ["{player} will defend hard"]
softer:
  at: orders
  when: {change: intensity, order: low}
  weight: 9
  say: ["{player} is told to ease off on defence.", "{coach} tells {player} to save himself."]
  note: ["{player} eases off"]
honest:
  at: orders
  when: {change: intensity, order: normal}
  weight: 9
  say: ["{player} goes back to normal defence.", "{coach} asks {player} for honest defence."]
  note: ["{player} will defend as normal"]
