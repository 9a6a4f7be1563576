"""Make heroes, and look after their gear."""
