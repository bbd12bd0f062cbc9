# The match, as a machine of states. In each state one outcome is drawn, by weight.
#
#   weight      its odds against the state's other outcomes, for players rated 10
#   attacker    ratings of the ball handler: per point above 10, on the log of the weight,
#               so 0.10 is about 10% more a point. His habits (usage, playmaking,
#               three_point_habit, drawing_fouls) push in the same way
#   defender    of his marker; in a zone, the average of the five
#   attackers, defenders   of the five on average
#   situation   open, rushed, tired, defender_tired, overuse, clutch, careful, lead, depth, home,
#               cohesion, psychology, tempo, whistle: per unit, on the log of the weight
#   orders      factors under an order of tactics.yaml (which can name outcomes too)
#   effect      what it does: pass, score, miss, steal, foul... Left out, he just moves
#   who         the rule in picks.yaml that chooses the receiver, rebounder or fouler
#   to          where the ball ends up: a name in spots.yaml; `spot`, his own in the set;
#               `point`, the set's first; `ball`, beside the ball handler
#   seconds     the least and most it takes; never less than the players need to get there
#   speed       the most metres a second at which he dribbles there, if not the usual
#   open        the room it leaves the ball handler, 0 to 1
#   shown_as    the floor action that acts it out
#   next        the state that follows. After a dead ball the rules decide (see match.yaml)
#
# In a `settled` state nothing is under way, so a team may run the clock down or foul on purpose.

# ---- The half court ------------------------------------------------------------------------

pick_score_attempt:               # what the player with the ball does next
  outcomes:
    pass:
      weight: 56
      attacker: {passing: 0.04, usage: -0.14, playmaking: 0.1}
      situation: {open: -0.9, rushed: -3.0, cohesion: 0.005, tempo: -0.03}
      next: pass
    two:
      weight: 6.0
      attacker: {two_point: 0.11, ball_handling: 0.02, three_point_habit: -0.15}
      situation: {rushed: 1.3}
      orders: {role.two: 3.5, role.any_shot: 1.4}
      seconds: [0.6, 1.8]
      to: mid_range
      shown_as: pull_up
      next: two_point_shot
    three:
      weight: 7.5
      attacker: {three_point: 0.16, three_point_habit: 0.17}
      defender: {marking: -0.02}
      situation: {open: 1.8, rushed: 1.3}
      orders: {role.three: 2.4, role.any_shot: 1.4}
      seconds: [0.6, 1.1]
      to: arc
      shown_as: rise_to_shoot
      next: three_point_shot
    drive:
      weight: 25
      attacker: {drive: 0.085, quickness: 0.025, ball_handling: 0.02, three_point_habit: -0.15}
      defender: {quickness: -0.025, marking: -0.015}
      situation: {open: 0.2, tired: -0.4}
      orders: {role.drive: 2.3, role.any_shot: 0.6}
      seconds: [0.9, 1.7]
      to: lane
      shown_as: drive
      next: drive
    inside:
      weight: 2.4
      attacker: {inside: 0.13, height: 0.09, power: 0.04, three_point_habit: -0.15}
      defender: {height: -0.07, power: -0.04}
      situation: {open: -0.8, rushed: -1.0}
      orders: {role.inside: 4.5}
      seconds: [1.6, 3.0]
      speed: 3.0
      to: block
      shown_as: post_up
      next: post_up

