# The orders a coach can give. Add an option to any group and the engine, the genetic coach and
# the timeout screen all take it up.
#
#   attack    factors on `state.outcome` weights of states.yaml while this team has the ball
#             (for a role: while this player has it); `*` stands for any text
#   defence   the same while the other team has it (for an intensity: while his man has it)
#   picks     factors on the player's chance of being chosen by a rule of picks.yaml
#   seconds   factor on how long the team's actions take
#   effort    extra share of energy burnt

defaults: {pace: normal, boards: get_back, defence: man, fouls: none, set: motion,
           attention: none, shot: any, timing: any, role: any, intensity: normal}

pace:
  slow:
    label: Slow
    about: Fewer possessions, fewer turnovers and fresher legs, but few breaks and more late shots.
    seconds: 1.12
    effort: -0.07
    attack: {open_floor.fast_break: 0.6, "*.push": 0.55, "*.intercepted": 0.95, "*.thrown_away": 0.95}
  normal: {label: Normal, about: Run when the chance is there.}
  fast:
    label: Fast
    about: More breaks and earlier shots, but more turnovers, and legs tire sooner.
    seconds: 0.90
    effort: 0.10
    attack: {open_floor.fast_break: 1.6, "*.push": 1.6, "*.intercepted": 1.05, "*.thrown_away": 1.05}

boards:
  crash:
    label: Crash the boards
    about: More offensive rebounds, but the other team gets away on the break.
    effort: 0.04
    attack: {"*rebound.attack*": 1.22, rebound.over_the_back: 1.3}
    defence: {open_floor.fast_break: 2.25, open_floor.push: 1.3}
  get_back: {label: Get back, about: "Few breaks against you, and few second chances for you."}

defence:                          # marking: who has a marker of his own (man, zone or target)
  man: {label: Man, about: "Each marks his own man: no soft spot, but a bad match-up shows."}
  zone_2_3:
    label: 2-3
    about: Protects the paint, hides a weak marker and saves legs; gives up threes and rebounds.
    marking: zone
    effort: -0.12
    defence: {pick_score_attempt.three: 1.2, pick_score_attempt.drive: 0.85, drive.to_the_rim: 0.8,
              three_point_shot.make: 1.16, lay_up.make: 0.84, finish.make: 0.8, floater.make: 0.88,
              hook_shot.make: 0.76, pick_and_roll.roll: 0.5, pick_and_roll.contained: 1.4, "*.fouled": 0.9, "*rebound.attack*": 1.16,
              incident.camps_in_the_lane: 1.5}
  zone_3_2:
    label: 3-2
    about: Crowds the arc and saves legs; gives up the paint, the baseline and rebounds.
    marking: zone
    effort: -0.07
    defence: {pick_score_attempt.three: 0.9, three_point_shot.make: 0.79, pass.cutter: 1.25,
              pass.post_entry: 1.3, lay_up.make: 1.27, finish.make: 1.27, floater.make: 1.2,
              hook_shot.make: 1.25, two_point_shot.make: 1.12, "*rebound.attack*": 1.2}
  box_and_one:
    label: Box-1
    about: One man chases their star and four play zone; the star's team-mates get open shots.
    marking: target
    picks: {swing: 0.6, shooter: 0.6, ball_handler: 0.7, post: 0.7}
    defence: {three_point_shot.make: 1.02, two_point_shot.make: 1.02, drive.to_the_rim: 0.9,
              "*rebound.attack*": 1.1}
  press:
    label: Press
    about: Forces turnovers from weak ball handlers; tiring, foul-prone, and easy to score on once beaten.
    effort: 0.18
    defence: {bring_up.trapped: 24, bring_up.eight_seconds: 20, bring_up.bumped: 3,
              bring_up.beats_the_press: 30, after_rebound.intercepted: 2}

fouls:
  none: {label: None, about: Defend without fouling on purpose.}
  at_once:
    label: Foul at once
    about: Stops the clock, and gives away free throws once you are in the penalty.
    foul_at_once: true

