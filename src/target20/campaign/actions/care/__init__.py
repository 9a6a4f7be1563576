"""Tend the wounded."""
