court:
  four_point_arc: 8.8             # metres from the ring
