"""Exact odds, the simulator and the house-rule lab."""
