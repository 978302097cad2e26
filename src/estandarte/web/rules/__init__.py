"""The rules page and the rules editor."""
