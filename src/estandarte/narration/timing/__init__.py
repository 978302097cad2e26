"""Malifaux in words."""
