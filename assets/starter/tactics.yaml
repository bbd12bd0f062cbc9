# Changes to the orders. A new option or preset appears in the timeout screen, and the other
# coach uses it too. To try one, delete the "# " before its lines.

## A new pace.
# pace:
#   frantic:
#     label: Frantic
#     about: Shoot within seconds, and pay in turnovers and tired legs.
#     seconds: 0.75                     # a factor on how long actions take
#     effort: 0.35                      # the extra share of energy it burns
#     attack: {open_floor.fast_break: 2.5, "*.thrown_away": 1.5}

## A new preset.
# presets:
#   bombs_away:
#     label: Bombs away
#     orders: {pace: fast, set: five_out, role: three}
