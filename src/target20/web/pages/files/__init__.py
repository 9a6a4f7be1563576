"""Bringing material in, and taking everything out."""
