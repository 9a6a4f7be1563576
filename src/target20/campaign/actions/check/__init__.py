"""Check a skill."""
