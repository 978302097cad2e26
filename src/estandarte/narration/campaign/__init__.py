"""The map campaign in words."""
