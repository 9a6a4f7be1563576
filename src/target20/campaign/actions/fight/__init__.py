"""Run a fight: start it, take turns, and close it."""
