"""Level 2: the genetic coach and the plain rules around it."""
