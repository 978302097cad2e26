"""Backups, restores and checks of the stored data. See docs/backups.md."""
