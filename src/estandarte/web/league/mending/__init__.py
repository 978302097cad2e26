"""Seeing a change before it is made, correcting a closed round, and adjusting by hand."""
