"""A round told as a story. The same round always gives the same words."""
