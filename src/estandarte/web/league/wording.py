"""A league's pages and notices call a place what its board makes it. See `locale/board_words.py`."""

from django.utils import translation

from estandarte.campaign.board import Shape
from estandarte.league_formats import league_formats
from estandarte.locale.board_words import HEXAGONS, REGIONS, TERRITORIES
from estandarte.web.site.requests import reader_language


def worded_for(shape: str, language: str = "", *, format_id: str = "") -> translation.override:
    """Speak that language, or else the reader's, in its variant for that board."""
    language = language or reader_language()
    if shape == Shape.SQUARE:
        return translation.override(language)
    if shape != Shape.REGIONS:
        return translation.override(f"{language}-{HEXAGONS}")
    league_format = league_formats().get(format_id)
    return translation.override(
        f"{language}-{TERRITORIES if league_format and league_format.has_territories else REGIONS}"
    )
