"""The play-off."""
