"""Level 5: draws what it is given and decides nothing."""
