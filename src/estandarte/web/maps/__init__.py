"""The map's page, its editor and its posters."""
