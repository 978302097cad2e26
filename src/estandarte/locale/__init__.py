"""The Spanish catalogue, and its compilation."""
