"""Give first aid outside a fight."""
