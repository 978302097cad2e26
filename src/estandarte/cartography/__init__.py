"""Making and drawing campaign maps."""
