# The genetic coach. A gene is a full set of orders; its fitness is the margin it expects, in
# points per 100 possessions, worked out from the loaded tables.

search:
  genes: 100
  children: 20                    # bred at each step of the match; each replaces the worst if better
  best_as_parent: 0.85            # the chance that a parent is the best gene
  tournament: 2                   # otherwise it is the fittest of this many, drawn at random
  rests: true                     # a population that has stopped improving waits for a new situation
  patience: 3                     # steps without progress before it rests
  progress: 0.15                  # the gain in best fitness that counts as progress
  slowest_review: 2400            # the least seconds of play between two uses of the best gene,
  fastest_review: 30              # at coaching 1 and at coaching 20
  routine: 120                    # if nothing has changed by then, he waits this much longer
  worth_changing: 0.25            # the gain below which the orders are left alone

mutation: modern
mutations:                        # the chance of each change to a new gene
  modern: {player: 0.35, role: 0.4, defence: 0.1, leaders: 0.12, pace: 0.06, boards: 0.05,
           fouls: 0.005, match_ups: 0.3, intensity: 0.25}
  classic: {player: 1, role: 0.125, defence: 0.5, leaders: 0.25, pace: 0, boards: 0,
            fouls: 0, match_ups: 0, intensity: 0}

judgement:                        # what the coach assumes where the tables are silent
  late_clock: 0.035               # chance that a second of half-court play leaves the attack rushed
  late_rush: 0.6                  # and how rushed
  usual_tiredness: 0.22
  penalty_share: 0.27             # of common fouls, those that give free throws
  foul_cost: 0.12                 # points that any foul costs later
  trouble_cost: 4.0               # fitness lost by doubling the fouls of a player in foul trouble
  fouling_cost: 0.5               # points a possession that fouling at once costs later
  fatigue_horizon: 320            # seconds for which energy burnt now is missed
  urgency: 1.0                    # how much a deficit makes him want more possessions
  per_minute_owed: 1.2            # fitness per minute that the rotation owes a player
  planned_quality: 0.2            # the share of a player's quality already paid in planned minutes

rotation:                         # whoever is owed the most playing time plays; all in seconds
  look_ahead: 200                 # the plan is read this far ahead
  stay: 325                       # a bonus for being on court already
  shortest_stint: 110             # on court, or on the bench
  tired: 250                      # the penalty at no energy
  unplanned: 200                  # the penalty for a player with no planned minutes
  misfit: 20                      # the penalty for a five too big or too small, by its square
  second_half_start: 450          # a bonus for starters at half-time
  closing: 600                    # the most that `play_the_best` adds, to the best player
  sit: 1500                       # the penalty under `sit_foul_trouble` and `rest_starters`
  play_off: 1.35                  # planned minutes are raised to this power in play-offs

