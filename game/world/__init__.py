"""Level 2: players, teams and managers."""
