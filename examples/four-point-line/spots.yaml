four_point_range: {distance: [9.0, 9.6], angle: [0, 38]}
