# Each group is several ways of saying one thing.
#
#   at      the moment it is for
#   when    facts that must all hold: a value, a list of values, or {min: , max: }
#   weight  its chance against the other groups that hold (1 if left out)
#   big     true sets the headline in bold
#   say     headlines
#   note    second lines
#
# A fact in braces is filled in; add _th for "fifth" instead of "5". A line that names a fact
# which is missing, such as {other} when nobody assisted, is passed over. No line is used again
# within ten, so a moment that comes often needs at least eleven that always hold. The moments and
# facts are listed in docs/broadcast.md. Put a line in quotes if it starts with a brace.

any_two:
  at: basket
  when: {value: 2}
  weight: 0.2
  say: &plain
    - "{player} scores."
    - "{player} gets it to go."
    - That one is good from {player}.
    - "{player} puts it in."
    - Count it for {player}.
    - "{player} converts."
    - "{player} finds the net."
    - A basket for {player}.
    - "{player} makes no mistake."
    - "{player} gets it to drop."
    - "{player} adds {value}."
    - It goes down for {player}.
any_basket:                       # the last resort, since a three should be called a three
  at: basket
  weight: 0.0001
  say: *plain

three:
  at: basket
  when: {value: 3}
  weight: 3
  say:
    - "{player} for three… good!"
    - "{player} buries the three."
    - "{player} knocks down a triple."
    - Nothing but net for {player}. Three!
    - "{player} lets it fly, and it's in."
    - "{player} connects from outside."
    - Three more for {player}.
    - "{other} finds {player} for three."
corner_three:
  at: basket
  when: {value: 3, place: corner}
  weight: 6
  say:
    - "{player} from the corner. Got it!"
    - The corner three drops for {player}.
    - "{player} makes them pay from the corner."
    - "{other} to {player} in the corner: three."
wing_three:
  at: basket
  when: {value: 3, place: wing}
  weight: 3
  say:
    - "{player} drills a three from the wing."
    - From the wing, {player}. Yes!
    - "{player} lines it up on the wing and hits."
top_three:
  at: basket
  when: {value: 3, place: top}
  weight: 4
  say:
    - "{player} hits from the top of the arc."
    - Straight on for {player}, and it's three.
deep_three:
  at: basket
  when: {value: {min: 3}, place: deep}
  weight: 15
  big: true
  say:
    - "{player} from way out. Bang!"
    - "{player} hits from {distance} metres!"
    - Is that in range? It is for {player}!
kick_out_three:
  at: basket
  when: {value: 3, set_up: kick_out}
  weight: 5
  say:
    - "{other} kicks it out, {player} hits the three."
    - Inside, outside, and {player} cashes in.
three_against_zone:
  at: basket
  when: {value: 3, defence: [zone_2_3, zone_3_2], on_break: false}
  weight: 4
  say:
    - "{player} shoots over the zone. Three!"
    - "That's how to beat a zone: {player} for three."
many_threes:
  at: basket
  when: {value: 3, threes: {min: 4}}
  weight: 25
  big: true
  say:
    - "{player} again! His {threes_th} three."
    - That's {threes} threes for {player}!
    - Somebody find {player}! Three number {threes}.
four:
  at: basket
  when: {value: 4}
  weight: 60
  big: true
  say:
    - "{player} from four-point land!"
    - That's worth four from {player}!
    - "{player} steps back a long way. Four!"
heave:
  at: basket
  when: {shown: heave}
  weight: 5000
  big: true
  say:
    - "{player} heaves it… and it goes in!"
    - From {distance} metres! Unbelievable, {player}!

jumper:
  at: basket
  when: {value: 2, shown: jump_shot}
  weight: 3
  say:
    - "{player} sinks the jumper."
    - A smooth jump shot from {player}.
    - "{player} rises and hits."
    - "{player} is good from {distance} metres."
pull_up:
  at: basket
  when: {set_up: pull_up}
  weight: 3
  say:
    - "{player} pulls up and knocks it down."
    - "{player} stops, pops and scores."
    - Off the dribble, {player}. Good.
elbow:
  at: basket
  when: {place: elbow, shown: jump_shot}
  weight: 6
  say: ["{player} hits from the elbow.", "The elbow jumper falls for {player}."]
baseline:
  at: basket
  when: {place: baseline, shown: jump_shot}
  weight: 6
  say: ["{player} scores from the baseline.", "A soft baseline jumper by {player}."]
