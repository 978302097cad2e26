"""The director's own words: texts on the rules, and the notice board with its events."""
