"""Level 4: events to sentences."""
