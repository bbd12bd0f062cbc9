"""Level 4: where ten players and a ball are."""
