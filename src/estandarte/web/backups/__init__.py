"""Backing up, restoring and verifying."""
