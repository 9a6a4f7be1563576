"""Runic d20."""
