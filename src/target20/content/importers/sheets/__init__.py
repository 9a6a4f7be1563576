"""Creatures and weapons in CSV, as spreadsheets save it."""