half_court:                       # he has it, and the defence is set
  settled: true
  outcomes:
    keeps_it_moving:
      weight: 105
      attacker: {ball_handling: -0.01, usage: -0.06, playmaking: -0.09}
      situation: {rushed: -4.0}
      effect: pass
      who: swing
      seconds: [0.7, 1.6]
      to: spot
      shown_as: swing
      next: half_court
    read:
      weight: 50
      seconds: [0.2, 2.4]
      shown_as: size_up
      next: pick_score_attempt
    ball_screen:
      weight: 19
      attacker: {ball_handling: 0.13, passing: 0.04}
      situation: {rushed: -1.5}
      effect: screen
      who: screener
      seconds: [2.3, 4.0]
      to: off_screen
      shown_as: ball_screen
      next: pick_and_roll
    hand_off:
      weight: 7
      attacker: {height: 0.10, ball_handling: -0.05}
      situation: {rushed: -1.5}
      effect: pass
      who: ball_handler
      seconds: [1.8, 3.2]
      to: ball
      open: 0.3
      shown_as: hand_off
      next: pick_score_attempt
    stripped:
      weight: 0.9
      attacker: {ball_handling: -0.07}
      defender: {stealing: 0.09}
      situation: {tired: 0.5, lead: 0.05}
      effect: steal
      who: stripper
      seconds: [0.8, 2.5]
      next: after_steal
    reach_in:
      weight: 2.1
      defender: {temperament: -0.04, marking: -0.02, experience: -0.01}
      situation: {whistle: 0.10, careful: -0.7, home: 0.02, defender_tired: 0.4}
      effect: foul
      who: fouler
      seconds: [0.8, 3.0]
    illegal_screen:
      weight: 0.75
      attackers: {temperament: -0.04, experience: -0.03}
      situation: {whistle: 0.10}
      effect: offensive_foul
      who: screener
      seconds: [1.5, 3.0]
    travel:
      weight: 0.36
      attacker: {ball_handling: -0.05, experience: -0.04}
      effect: turnover
      how: travel
      seconds: [0.6, 2.0]
    poked_loose:
      weight: 1.0
      defender: {stealing: 0.06}
      effect: loose_ball
      who: stripper
      seconds: [1.6, 2.6]
      to: inbound
      shown_as: loose_ball
      next: half_court
    incident:
      weight: 1.15
      next: incident

pass:                             # he has decided to give it up
  outcomes:
    swing:
      weight: 50
      attacker: {playmaking: -0.18}
      situation: {rushed: -1.5}
      effect: pass
      who: swing
      seconds: [0.6, 1.3]
      to: spot
      shown_as: swing
      next: half_court
    find_shooter:
      weight: 17
      attacker: {passing: 0.04}
      defenders: {marking: -0.02, speed: -0.03}
      situation: {open: 1.0, cohesion: 0.01}
      effect: pass
      who: shooter
      seconds: [0.6, 1.1]
      to: spot
      open: 0.7
      shown_as: swing
      next: pick_score_attempt
    off_screen:
      weight: 8
      attacker: {passing: 0.03}
      attackers: {speed: 0.02}
      effect: pass
      who: shooter
      seconds: [1.2, 2.4]
      to: wing
      open: 0.6
      shown_as: off_screen
      next: pick_score_attempt
    post_entry:
      weight: 5
      attackers: {inside: 0.06}
      situation: {rushed: -1.0}
      effect: pass
      who: post
      seconds: [1.0, 2.0]
      to: block
      shown_as: post_entry
      next: post_up
    cutter:
      weight: 5.5
      attacker: {passing: 0.07}
      defenders: {marking: -0.04}
      situation: {cohesion: 0.015}
      effect: pass
      who: cutter
      seconds: [0.8, 1.6]
      to: under_basket
      open: 0.7
      shown_as: cut
      next: under_basket
    intercepted:
      weight: 4.2
      attacker: {passing: -0.04, experience: -0.015}
      attackers: {ball_handling: -0.05}
      defenders: {stealing: 0.08}
      situation: {cohesion: -0.01, home: -0.02, lead: 0.06, tired: 0.4}
      effect: steal
      how: bad_pass
      who: interceptor
      seconds: [0.6, 1.2]
      next: after_steal
    thrown_away:
      weight: 2.4
      attacker: {passing: -0.04, experience: -0.015}
      attackers: {ball_handling: -0.05}
      situation: {cohesion: -0.01, lead: 0.06}
      effect: turnover
      how: bad_pass
      seconds: [0.8, 1.4]
    deflected:
      weight: 2.2
      defenders: {stealing: 0.04}
      effect: deflection
      who: interceptor
      seconds: [0.8, 1.4]
      shown_as: deflection

