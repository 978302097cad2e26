"""Challenge leagues in words."""
