"""`serve --demo`."""