pick_and_roll:                    # he has come off the screen
  outcomes:
    turn_the_corner:
      weight: 36
      attacker: {quickness: 0.04, drive: 0.03}
      defender: {marking: -0.03}
      open: 0.35
      next: pick_score_attempt
    contained:
      weight: 20
      defender: {marking: 0.04, quickness: 0.02}
      next: pick_score_attempt
    roll:
      weight: 14
      attacker: {passing: 0.06, usage: -0.09, playmaking: 0.1}
      effect: pass
      who: screener               # the same rule as chose the screener means the same man
      seconds: [0.9, 1.6]
      to: under_basket
      open: 0.6
      shown_as: roll
      next: under_basket
    pop:
      weight: 8
      attackers: {three_point: 0.06}
      effect: pass
      who: screener
      seconds: [0.9, 1.5]
      to: top
      open: 0.75
      shown_as: pop
      next: pick_score_attempt
    weak_side:
      weight: 17
      attacker: {passing: 0.06, usage: -0.09, playmaking: 0.1}
      effect: pass
      who: shooter
      seconds: [0.7, 1.3]
      to: spot
      open: 0.75
      shown_as: kick_out
      next: pick_score_attempt
    intercepted:
      weight: 2.4
      attacker: {passing: -0.05}
      defenders: {stealing: 0.08}
      effect: steal
      how: bad_pass
      who: interceptor
      seconds: [0.6, 1.2]
      next: after_steal

drive:                            # he has reached the lane
  outcomes:
    to_the_rim:
      weight: 23
      attacker: {drive: 0.04, speed: 0.025, power: 0.01}
      defender: {quickness: -0.03, marking: -0.02}
      attackers: {three_point: 0.06}   # shooters keep the help away
      defenders: {blocking: -0.03, quickness: -0.02}
      situation: {open: 0.4, defender_tired: 0.5, careful: 0.2}
      seconds: [0.5, 0.9]
      to: rim
      shown_as: drive
      next: lay_up
    floater:
      weight: 25
      attacker: {two_point: 0.03}
      situation: {rushed: 0.8}
      seconds: [0.4, 1.0]
      to: paint
      shown_as: drive
      next: floater
    kick_out:
      weight: 18
      attacker: {passing: 0.05, usage: -0.09, playmaking: 0.1}
      situation: {rushed: -1.5}
      effect: pass
      who: shooter
      seconds: [0.7, 1.2]
      to: spot
      open: 1
      shown_as: kick_out
      next: pick_score_attempt
    corner_kick_out:
      weight: 4
      attacker: {passing: 0.05}
      situation: {rushed: -1.5}
      effect: pass
      who: shooter
      seconds: [0.8, 1.3]
      to: corner
      open: 1
      shown_as: kick_out
      next: pick_score_attempt
    dump_off:
      weight: 6
      attacker: {passing: 0.07, usage: -0.09, playmaking: 0.1}
      effect: pass
      who: cutter
      seconds: [0.5, 0.9]
      to: under_basket
      open: 0.8
      shown_as: cut
      next: under_basket
    cut_off:
      weight: 6
      defender: {marking: 0.05, quickness: 0.03}
      situation: {rushed: -2.0, open: -0.6}
      seconds: [1.3, 2.2]
      to: arc
      open: 0
      shown_as: retreat
      next: pick_score_attempt
    stripped:
      weight: 3.6
      attacker: {ball_handling: -0.06}
      defender: {stealing: 0.07}
      situation: {overuse: 0.08, tired: 0.5, lead: 0.05}
      effect: steal
      who: stripper
      seconds: [0.2, 0.5]
      next: after_steal
    loses_it:
      weight: 3.0
      attacker: {ball_handling: -0.06, experience: -0.015}
      situation: {overuse: 0.08}
      effect: turnover
      how: out_of_bounds
      seconds: [0.6, 1.2]
    charge:
      weight: 0.75
      attacker: {experience: -0.03, temperament: -0.03}
      defenders: {experience: 0.04}
      situation: {whistle: 0.10, home: -0.05}
      effect: offensive_foul
      seconds: [0.2, 0.5]
    blocking_foul:
      weight: 3.8
      attacker: {quickness: 0.03}
      defender: {temperament: -0.04, quickness: -0.02}
      situation: {whistle: 0.10, careful: -0.7, home: 0.02}
      effect: foul
      who: fouler
      seconds: [0.1, 0.4]

