"""Level 6: the scene stack, one screen a file."""
