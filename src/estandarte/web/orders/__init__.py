"""Secret orders."""
