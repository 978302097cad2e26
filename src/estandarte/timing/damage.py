"""From a winning margin to wounds lost."""

from enum import IntEnum

from estandarte.timing.cards import BLACK_JOKER, RED_JOKER, VALUE, Card

Track = tuple[int, int, int]  # weak, moderate, severe


class Band(IntEnum):
    NONE = 0
    WEAK = 1
    MODERATE = 2
    SEVERE = 3
    RED = 4


def band_of(card: Card) -> Band:
    if card == BLACK_JOKER:
        return Band.NONE
    if card == RED_JOKER:
        return Band.RED
    return Band.WEAK if VALUE[card] <= 5 else Band.MODERATE if VALUE[card] <= 10 else Band.SEVERE


def accuracy(margin: int) -> int:
    """The pluses or minuses that a winning margin gives the damage flip."""
    return -2 if margin == 0 else -1 if margin <= 5 else 0 if margin <= 10 else 1


def dealt(track: Track, band: Band) -> int:
    weak, moderate, severe = track
    return (0, weak, moderate, severe, severe + weak)[band]


def blast_markers(markers: Track, band: Band) -> int:
    return dealt(markers, min(band, Band.SEVERE))


def dealt_by_blast(track: Track, band: Band) -> int:
    """One band less. The red joker counts as severe."""
    return dealt(track, Band(max(min(band, Band.SEVERE) - 1, 0)))


def after_armor(damage: int, armor: int) -> int:
    return max(damage - armor, 1) if damage > 0 else 0


def after_prevention(damage: int, band: Band) -> int:
    return 0 if band is Band.RED else max(damage - band, 0)
