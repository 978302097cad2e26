"""The rules of the map campaign."""
