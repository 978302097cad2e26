"""A league's pages and notices say square, hexagon or region, as its board is. See `locale/board_words.py`."""

from django.utils import translation

from estandarte.campaign.board import Shape
from estandarte.locale.board_words import HEXAGONS, REGIONS
from estandarte.web.site.requests import reader_language


def worded_for(shape: str, language: str = "") -> translation.override:
    """Speak that language, or else the reader's, in its variant for that board."""
    language = language or reader_language()
    if shape == Shape.SQUARE:
        return translation.override(language)
    return translation.override(f"{language}-{REGIONS if shape == Shape.REGIONS else HEXAGONS}")