post_up:                          # he has his back to the basket
  outcomes:
    hook:
      weight: 40
      situation: {rushed: 0.8}
      seconds: [0.6, 2.6]
      to: paint
      shown_as: post_up
      next: hook_shot
    power_move:
      weight: 22
      attacker: {power: 0.06, height: 0.04}
      defender: {power: -0.06, height: -0.04}
      seconds: [1.0, 2.8]
      to: rim
      open: 0.3
      shown_as: post_up
      next: finish
    kick_out:
      weight: 24
      attacker: {passing: 0.05, inside: -0.02, usage: -0.09, playmaking: 0.1}
      situation: {rushed: -1.5}
      effect: pass
      who: shooter
      seconds: [1.0, 2.6]
      to: spot
      open: 0.8
      shown_as: kick_out
      next: pick_score_attempt
    stripped:
      weight: 3.2
      attacker: {ball_handling: -0.05}
      defenders: {stealing: 0.07}
      effect: steal
      who: stripper
      seconds: [0.6, 1.8]
      next: after_steal
    elbow:
      weight: 2.0
      attacker: {temperament: -0.05}
      situation: {whistle: 0.10}
      effect: offensive_foul
      seconds: [0.6, 1.8]
    held:
      weight: 5
      attacker: {power: 0.04}
      defender: {temperament: -0.04, power: -0.04}
      situation: {whistle: 0.10, careful: -0.7}
      effect: foul
      who: fouler
      seconds: [0.5, 1.6]

under_basket:                     # he has caught it on the move, close in
  outcomes:
    go_up:
      weight: 70
      attacker: {jump: 0.02, power: 0.02}
      defenders: {blocking: -0.03}
      seconds: [0.4, 0.8]
      to: rim
      shown_as: drive
      next: finish
    short_hook:
      weight: 20
      seconds: [0.4, 0.8]
      to: paint
      shown_as: rise_to_shoot
      next: hook_shot
    kick_out:
      weight: 8
      attacker: {passing: 0.06, inside: -0.05}
      situation: {rushed: -1.5}
      effect: pass
      who: shooter
      seconds: [0.7, 1.2]
      to: spot
      open: 1
      shown_as: kick_out
      next: pick_score_attempt
    travel:
      weight: 1.4
      attacker: {ball_handling: -0.05}
      effect: turnover
      how: travel
      seconds: [0.3, 0.6]

incident:                         # the rare things
  outcomes:
    nothing: {weight: 10, seconds: [0.2, 1.0], shown_as: size_up, next: pick_score_attempt}
    technical_on_defence:
      weight: 9
      defenders: {temperament: -0.12}
      effect: technical_on_defence
      who: hothead
      seconds: [0.5, 2]
    technical_on_attack:
      weight: 9
      attackers: {temperament: -0.12}
      effect: technical_on_attack
      who: hothead
      seconds: [0.5, 2]
    flagrant:
      weight: 3
      defenders: {temperament: -0.12}
      effect: flagrant_foul
      who: fouler
      seconds: [0.5, 2]
    thrown_out:
      weight: 0.4
      defenders: {temperament: -0.12}
      effect: disqualifying_foul
      who: hothead
      seconds: [0.5, 2]
    camps_in_the_lane: {weight: 22, effect: defensive_three_seconds, who: blocker, seconds: [2, 3]}
    three_seconds: {weight: 5, effect: turnover, how: three_seconds, seconds: [2, 3]}
    steps_out: {weight: 12, effect: turnover, how: out_of_bounds, seconds: [0.8, 2]}
    tied_up: {weight: 18, effect: held_ball, who: stripper, seconds: [1, 2.5]}
    attacker_hurt:
      weight: 3
      attackers: {injury_risk: 0.10}
      situation: {tired: 1.5}
      effect: injury_on_attack
      who: fragile
      seconds: [0.5, 2]
    defender_hurt:
      weight: 3
      defenders: {injury_risk: 0.10}
      situation: {defender_tired: 1.5}
      effect: injury_on_defence
      who: fragile
      seconds: [0.5, 2]

