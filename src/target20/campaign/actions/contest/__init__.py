"""Set two characters against each other."""