set:                              # formation: spots.yaml, smallest player first; `-` is the far side
  motion:
    label: Motion
    about: A little of everything.
    formation: [top, -wing, corner, -corner, elbow]
  horns:
    label: Horns
    about: Two big men at the elbows give hand-offs, rolls and pops, but less room to drive.
    formation: [top, corner, -corner, elbow, -elbow]
    attack: {half_court.hand_off: 1.8, half_court.ball_screen: 1.2, pick_and_roll.pop: 1.6,
             pick_score_attempt.two: 1.15, drive.to_the_rim: 0.87}
  five_out:
    label: Five out
    about: Room to drive and kick; no post play, and fewer offensive rebounds.
    formation: [top, wing, -corner, corner, -wing]
    attack: {drive.to_the_rim: 1.55, drive.kick_out: 1.25, pass.post_entry: 0.3,
             pick_score_attempt.inside: 0.5, "*rebound.attack*": 0.9}
  high_pick_and_roll:
    label: High pick-and-roll
    about: Puts the ball in your best handler's hands; the others see less of it.
    formation: [top, wing, -corner, corner, -elbow]
    attack: {half_court.ball_screen: 2.0, pass.off_screen: 0.6, pass.cutter: 0.6,
             pick_and_roll.contained: 1.3, pick_and_roll.intercepted: 1.75}
  low_post:
    label: Low post
    about: Feeds the big man and keeps him near the rebounds; slow, and the lane is crowded.
    formation: [top, wing, -wing, -corner, block]
    attack: {pass.post_entry: 3.5, pick_score_attempt.inside: 1.5, half_court.ball_screen: 0.7,
             drive.to_the_rim: 0.78, "*rebound.attack*": 1.06}
  overload:
    label: Overload
    about: Quick passes on one side find shooters against a zone; few screens or drives.
    formation: [top, wing, corner, -wing, elbow]
    attack: {pass.find_shooter: 2.2, half_court.ball_screen: 0.65, pick_score_attempt.drive: 0.85,
             pass.intercepted: 1.1}

attention:                        # `defence` holds while the target has the ball, `others` otherwise
  none: {label: None, about: Nobody gets special treatment.}
  sag:
    label: Sag off
    about: His marker helps in the paint and dares him to shoot.
    defence: {pick_score_attempt.three: 1.5, pick_score_attempt.two: 1.4, three_point_shot.make: 1.4,
              two_point_shot.make: 1.4, drive.to_the_rim: 0.85}
    others: {drive.to_the_rim: 0.95, lay_up.make: 0.975, finish.make: 0.975, floater.make: 0.98}
  deny:
    label: Deny
    about: He sees less of the ball, but there is less help and the back door is open.
    effort: 0.02
    picks: {swing: 0.55, shooter: 0.55, ball_handler: 0.6, post: 0.55, point_guard: 0.6,
            free_throw_shooter: 0.3,
            cutter: 1.3}
    others: {drive.to_the_rim: 1.14, pass.cutter: 1.3, lay_up.make: 1.05}
  double:
    label: Double
    about: Two defenders force him to pass, and leave a team-mate open.
    effort: 0.04
    defence: {pick_score_attempt.pass: 1.8, "*kick_out": 1.5, "*.stripped": 1.3,
              "*_shot.make": 0.88, floater.make: 0.88, lay_up.make: 0.88, pass.find_shooter: 1.6,
              pass.cutter: 1.5}
    others: {three_point_shot.make: 1.15, finish.make: 1.08, "*rebound.attack*": 1.07}

shot:                             # for one possession
  any: {label: Any}
  two:
    label: Two
    about: Go to the basket or pull up; no threes.
    attack: {pick_score_attempt.three: 0.05, "*kick_out": 0.4}
  three:
    label: Three
    about: Only a three will do, and the defence knows it.
    attack: {pick_score_attempt.three: 4, pick_score_attempt.two: 0.005, pick_score_attempt.drive: 0.02,
             pick_score_attempt.inside: 0.005, "*kick_out": 40, pass.cutter: 0.01,
             pass.post_entry: 0.01, pick_and_roll.roll: 0.01, fast_break.to_the_wing: 40,
             second_chance.brings_it_out: 40, three_point_shot.make: 0.9}

timing:                           # for one possession
  any: {label: Any}
  quick:
    label: Quick
    about: The first shot there is.
    seconds: 0.6
    attack: {pick_score_attempt.pass: 0.35, "*.push": 8, half_court.ball_screen: 0.5,
             pick_score_attempt.inside: 0.4, drive.cut_off: 0.3}
  last:
    label: Last shot
    about: Run the clock down, then go, through a leader. Late shots are harder.
    hold_until: 6

