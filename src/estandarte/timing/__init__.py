"""Malifaux: effect order and odds for the second and fourth editions, and encounters for the second."""
