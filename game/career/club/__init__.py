"""Clubs and players over the years. `life` holds what the calendar calls."""