# ---- Up the floor --------------------------------------------------------------------------

bring_up:                         # from a throw-in in the back court
  settled: true
  outcomes:
    walk_up:
      weight: 80
      seconds: [3.8, 6.6]
      to: point
      shown_as: walk_up
      next: half_court
    push:
      weight: 15
      attacker: {speed: 0.04}
      situation: {tempo: 0.15}
      seconds: [3.0, 4.2]
      speed: 5.3
      to: point
      open: 0.15
      shown_as: push
      next: pick_score_attempt
    beats_the_press:
      weight: 0.5
      attacker: {ball_handling: 0.09, speed: 0.05}
      defenders: {speed: -0.06}
      seconds: [2.6, 3.6]
      speed: 5.9
      to: open_court
      on_break: true
      shown_as: push
      next: fast_break
    trapped:
      weight: 0.45
      attacker: {ball_handling: -0.15}
      defenders: {stealing: 0.10, quickness: 0.04}
      effect: steal
      who: stripper
      seconds: [1.8, 3.5]
      to: trap
      next: after_steal
    eight_seconds:
      weight: 0.04
      attacker: {ball_handling: -0.12}
      effect: turnover
      how: backcourt
      to: trap
    bumped:
      weight: 0.7
      defender: {temperament: -0.04}
      situation: {whistle: 0.10, careful: -0.7}
      effect: foul
      who: fouler
      seconds: [1.8, 3.5]
      to: trap

after_rebound:
  settled: true
  outcomes:
    outlet:
      weight: 60
      effect: pass
      who: ball_handler
      seconds: [0.9, 1.8]
      to: outlet
      shown_as: outlet
      next: open_floor
    keeps_it:
      weight: 22
      attacker: {ball_handling: 0.28}
      next: open_floor
    intercepted:
      weight: 0.6
      attacker: {passing: -0.05}
      defenders: {stealing: 0.08}
      effect: steal
      how: bad_pass
      who: interceptor
      seconds: [0.9, 1.6]
      to: outlet
      next: after_steal

open_floor:                       # can they beat the defence back?
  settled: true
  outcomes:
    fast_break:
      weight: 17
      attacker: {speed: 0.04}
      attackers: {speed: 0.07}
      defenders: {speed: -0.09}
      situation: {tempo: 0.15, tired: -0.8, defender_tired: 0.8, lead: -0.06}
      seconds: [1.6, 2.8]
      speed: 5.9
      to: open_court
      on_break: true
      shown_as: push
      next: fast_break
    push:
      weight: 22
      situation: {tempo: 0.15}
      seconds: [2.4, 3.6]
      speed: 5.3
      to: point
      open: 0.2
      shown_as: push
      next: pick_score_attempt
    hit_ahead:
      weight: 16
      attacker: {passing: 0.03}
      situation: {tempo: 0.15}
      seconds: [1.8, 2.8]
      speed: 5.3
      to: half_way
      shown_as: push
      next: pass
    walk_up:
      weight: 45
      seconds: [3.0, 5.4]
      to: point
      shown_as: walk_up
      next: half_court

after_steal:
  settled: true
  outcomes:
    fast_break:
      weight: 58
      attacker: {speed: 0.05}
      defenders: {speed: -0.04}
      seconds: [1.4, 2.6]
      speed: 5.9
      to: open_court
      on_break: true
      shown_as: push
      next: fast_break
    regroup:
      weight: 42
      seconds: [0.3, 0.8]
      shown_as: size_up
      next: open_floor

