"""Making a league a club's own: its map, its rules, its players and the position that it starts from."""
