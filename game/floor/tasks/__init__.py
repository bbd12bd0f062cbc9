"""Tasks: small state machines that any player can run."""
