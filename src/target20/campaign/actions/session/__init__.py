"""Game sessions: who is present, and what happened."""
