# How a match is watched. Nothing here changes what happens in it.

interest:               # a play's interest is the sum of its features
  basket: 1
  three: 1
  dunk: 2
  fast_break: 1
  lead_change: 2
  buzzer: 3             # a basket in a period's last two seconds
  block: 2
  steal: 1
  injury: 3
extended: 2             # extended highlights show plays of at least this interest
key: 3                  # and key highlights, this

lead_in: 6              # seconds shown before a highlight or a replayed play
linger: 1.6             # and after it
close_margin: 6         # within this many points, the last two minutes are all shown
text_speed: 4           # seconds of play to a real second, in text only at 1x
