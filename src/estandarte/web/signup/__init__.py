"""Creating a league, signing up and starting it."""