# Plain rules override the gene, a preset and, unless switched off or overruled, a human coach.
# A rule applies while any one line of `when` holds; of two that clash the later wins.
#   margin, seconds_left (in the match), clock (in the period): [least, most]
#   ball: ours or theirs;  shot_clock_off, in_penalty, last_free_throw: true or false
#   run_against, spare_timeouts: at least so many;  their_worst_free_throw: a rating, at most
rules:
  rotation:
    label: Rotate the line-up
    about: Substitutes to follow the planned minutes and rest tired players.
    when: [{}]
    do: [rotate]
  foul_trouble:
    label: Sit players in foul trouble
    about: He comes back when the match has caught up with his fouls.
    when: [{seconds_left: [240, 100000]}]
    do: [sit_foul_trouble]
  closing_five:
    label: Finish with the best five
    when: [{seconds_left: [0, 330], margin: [-12, 12]}]
    do: [play_the_best]
  rout:
    label: Rest starters in a rout
    when:
      - {seconds_left: [0, 540], margin: [29, 999]}
      - {seconds_left: [0, 540], margin: [-999, -29]}
      - {seconds_left: [0, 330], margin: [22, 999]}
      - {seconds_left: [0, 330], margin: [-999, -22]}
      - {seconds_left: [0, 150], margin: [16, 999]}
      - {seconds_left: [0, 150], margin: [-999, -16]}
    orders: {defence: man, attention: none}
    do: [rest_starters]
  stop_a_run:
    label: Call a timeout to stop a run
    when:
      - {run_against: 6, spare_timeouts: 2, margin: [-22, 12], seconds_left: [120, 100000]}
      # Sooner as a half runs out, when an unused timeout would soon be lost.
      - {run_against: 4, spare_timeouts: 1, clock: [0, 240], seconds_left: [1200, 1680]}
      - {run_against: 4, spare_timeouts: 2, margin: [-18, 10], seconds_left: [120, 420]}
    do: [call_timeout]
  late_timeout:
    label: Advance the ball late on
    about: A timeout with the ball when level or just behind in the last seconds.
    when:
      - {seconds_left: [0.3, 30], margin: [-6, -1], ball: ours, spare_timeouts: 1}
      - {seconds_left: [0.3, 14], margin: [0, 0], ball: ours, spare_timeouts: 1}
    do: [advance_the_ball]
  last_shot:
    label: Hold for the last shot
    when:
      - {ball: ours, shot_clock_off: true, clock: [6, 60], seconds_left: [60, 100000]}
      - {ball: ours, shot_clock_off: true, seconds_left: [6, 60], margin: [0, 0]}
    orders: {timing: last}
  protect_a_lead:
    label: Use the clock when ahead
    when:
      - {ball: ours, seconds_left: [0, 75], margin: [1, 999]}
      - {ball: ours, seconds_left: [0, 180], margin: [6, 15]}
    orders: {timing: last}
  run_out_the_clock:
    label: Dribble out a decided match
    when:
      - {ball: ours, seconds_left: [0, 60], shot_clock_off: true, margin: [1, 999]}
      - {ball: ours, seconds_left: [0, 60], shot_clock_off: true, margin: [-999, -13]}
    do: [run_out_the_clock]
  hurry:
    label: Shoot quickly when behind
    when:
      - {ball: ours, seconds_left: [0, 50], margin: [-12, -3]}
      - {ball: ours, seconds_left: [0, 150], margin: [-14, -7]}
    orders: {timing: quick}
  need_a_two:
    label: Take the likelier shot when a two will do
    when:
      - {ball: ours, seconds_left: [0, 30], margin: [-1, 0]}
      - {ball: ours, seconds_left: [12, 30], margin: [-2, -2]}
    orders: {shot: two}
  go_to_the_star:
    label: Draw up the last play for the star
    when: [{ball: ours, seconds_left: [6, 30], margin: [-2, 0]}]
    do: [name_the_shooter]
  need_a_three:
    label: Shoot threes when twos won't do
    when:
      - {ball: ours, seconds_left: [0, 26], margin: [-12, -3]}
      - {ball: ours, seconds_left: [0, 60], margin: [-12, -6]}
    orders: {shot: three}
  deliberate_miss:
    label: Miss a last free throw on purpose
    when: [{last_free_throw: true, seconds_left: [0, 4], margin: [-3, -2]}]
    do: [miss_free_throw]
  chase:
    label: Defend hard when just behind
    when: [{seconds_left: [0, 120], margin: [-6, -3]}]
    orders: {intensity: hard}
  take_care:
    label: Don't foul when level or just ahead
    when: [{seconds_left: [0, 60], margin: [0, 6], in_penalty: true, ball: theirs}]
    do: [defend_with_care]
  send_him_to_the_line:
    label: Foul a poor free-throw shooter
    about: When well behind and in the penalty, before the last two minutes.
    when:
      - {ball: theirs, seconds_left: [125, 240], margin: [-13, -7], in_penalty: true,
         their_worst_free_throw: 3}
    do: [foul_worst_free_thrower]
  foul_up_three:
    label: Foul when three ahead at the end
    about: Two free throws cannot tie the match; a three can.
    when: [{ball: theirs, seconds_left: [0, 9], margin: [3, 3]}]
    orders: {fouls: at_once}
  stop_the_clock:
    label: Foul to stop the clock
    about: Foul at once, and keep the ball from their best free-throw shooter.
    when:
      - {seconds_left: [0, 26], margin: [-2, -1]}
      - {seconds_left: [3, 26], margin: [-4, -3]}
      - {seconds_left: [8, 40], margin: [-7, -4]}
      - {seconds_left: [25, 55], margin: [-10, -6]}
    orders: {fouls: at_once, attention: deny}
    do: [target_best_free_thrower]
