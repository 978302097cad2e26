"""Archiving a league, reopening it, and deleting it."""
