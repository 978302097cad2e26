"""What every feature of a league builds on: its viewer, its lock, its history and its map."""
