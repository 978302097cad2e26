"""The map campaign's pages."""