fast_break:
  outcomes:
    all_the_way:
      weight: 34
      attacker: {drive: 0.06, speed: 0.03}
      seconds: [1.2, 1.9]
      speed: 6.1
      to: rim
      open: 1
      shown_as: drive
      next: lay_up
    pass_ahead:
      weight: 25
      attacker: {passing: 0.05}
      effect: pass
      who: runner
      seconds: [0.9, 1.5]
      to: under_basket
      open: 1
      shown_as: pass_ahead
      next: under_basket
    to_the_wing:
      weight: 28
      effect: pass
      who: shooter
      seconds: [0.9, 1.6]
      to: spot
      open: 0.9
      shown_as: pass_ahead
      next: pick_score_attempt
    thrown_away:
      weight: 3
      attacker: {passing: -0.06}
      effect: turnover
      how: bad_pass
      seconds: [0.9, 1.5]
    intercepted:
      weight: 2.5
      attacker: {passing: -0.06}
      effect: steal
      how: bad_pass
      who: interceptor
      seconds: [0.8, 1.3]
      next: after_steal
    wrapped_up:
      weight: 0.6
      defenders: {temperament: -0.05}
      effect: take_foul
      who: fouler
      seconds: [0.2, 0.6]
    dragged_back: {weight: 0.15, effect: clear_path_foul, who: fouler, seconds: [0.2, 0.6]}

deliberate_foul:                  # the defence is trying to foul
  outcomes:
    fouled: {weight: 80, effect: deliberate_foul, who: fouler, seconds: [0.7, 2.6]}
    gives_it_up:
      weight: 14
      attacker: {free_throw: -0.15, passing: 0.04}
      effect: pass
      who: free_throw_shooter
      seconds: [0.8, 1.6]
      shown_as: swing
      next: deliberate_foul
    stripped:
      weight: 6
      attacker: {ball_handling: -0.07}
      defenders: {stealing: 0.07}
      effect: steal
      who: stripper
      seconds: [0.8, 2.2]
      next: after_steal

# ---- Shots. One counts two or three by where it is taken -----------------------------------

three_point_shot:
  outcomes:
    make:
      weight: 26.5
      attacker: {three_point: 0.048}
      defender: {marking: -0.03, quickness: -0.01}
      attackers: {passing: 0.025}      # a good pass arrives in the shooter's hands
      defenders: {speed: -0.015}
      situation: &jumper
        {open: 0.42, rushed: -0.35, tired: -0.45, defender_tired: 0.25, overuse: -0.055,
         clutch: 0.025, lead: -0.065, depth: -0.07, home: 0.018, psychology: 0.002}
      effect: score
      shown_as: jump_shot
    miss: {weight: 63, effect: miss, shown_as: jump_shot, next: long_rebound}
    blocked:
      weight: 1.1
      defender: {blocking: 0.07, height: 0.03}
      situation: {open: -0.6}
      effect: block
      who: fouler
      shown_as: jump_shot
      next: long_rebound
    and_one:
      weight: 0.22
      situation: &contact {whistle: 0.10, careful: -0.6, home: 0.02, lead: -0.04}
      effect: and_one
      who: fouler
      shown_as: jump_shot
    fouled:
      weight: 0.8
      attacker: {experience: 0.03, drawing_fouls: 0.13}
      defender: {temperament: -0.04}
      situation: *contact
      effect: shooting_foul
      who: fouler
      shown_as: jump_shot

two_point_shot:
  outcomes:
    make:
      weight: 35
      attacker: {two_point: 0.065, height: 0.012}
      defender: {marking: -0.035, height: -0.012}
      situation: &close
        {open: 0.42, rushed: -0.3, tired: -0.45, defender_tired: 0.4, overuse: -0.055,
         clutch: 0.025, lead: -0.065, home: 0.018, psychology: 0.002, careful: 0.08}
      effect: score
      shown_as: jump_shot
    miss: {weight: 56, effect: miss, shown_as: jump_shot, next: rebound}
    blocked:
      weight: 2.2
      defender: {blocking: 0.07, height: 0.03}
      effect: block
      who: fouler
      shown_as: jump_shot
      next: rebound
    and_one: {weight: 0.8, situation: *contact, effect: and_one, who: fouler, shown_as: jump_shot}
    fouled:
      weight: 3.4
      attacker: {experience: 0.03, drawing_fouls: 0.13}
      defender: {temperament: -0.04}
      situation: *contact
      effect: shooting_foul
      who: fouler
      shown_as: jump_shot

