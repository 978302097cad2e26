"""The translations: a source file for each area, compiled into one catalogue for each language."""
