"""Managers: each lists tasks by priority and hands them out."""
