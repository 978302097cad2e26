"""A challenge league's games, claims and new sites."""