role:                             # more in `orders` of pick_score_attempt in states.yaml
  any: {label: Any, about: He takes what the defence gives him.}
  any_shot:
    label: Any shot
    about: He favours jump shots over drives; they are a little more forced.
    picks: {shooter: 1.15}
    attack: {three_point_shot.make: 0.985, two_point_shot.make: 0.985}
  three:
    label: Three-pointers
    about: He hunts threes, and the defence comes to expect them.
    picks: {shooter: 1.5, post: 0.4, cutter: 0.6, offensive_rebounder: 0.8}
    attack: {pick_score_attempt.two: 0.5, pick_score_attempt.drive: 0.7, three_point_shot.make: 0.96}
  two:
    label: Mid-range
    about: "He pulls up from his spots: few turnovers, but few free throws."
    attack: {pick_score_attempt.three: 0.5, pick_score_attempt.drive: 0.75, two_point_shot.make: 1.2}
  drive:
    label: Drive
    about: He attacks the rim and draws fouls, at the risk of turnovers and blocks.
    effort: 0.05
    picks: {shooter: 0.85}
    attack: {pick_score_attempt.three: 0.45, pick_score_attempt.two: 0.45, drive.to_the_rim: 0.97,
             drive.charge: 1.3}
  inside:
    label: Inside
    about: He works in the post and at the rim, and leaves the arc alone.
    effort: 0.03
    picks: {post: 2.0, cutter: 1.3, shooter: 0.5}
    attack: {pick_score_attempt.three: 0.3, pick_score_attempt.two: 0.7, finish.make: 0.98}
  none:
    label: None
    about: He looks to pass and shoots only to beat the clock, so the others carry more.
    effort: -0.05
    picks: {swing: 0.6, shooter: 0.25, post: 0.1, cutter: 0.2, runner: 0.3}
    attack: {pick_score_attempt.two: 0.04, pick_score_attempt.three: 0.04, pick_score_attempt.drive: 0.04,
             pick_score_attempt.inside: 0.04, "*kick_out": 12, second_chance.brings_it_out: 12,
             fast_break.all_the_way: 0.1, pass.find_shooter: 1.3, pass.cutter: 1.2}

intensity:
  low:
    label: Low
    about: Saves his legs and his fouls; his man scores more easily.
    effort: -0.28
    defence: {"*_shot.make": 1.12, floater.make: 1.12, lay_up.make: 1.12, finish.make: 1.12,
              "*.stripped": 0.8, "*.fouled": 0.72, "*.and_one": 0.72, "*.reach_in": 0.6,
              "*.blocking_foul": 0.6, post_up.held: 0.6}
    picks: {fouler: 0.8, rim_fouler: 0.7}
  normal: {label: Normal, about: Honest defence.}
  hard:
    label: Hard
    about: His man shoots worse and loses the ball more; it costs fouls and energy.
    effort: 0.38
    defence: {"*_shot.make": 0.87, floater.make: 0.87, lay_up.make: 0.87, finish.make: 0.87,
              "*.stripped": 1.25, "*.fouled": 1.35, "*.and_one": 1.35, "*.reach_in": 1.5,
              "*.blocking_foul": 1.5, post_up.held: 1.5}
    picks: {fouler: 1.2, rim_fouler: 1.3}

leader:
  label: Leader
  about: Gets extra touches and the last shot, and tires sooner.
  effort: 0.03
  picks: {swing: 1.25, ball_handler: 1.1, shooter: 1.1, post: 1.25}
shooter:                          # the man a play is drawn up for
  label: Shooter
  picks: {swing: 8, ball_handler: 5, shooter: 8, point_guard: 5, post: 6, cutter: 4}
  attack: {pick_score_attempt.pass: 0.25, "*kick_out": 0.4, "*_shot.make": 0.93}
decoy:                            # his team-mates
  label: Decoy
  attack: {pick_score_attempt.pass: 6}

presets:                          # roles and intensities can also be lists, smallest player first
  balanced: {label: Balanced, about: "Man-to-man, free choice, and the two best attackers lead."}
  run_and_gun:
    label: Run and gun
    about: Run at every chance and let it fly.
    orders: {pace: fast, set: five_out}
    roles: [any, three, three, any_shot, any]
  inside_out:
    label: Inside out
    about: Slow it down, feed the post and own the boards.
    orders: {pace: slow, boards: crash, set: low_post}
    roles: [any, any, any, inside, inside]
  zone_buster:
    label: Zone buster
    about: Move the ball, shoot over the zone and chase the misses.
    orders: {boards: crash, set: overload}
    roles: [any, three, three, any, any]
  pack_the_paint:
    label: Pack the paint
    about: A 2-3 zone that dares them to shoot.
    orders: {defence: zone_2_3}
  full_court:
    label: Full court
    about: Press, run and hope that the legs last.
    orders: {pace: fast, defence: press, intensity: hard}
