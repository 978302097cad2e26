"""Previews, corrections of a closed round, and adjustments."""
