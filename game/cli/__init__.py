"""Level 7: the commands."""