off_screen:
  at: basket
  when: {set_up: off_screen, shown: jump_shot}
  weight: 6
  say: ["{player} curls off the screen and hits.", "The screen frees {player}, and he buries it."]
pick_and_pop:
  at: basket
  when: {set_up: pop}
  weight: 10
  say: ["Pick and pop, and {player} hits.", "{player} pops out and knocks it down."]
floater:
  at: basket
  when: {shown: floater}
  weight: 8
  say:
    - "{player} floats it in."
    - A teardrop from {player}.
    - "{player} with the runner. Soft touch."
    - The floater drops for {player}.
hook:
  at: basket
  when: {shown: hook}
  weight: 8
  say:
    - "{player} drops in the hook."
    - A jump hook from {player}. Good.
    - "{player} turns and hooks it home."
    - Footwork, then the hook. Two for {player}.

lay_up:
  at: basket
  when: {shown: lay_up}
  weight: 3
  say:
    - "{player} lays it in."
    - "{player} finishes at the rim."
    - Up and in by {player}.
    - "{player} scoops it home."
    - "{player} with the finger roll."
    - "{other} sets up {player} for the lay-up."
driving_lay_up:
  at: basket
  when: {shown: lay_up, set_up: drive}
  weight: 4
  say:
    - "{player} drives and scores."
    - "{player} gets all the way to the basket."
    - "{player} slices through for the lay-up."
    - Nobody stops {player} on the drive.
cut:
  at: basket
  when: {set_up: cut}
  weight: 8
  say:
    - "{player} cuts in and finishes."
    - "{other} spots the cutter, and {player} scores."
    - They lost {player} on the cut.
roll:
  at: basket
  when: {set_up: roll}
  weight: 10
  say:
    - "{player} rolls to the rim and finishes."
    - "Pick and roll: {other} to {player}."
    - A pocket pass, and {player} does the rest.
post:
  at: basket
  when: {set_up: post_up}
  weight: 4
  say: ["{player} goes to work inside and scores.", "{player} backs his way to two points."]
dunk:
  at: basket
  when: {shown: dunk}
  weight: 25
  big: true
  say:
    - "{player} throws it down!"
    - "{player} with the slam!"
    - "{player} hammers it home!"
    - Look out below! {player} dunks it.
    - "{player} rocks the rim!"
    - "{other} to {player} for the jam!"
alley_oop:
  at: basket
  when: {set_up: lob}
  weight: 80
  big: true
  say: ["Up top to {player}. Alley-oop!", "{other} lobs it and {player} finishes!"]
tip_in:
  at: basket
  when: {shown: tip_in}
  weight: 60
  say:
    - "{player} tips it in."
    - "{player} gets a hand to it, and it drops."
    - Tapped home by {player}.
put_back:
  at: basket
  when: {put_back: true}
  weight: 15
  say:
    - "{player} puts it straight back."
    - "{player} cleans up the mess."
    - A second chance, and {player} takes it.
fast_break:
  at: basket
  when: {on_break: true, value: 2}
  weight: 12
  say:
    - "{player} finishes the break."
    - "{player} scores before the defence is set."
    - Out in transition, and {player} converts.
    - The {team} run, and {player} scores.
break_three:
  at: basket
  when: {on_break: true, value: 3}
  weight: 12
  say: ["{player} hits a three on the break!", "No waiting for {player}: a transition three."]
beats_the_clock:
  at: basket
  when: {shot_clock: {max: 2}}
  weight: 20
  say: ["{player} beats the shot clock!", "Just in time from {player}."]

too_tall:
  at: basket
  when: {height_edge: {min: 12}, place: [rim, paint], put_back: false}
  weight: 14
  say:
    - "{player} is too big for {marker}."
    - "A mismatch: {player} scores over {marker}."
too_quick:
  at: basket
  when: {height_edge: {max: -12}, set_up: drive}
  weight: 14
  say:
    - "{player} leaves the bigger {marker} behind."
    - "{marker} can't stay with {player}."
hot_hand:
  at: basket
  when: {streak: {min: 4}}
  weight: 25
  big: true
  say:
    - "{player} can't miss! {streak} in a row."
    - "{player} is on fire!"
    - Keep feeding {player}. That's {streak} straight.

levels_it:
  at: basket
  when: {lead: 0, team_points: {min: 20}}
  weight: 8
  say: ["{player} levels it.", "{player} ties it at {team_points}.", "All square, thanks to {player}."]
takes_the_lead:
  at: basket
  when: {lead: {min: 1}, lead_before: {max: -1}, team_points: {min: 20}}
  weight: 8
  say: ["{player} puts the {team} in front.", "{player} takes the lead for the {team}."]
