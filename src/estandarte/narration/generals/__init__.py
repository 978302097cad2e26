"""Generals in words."""
