"""Importing a sign-up sheet."""
