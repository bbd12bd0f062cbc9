# Changes to the state machine. Write only the keys you change; the rest stay as shipped.
# To try one, delete the "# " before its lines and keep the spaces that follow.
#
#   sideline check FOLDER                                is it right?
#   sideline mod show pick_score_attempt --mod FOLDER    what are the odds now?
#   sideline lab --mod FOLDER                            what does it do to the statistics?
#   sideline play --watch --mod FOLDER                   watch it; each save is taken up live
#   sideline mod copy states FOLDER                      the whole shipped table, explained

## More threes: one weight.
# pick_score_attempt:
#   outcomes:
#     three: {weight: 20}

## A new state, and an outcome of a shipped state that leads to it.
# post_up:
#   outcomes:
#     turn_away:
#       weight: 30
#       attacker: {two_point: 0.10}     # about 10% likelier for each rating point above 10
#       seconds: [0.8, 1.6]
#       to: mid_range
#       shown_as: pull_up
#       next: fade_away
# fade_away:
#   outcomes:
#     make: {weight: 42, attacker: {two_point: 0.06}, effect: score, shown_as: jump_shot}
#     miss: {weight: 58, effect: miss, shown_as: jump_shot, next: rebound}

## No travelling in the half court.
# half_court:
#   outcomes:
#     travel: remove
