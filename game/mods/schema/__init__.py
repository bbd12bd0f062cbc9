"""The typed shape of each file under config/."""
