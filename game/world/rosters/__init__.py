"""Real rosters from real files: season tables and Basketball GM leagues become clubs."""
