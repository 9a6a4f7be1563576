"""Freeform magic, which both games share."""
