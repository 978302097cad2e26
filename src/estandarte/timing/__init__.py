"""Malifaux, second edition: effect order, odds and encounters."""
