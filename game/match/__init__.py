"""Level 3: one match, engine plus two coaches: live, in bulk, as a forecast; statistics."""
