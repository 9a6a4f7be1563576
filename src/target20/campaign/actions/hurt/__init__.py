"""Deal damage as the referee."""
