"""Generals, a two-player game of regiments and sieges."""
