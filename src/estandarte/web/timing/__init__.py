"""The Malifaux pages."""
