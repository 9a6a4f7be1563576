"""Repeats rules and counts: odds, the simulator and the house-rule lab."""
