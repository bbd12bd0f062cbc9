# Places on the court, named by `to` in states.yaml and by `formation` in tactics.yaml.
#   distance       least and most metres from the basket, or from what `measured_from` names:
#                  arc (beyond the three-point line) or own_basket
#   angle          degrees from the long axis; left out, he keeps his line to the basket
#   veer           how far he may turn off that line
#   stay           already that near the basket, or that far beyond the arc, he does not move

# Where a set stands
top: {distance: [0.6, 2.4], measured_from: arc, angle: [0, 24]}
wing: {distance: [0.45, 1.4], measured_from: arc, angle: [36, 60]}
corner: {distance: [0.28, 0.5], measured_from: arc, angle: [79, 93]}
elbow: {distance: [4.6, 5.8], angle: [18, 36]}
block: {distance: [2.8, 4.0], angle: [55, 82]}

# Where the ball is taken
arc: {distance: [0.25, 1.2], measured_from: arc, veer: 0.1, stay: true}
off_screen: {distance: [0.25, 1.0], measured_from: arc, angle: [2, 52]}
mid_range: {distance: [4.5, 6.3], veer: 0.35}
lane: {distance: [3.0, 4.2], veer: 0.35, stay: true}
paint: {distance: [1.4, 2.5], veer: 0.45}
under_basket: {distance: [1.6, 2.8], veer: 0.5}
rim: {distance: [0.45, 1.15], veer: 0.4}
short_carom: {distance: [0.9, 2.8], angle: [5, 88]}
long_carom: {distance: [1.3, 4.8], angle: [5, 88]}

# Bringing it up
inlet: {distance: [2.0, 4.5], measured_from: own_basket, angle: [30, 75]}
outlet: {distance: [5.5, 8.5], measured_from: own_basket, angle: [20, 55]}
trap: {distance: [6.0, 10.0], measured_from: own_basket, angle: [20, 40]}
open_court: {distance: [9.0, 11.5], angle: [0, 22], stay: true}
half_way: {distance: [10.5, 11.5], angle: [5, 25], stay: true}
inbound: {distance: [0.6, 2.2], measured_from: arc, veer: 0.3}
