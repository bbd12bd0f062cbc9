"""Level 4: measures, compares and fits tables."""