floater:
  outcomes:
    make:
      weight: 32
      attacker: {drive: 0.04, two_point: 0.025}
      defender: {marking: -0.03, quickness: -0.01}
      defenders: {blocking: -0.008}
      situation: *close
      effect: score
      shown_as: floater
    miss: {weight: 45, effect: miss, shown_as: floater, next: rebound}
    blocked: &blocked
      weight: 7.5
      attacker: {height: -0.03, jump: -0.015}
      defender: {blocking: 0.03}
      defenders: {blocking: 0.065, height: 0.015, jump: 0.01}
      situation: {open: -0.4}
      effect: block
      who: blocker
      shown_as: floater
      next: rebound
    and_one: &and_one
      weight: 2.4
      attacker: {power: 0.04, drawing_fouls: 0.13}
      situation: *contact
      effect: and_one
      who: rim_fouler
      shown_as: floater
    fouled: &fouled
      weight: 8.5
      attacker: {power: 0.02, drive: 0.02, drawing_fouls: 0.13}
      defender: {temperament: -0.025}
      defenders: {temperament: -0.02, experience: -0.015}
      situation: *contact
      effect: shooting_foul
      who: rim_fouler
      shown_as: floater

hook_shot:
  outcomes:
    make:
      weight: 34
      attacker: {inside: 0.065, height: 0.035, power: 0.015}
      defender: {marking: -0.015, height: -0.035, power: -0.025}
      situation: *close
      effect: score
      shown_as: hook
    miss: {weight: 46, effect: miss, shown_as: hook, next: rebound}
    blocked: {<<: *blocked, weight: 6, shown_as: hook}
    and_one: {<<: *and_one, shown_as: hook}
    fouled: &fouled_inside
      {<<: *fouled, attacker: {power: 0.02, inside: 0.02, drawing_fouls: 0.13}, shown_as: hook}

lay_up:                           # at the rim, off the dribble
  outcomes:
    make:
      weight: 33
      attacker: {drive: 0.06}
      defender: {marking: -0.025}
      attackers: {three_point: 0.025}
      defenders: {blocking: -0.02, height: -0.008}
      situation: *close
      effect: score
      shown_as: lay_up
    dunk:
      weight: 2.0
      attacker: {jump: 0.14, height: 0.08}
      defenders: {blocking: -0.03}
      situation: {open: 1.5, tired: -0.8}
      effect: score
      shown_as: dunk
    miss: {weight: 23, effect: miss, shown_as: lay_up, next: rebound}
    blocked: {<<: *blocked, weight: 10, shown_as: lay_up}
    and_one: {<<: *and_one, weight: 4.2, shown_as: lay_up}
    fouled: {<<: *fouled, weight: 14, shown_as: lay_up}

finish:                           # at the rim, off a pass, a post move or a rebound
  outcomes:
    make:
      weight: 28
      attacker: {inside: 0.055, height: 0.02}
      defender: {height: -0.025, power: -0.015}
      attackers: {passing: 0.03}
      defenders: {blocking: -0.02}
      situation: *close
      effect: score
      shown_as: lay_up
    dunk:
      weight: 6
      attacker: {jump: 0.10, height: 0.09, inside: 0.02}
      defenders: {blocking: -0.03}
      situation: {open: 1.1, tired: -0.8}
      effect: score
      shown_as: dunk
    miss: {weight: 22, effect: miss, shown_as: lay_up, next: rebound}
    blocked: {<<: *blocked, weight: 9, shown_as: lay_up}
    and_one: {<<: *and_one, weight: 4.2, shown_as: lay_up}
    fouled: {<<: *fouled_inside, weight: 14, shown_as: lay_up}