comeback:
  at: basket
  when: {lead: {min: 1}, lead_before: {max: 0}, deficit: {min: 14}}
  weight: 60
  big: true
  say:
    - Once {deficit} down, the {team} lead through {player}!
    - "{player} completes the comeback!"
clutch_lead:
  at: basket
  when: {clutch: true, lead: {min: 1}, lead_before: {max: 0}}
  weight: 300
  big: true
  say:
    - "{player} for the lead… yes!"
    - What a time for it! {player} puts them ahead.
    - Nerves of steel from {player}! The {team} lead.
    - "{player} delivers, and the {team} are on top!"
clutch_tie:
  at: basket
  when: {clutch: true, lead: 0}
  weight: 300
  big: true
  say: ["{player} ties it up!", "We are level! {player} would not be denied.", "{player} answers! Tie game."]
clutch_closer:
  at: basket
  when: {clutch: true, lead: {min: -4, max: -1}}
  weight: 60
  big: true
  say: ["{player} keeps the {team} alive!", "{player} cuts it to {margin}!"]
dagger:
  at: basket
  when: {clutch: true, lead: {min: 5}, seconds: {max: 60}}
  weight: 200
  big: true
  say: ["That could be the dagger from {player}!", "A huge basket by {player}!"]
buzzer:
  at: basket
  when: {seconds: {max: 1}}
  weight: 400
  big: true
  say: ["{player} at the buzzer!", "{player} gets it off in time, and it's good!"]
last_gasp_lead:
  at: basket
  when: {last_period: true, seconds: {max: 3}, lead: {min: 1}, lead_before: {max: 0}}
  weight: 50000
  big: true
  say: ["{player} for the match… IT'S IN!", "At the death, {player}! The {team} lead!"]

# Second lines; the score stands before them.
assist:
  at: basket
  when: {named_other: false}
  weight: 3
  note:
    - Assist by {other}
    - Set up by {other}
    - "{other} with the pass"
    - Fed by {other}
many_assists:
  at: basket
  when: {other_assists: {min: 5}}
  weight: 8
  note: ["{other}'s {other_assists_th} assist", "{other} is up to {other_assists} assists"]
his_points:
  at: basket
  when: {points: {min: 10}}
  weight: 3
  note:
    - "{player} has {points}"
    - "{points} points for {player}"
    - "{player} is {made} of {attempts} from the field"
first_basket:
  at: basket
  when: {made: 1, attempts: {min: 4}}
  weight: 10
  note: ["His first basket in {attempts} tries"]
milestone:
  at: basket
  when: {milestone: {min: 20}}
  weight: 60
  note: ["{player} reaches {points} points", "A {milestone}-point night for {player}"]
scoring_double:
  at: basket
  when: {doubles: 2}
  weight: 100
  note: ["That gives {player} a double-double"]
scoring_triple:
  at: basket
  when: {doubles: 3}
  weight: 1000
  note: ["That gives {player} a triple-double"]
run:
  at: basket
  when: {own_run: true}
  weight: 30
  note:
    - "{team} on a run of {run_for}–{run_against}"
    - The run is {run_for}–{run_against}
    - "{run_for}–{run_against} in this spell for the {team}"
unanswered:
  at: basket
  when: {own_run: true, run_against: 0}
  weight: 30
  note: ["{run_for} unanswered points", "{run_for} in a row for the {team}"]
biggest_lead:
  at: basket
  when: {biggest_lead: true, lead: {min: 10}}
  weight: 6
  note: ["The {team} have not led by more", "The lead is out to {lead}"]
closing_in:
  at: basket
  when: {lead: {min: -6, max: -1}, deficit: {min: 12}, overtime: 0}
  weight: 10
  note: ["Down {deficit} earlier, now within {margin}"]
see_saw:
  at: basket
  when: {lead: {min: 1}, lead_before: {max: -1}, lead_changes: {min: 6}}
  weight: 20
  note: ["The {lead_changes_th} lead change"]
off_turnover:
  at: basket
  when: {off_turnover: true}
  weight: 2
  note: [The turnover is punished, Points off the turnover]
raining_threes:
  at: basket
  when: {value: 3, team_threes: {min: 12}}
  weight: 5
  note: ["{team_threes} threes for the {team}"]
time_left:
  at: basket
  when: {clutch: true, seconds: {min: 2, max: 59}}
  weight: 80
  note: ["{seconds} seconds left", "{seconds} seconds to play"]
