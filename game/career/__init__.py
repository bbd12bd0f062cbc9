"""Level 4: the calendar, competitions, and clubs over the years."""
