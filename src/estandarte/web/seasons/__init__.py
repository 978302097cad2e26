"""A club's seasons: opening the next one, inviting players back, and the history that runs through them all."""