tip_in:
  outcomes:
    make:
      weight: 48
      attacker: {inside: 0.03, jump: 0.03, height: 0.02}
      effect: score
      seconds: [0.2, 0.3]
      shown_as: tip_in
    miss: {weight: 52, effect: miss, seconds: [0.2, 0.3], shown_as: tip_in, next: rebound}

heave:
  outcomes:
    make: {weight: 22, situation: {depth: -0.3}, effect: score, shown_as: heave}
    miss: {weight: 78, effect: miss, shown_as: heave, next: long_rebound}

free_throw:
  outcomes:
    make:
      weight: 72
      attacker: {free_throw: 0.125}
      situation: {tired: -0.3, clutch: 0.04}
      effect: free_throw_made
    miss: {weight: 24, effect: free_throw_missed, next: free_throw_rebound}

deliberate_miss:
  outcomes:
    drops_anyway: {weight: 4, effect: free_throw_made}
    off_the_rim: {weight: 96, effect: free_throw_missed, next: rebound}

# ---- Rebounds. The seconds start when the ball reaches the rim -----------------------------

rebound:
  outcomes:
    defence: &defence
      weight: 63
      defenders: {defensive_rebounding: 0.05, height: 0.015, power: 0.005, jump: 0.005}
      situation: {lead: 0.04, home: -0.01}
      effect: defensive_rebound
      who: defensive_rebounder
      seconds: [0.8, 1.5]
      to: short_carom
      next: after_rebound
    attack: &attack
      weight: 21
      attackers: {offensive_rebounding: 0.06, height: 0.015, power: 0.005, jump: 0.005}
      effect: offensive_rebound
      who: offensive_rebounder
      seconds: [0.8, 1.4]
      to: short_carom
      next: second_chance
    attack_tips: {<<: *attack, weight: 5, to: rim, next: tip_in}
    out_off_defence: &out {weight: 3.8, effect: out_off_defence, seconds: [1.2, 2], to: long_carom}
    out_off_attack: {<<: *out, weight: 3.6, effect: out_off_attack}
    push_in_the_back: &shove
      weight: 1.3
      defenders: {temperament: -0.04}
      situation: {whistle: 0.10}
      effect: rebound_foul_on_defence
      who: defensive_rebounder
      seconds: [0.6, 1.1]
      to: short_carom
    over_the_back:
      weight: 1.1
      attackers: {temperament: -0.04}
      situation: {whistle: 0.10}
      effect: rebound_foul_on_attack
      who: offensive_rebounder
      seconds: [0.6, 1.1]
      to: short_carom

long_rebound:
  outcomes:
    defence: {<<: *defence, weight: 72, to: long_carom}
    attack: {<<: *attack, weight: 19, to: long_carom, next: reset}
    out_off_defence: {<<: *out, weight: 2.4}
    out_off_attack: {<<: *out, weight: 3.6, effect: out_off_attack}
    push_in_the_back: *shove

free_throw_rebound:
  outcomes:
    defence: {<<: *defence, weight: 87}
    attack: {<<: *attack, weight: 10}
    out_off_attack: {<<: *out, weight: 2, effect: out_off_attack}

second_chance:                    # he has an offensive rebound under the basket
  settled: true
  outcomes:
    put_back:
      weight: 40
      attacker: {inside: 0.06, height: 0.03}
      seconds: [0.5, 1.3]
      to: rim
      open: 0.3
      shown_as: rise_to_shoot
      next: finish
    brings_it_out: {weight: 44, situation: {rushed: -2.0}, next: reset}

reset:                            # he has an offensive rebound and looks outside
  outcomes:
    goes_back_up:
      weight: 18
      attacker: {inside: 0.08}
      situation: {rushed: 1.5}
      seconds: [0.6, 1.3]
      to: paint
      shown_as: drive
      next: hook_shot
    kick_out:
      weight: 40
      effect: pass
      who: shooter
      seconds: [0.8, 1.5]
      to: spot
      open: 0.8
      shown_as: kick_out
      next: pick_score_attempt
    start_again:
      weight: 42
      effect: pass
      who: ball_handler
      seconds: [1.0, 2.0]
      to: point
      shown_as: kick_out
      next: half_court
