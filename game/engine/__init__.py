"""Level 1: the rules and the probabilistic state machine. Arrays in, events out."""
