"""Counting the ways that a flip can fall, without listing them.

A player who follows a fixed preference keeps the flipped card that comes first in it. So the flips that keep a given
card are those whose other cards all come later, and that is a binomial. A following flip only cares how many cards
of each damage band are gone, which leaves a few dozen cases instead of 316,251.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from estandarte.timing.cards import BLACK_JOKER, RED_JOKER, VALUE, Card, cards_to_flip
from estandarte.timing.damage import Band, band_of

Tally = tuple[int, ...]  # a number for each band
Preference = Callable[[Card], tuple[int, ...]]  # the card with the least key is kept

_BAND = {card: band_of(card) for card in VALUE}


def preference(flips: int, suited: frozenset[Card], liked: frozenset[Card] = frozenset()) -> Preference:
    """`suited` cards supply the required suits; `liked` ones only break ties."""
    if flips >= 0:
        return lambda card: (card != BLACK_JOKER, card not in suited, -VALUE[card], card not in liked)
    return lambda card: (card != BLACK_JOKER, card != RED_JOKER, VALUE[card], card not in suited, card not in liked)


class Flip:
    """A flip from a deck. If the deck runs out, the rest comes from the discards, shuffled."""

    def __init__(self, deck: Sequence[Card], discards: Sequence[Card], flips: int) -> None:
        wanted = cards_to_flip(flips)
        short = len(deck) < wanted
        self.certain = tuple(deck) if short else ()
        self.pool = discards if short else deck
        self.drawn = wanted - len(self.certain)
        self.ways = comb(len(self.pool), self.drawn)
        self._reserve = _tally(() if short else discards)
        self._bands = _tally(self.pool)
        self._next_flips: dict[tuple[Tally, int], Tally] = {}

    def kept(self, prefer: Preference) -> Counter[Card]:
        """The number of ways in which each card is the one kept."""
        ways: Counter[Card] = Counter()
        for later, (_, card) in zip(range(len(self.pool) - 1, -1, -1), self._ranked(prefer), strict=True):
            ways[card] += comb(later, self.drawn - 1)
        return +ways

    def gone(self, prefer: Preference) -> Iterator[tuple[Card, Tally, int]]:
        """The card kept, what the flip took from the pool, and the number of ways."""
        later = list(self._bands)
        for first, card in self._ranked(prefer):
            later[_BAND[first]] -= 1
            for taken, ways in _selections(tuple(later), self.drawn - 1, _BAND[first]):
                yield card, taken, ways

    def next_flip(self, gone: Tally, flips: int) -> Tally:
        """The ways in which a following flip, keeping the highest allowed, ends in each band."""
        if (gone, flips) not in self._next_flips:
            left = tuple(had - taken for had, taken in zip(self._bands, gone, strict=True))
            self._next_flips[gone, flips] = _kept_bands(left, self._reserve, flips)
        return self._next_flips[gone, flips]

    def next_ways(self, flips: int) -> int:
        left, wanted = len(self.pool) - self.drawn, cards_to_flip(flips)
        return comb(left, wanted) if left >= wanted else comb(sum(self._reserve), wanted - left)

    def _ranked(self, prefer: Preference) -> Iterator[tuple[Card, Card]]:
        """Each card of the pool, best first, with the card kept when it is the best one drawn."""
        for card in sorted(self.pool, key=prefer):
            yield card, min(card, *self.certain, key=prefer) if self.certain else card


class CardDown(Flip):
    """A flip that has already been made, and so takes nothing more from the deck."""

    def __init__(self, deck: Sequence[Card], discards: Sequence[Card], card: Card) -> None:
        super().__init__(deck, discards, 0)
        self.card, self.pool, self.drawn, self.ways = card, deck, 0, 1
        self._reserve, self._bands = _tally(discards), _tally(deck)

    def kept(self, prefer: Preference) -> Counter[Card]:
        return Counter([self.card])

    def gone(self, prefer: Preference) -> Iterator[tuple[Card, Tally, int]]:
        yield self.card, _tally(()), 1


def _tally(cards: Iterable[Card]) -> Tally:
    counts = Counter(_BAND[card] for card in cards)
    return tuple(counts[band] for band in Band)


def _selections(available: Tally, count: int, plus: Band) -> Iterator[tuple[Tally, int]]:
    """Each way to take `count` cards, by band, with one more of the band `plus`."""
    for taken, with_first in _tallies_of(count, tuple(band for band in Band if available[band]), plus):
        if ways := prod(map(comb, available, taken)):
            yield with_first, ways


@cache
def _tallies_of(count: int, bands: tuple[Band, ...], plus: Band) -> tuple[tuple[Tally, Tally], ...]:
    return tuple(
        (tuple(map(chosen.count, Band)), tuple(map((*chosen, plus).count, Band)))
        for chosen in combinations_with_replacement(bands, count)
    )


def _kept_bands(deck: Tally, discards: Tally, flips: int) -> Tally:
    wanted = cards_to_flip(flips)
    short = sum(deck) < wanted
    pool, drawn = (discards, wanted - sum(deck)) if short else (deck, wanted)
    plain = (Band.SEVERE, Band.MODERATE, Band.WEAK) if flips >= 0 else (Band.WEAK, Band.MODERATE, Band.SEVERE)
    ways = [0] * len(pool)
    later = sum(pool)
    for band in (Band.NONE, Band.RED, *plain):
        if short and deck[band]:
            ways[band] = comb(later, drawn)
            break
        ways[band] = comb(later, drawn) - comb(later - pool[band], drawn)
        later -= pool[band]
    return tuple(ways)
