# What surrounds the state machine: where play resumes, and legs, clocks and crowd.

restarts:                         # states of states.yaml
  backcourt: bring_up             # after a throw-in or a jump ball in the back court
  frontcourt: half_court
  free_throw: free_throw
  deliberate_miss: deliberate_miss
  deliberate_foul: deliberate_foul  # replaces a settled state while the defence wants to foul
  heave: heave                    # the period is about to end with the ball in his hands

duties:                           # rules of picks.yaml
  inbounder: inbounder
  receiver: point_guard
  safe_hands: free_throw_shooter  # the receiver when the other team is about to foul
  jumper: jumper
  free_throw_shooter: free_throw_shooter   # when any player may shoot
  teammate: swing                 # for an outcome that names no `who`
  opponent: fouler

catches:                          # spots of spots.yaml where a throw-in is caught
  baseline: inlet
  frontcourt: inbound

timing:                           # seconds and metres
  run_speed: 5.5                  # an action lasts at least its distance over this
  dribble_speed: 4.8              # or over this, for the ball handler
  first_step: 0.55                # plus this, from a standing start
  pass_speed: 10
  pass_release: 0.35
  flight: 0.45                    # of a shot, plus flight_per_metre
  flight_per_metre: 0.11
  take_out: 2.4                   # fetching the ball after a basket
  throw_in: 1.2
  tip: 1.2                        # from a jump ball to the catch
  dribble_out: 3.0                # one stretch of running the clock down
  rushed_from: 7.0                # `rushed` starts to rise with this much time left
  too_late: 0.04                  # factor on an outcome that leaves no time to shoot
  tempo: 0.03                     # one sd of `tempo` shortens every action by this share
  assist_window: 5.0              # an assist's chance falls by 1 over this long with the ball
  assist_chance: 1.25             # from this, at the catch

spacing:                          # metres
  pass_shortest: 2.5              # `nearby` picks favour passes between these lengths
  pass_longest: 5.0
  exchange: 0.25                  # chance that a passer trades spots with a team-mate
  usual_three: 0.45               # beyond the arc: where `depth` is 0
  heave_from: 9.5                 # a shot at the buzzer from farther out than this is a heave
  heave_chance: 0.3               # that he bothers, unless the match hangs on it
  margin: 0.4                     # players keep this far inside the lines

legs:                             # energy runs from 1 to 0; rates are per second of clock
  drain: 0.00085
  per_stamina: 0.035              # each point of stamina above 10 saves this share of it
  recovery: 0.0045                # on the bench: this share of what is missing
  recovery_on_court: 0.0009
  wear: 0.10                      # this share of what is burnt stays lost for the match
  timeout_rest: 45                # as good as this many seconds on the bench
  break_rest: 70
  half_time_rest: 600

minds:
  form: 0.10                      # points on every skill, per point of form above 10
  morale: 0.06
  crowd: 0.03                     # `home` grows by this per point of fan base and aggression
  clutch_seconds: 300             # `clutch` counts this late
  clutch_margin: 5                # and this close
  biggest_lead: 16                # `lead` counts no more points than this
  load_memory: 0.05               # how much the latest play counts in `overuse`
  trouble_at_tip: 1.5             # foul trouble is more fouls than a line that starts here
  trouble_at_end: 0.4             # and ends this far short of fouling out

height:                           # centimetres, as a rating
  average: 198                    # rated 10
  per_point: 2.5
