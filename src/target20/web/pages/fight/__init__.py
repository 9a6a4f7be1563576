"""The fight: its turns, its danger and its closing screen."""
