"""Readers of other people's files. `formats.read` is the way in."""
