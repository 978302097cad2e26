"""A referee for tabletop wargame clubs."""
