"""Freeform magic: a quick spell, or the magicians of a campaign."""
