"""Sideline, a basketball coaching game."""
