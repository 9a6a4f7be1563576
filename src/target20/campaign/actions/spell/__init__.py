"""Freeform magic: spells made of names and adjurations."""
