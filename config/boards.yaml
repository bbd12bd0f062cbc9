# Boards, jobs and managers' scores, and national squads. See docs/competitions.md.
confidence:                       # from 0 to 100
  start: 55
  review_days: 21                 # between a board's looks at the table
  fewest_games: 6                 # before the table counts
  slack: 0.05                     # the share of the table by which a team may fall short
  review: 40                      # points at a review, for a whole table's length above the aim
  spread: 0.8                     # the gap in share of wins that counts as that length, if kinder
  finish: 45                      # the same when a league or a nations' competition ends
  cup: 8                          # and when a club's other competitions do
  title: 12
  relegation: 25
  fans: 0.03                      # losses grow by this share per point of fan aggression above 10
  first_season: 0.6               # the share of each loss that counts against a new manager
  forgetting: 0.4                 # the share of the way back to `start` between seasons
  warning: 32
  sack: 20
  grace_days: 100                 # a new manager is safe for so long
jobs:                             # a team's stature is its squad's rating; reputation is alike
  open_days: 8                    # a caretaker stands in meanwhile
  offer_days: 5
  benefit: 0.4                    # the chance is even at a team this far above his reputation
  spread: 0.5                     # rating points that change the odds by a factor of e
  compatriot: 0.5                 # added to his reputation in his own country
  ability: 0.05                   # and per point of his own rating above 10
  stoop: 1.5                      # out of work, he takes a team this far below his reputation
  step_up: 0.7                    # in work, he moves for one this far above his own
  loyalty: 0.1                    # how likely one in work is chosen, against one out of it
  local: 8                        # and a compatriot or the caretaker, against a foreigner
  approach: 0.6                   # the chance from which a board makes an offer unasked
  quiet_days: 75                  # between such offers to one manager
  idle_days: 14                   # the longest that a human without a team waits for an offer
  spare: 0.1                      # managers out of work per team, at least
reputation:
  pull: 0.4                       # the share of the way to his team's stature each season
  confidence: 0.02                # added to that stature per point of confidence above `start`
  title: 0.25
  sacked: 0.4
score:                            # each times the competition's prestige
  win: 0.1
  finish: 3                       # for first place; half for second, a third for third...
  above_aim: 2                    # for a whole table's length above the aim
  kept: 0.6                       # the share of his ranking points that lasts into the next season
ages: {new: [34, 46], retire: [60, 74]}
human_rating: 12                  # a new human manager's coaching, psychology, training and youth
squads: {fewest: 8, notice_days: 5}   # national ones
