"""A whole campaign, or one character, as JSON."""
