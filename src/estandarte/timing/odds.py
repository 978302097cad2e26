"""The exact chances of a second-edition duel, from the cards that are really left."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from estandarte.refusal import Refusal
from estandarte.timing import cards
from estandarte.timing.cards import DECK, HAND_SIZE, MAX_EXTRA_CARDS, SUITS, VALUE, Card, Suit
from estandarte.timing.counting import CardDown, Flip, Tally, preference
from estandarte.timing.damage import Band, accuracy, after_armor, after_prevention, dealt
from estandarte.timing.order import Side

Number = Annotated[int, Meta(ge=-999, le=999)]
Amount = Annotated[int, Meta(ge=0, le=999)]
Suits = Annotated[tuple[Suit, ...], Meta(max_length=12)]


class Duellist(Struct, frozen=True, forbid_unknown_fields=True):
    stat: Number
    flips: Number = 0
    suits: Suits = ()
    hand: tuple[Card, ...] = ()
    seen: tuple[Card, ...] = ()
    triggers: Annotated[tuple[Suits, ...], Meta(max_length=12)] = tuple((suit,) for suit in SUITS)
    card: Card | None = None  # its card for this duel, if that is already down
    cheated: bool = False  # `card` came from the hand: it is final, and a red joker stops nobody cheating


AnyDuellist = TypeVar("AnyDuellist", bound=Duellist)


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    attacker: Duellist
    defender: Duellist | None = None
    target: Number | None = None
    needs: Suits = ()
    damage: tuple[Amount, Amount, Amount] | None = None
    armor: Amount = 0
    prevention: bool = False
    edition: Literal[2] = 2


class TriggerOdds(Struct, frozen=True):
    side: Side
    suits: tuple[Suit, ...]
    available: Fraction
    with_win: Fraction


class Outcome(Struct, frozen=True):
    success: Fraction
    damage: dict[int, Fraction] | None

    @property
    def mean_damage(self) -> Fraction:
        return sum((amount * chance for amount, chance in (self.damage or {}).items()), Fraction())


class Stone(Struct, frozen=True):
    """How the duel would go if that side spent a soulstone."""

    side: Side
    buys: Literal["plus", "suit", "prevention"]
    suit: Suit | None
    outcome: Outcome


class Odds(Struct, frozen=True):
    outcome: Outcome
    triggers: tuple[TriggerOdds, ...]
    stones: tuple[Stone, ...]


def checked(question: Question) -> Question:
    """The same question with its cards and suits in their one spelling."""
    attacker = checked_side(question.attacker, "attacker", HAND_SIZE)
    defender = question.defender and checked_side(question.defender, "defender", HAND_SIZE)
    check_sides(attacker, defender, question.target)
    if defender is None and question.prevention:
        raise Refusal("nobody_prevents", place="prevention")
    return replace(question, attacker=attacker, defender=defender, needs=cards.read_suits(question.needs, "needs"))


def odds(question: Question) -> Odds:
    duel = _Duel(question)
    return Odds(duel.outcome(question.prevention), tuple(duel.triggers()), tuple(_stones(question, duel)))


def outcome(question: Question) -> Outcome:
    return _Duel(question).outcome(question.prevention)


def check_sides(attacker: Duellist, defender: Duellist | None, target: int | None) -> None:
    if defender is None and target is None:
        raise Refusal("no_target", place="target")
    if defender and defender.hand and attacker.hand:
        raise Refusal("two_hands", place="defender.hand")


def checked_side(side: AnyDuellist, place: str, hand_size: int) -> AnyDuellist:
    hand, seen = cards.read_cards(side.hand, f"{place}.hand"), cards.read_cards(side.seen, f"{place}.seen")
    met = set()
    for key, pile in (("hand", hand), ("seen", seen)):
        for index, card in enumerate(pile):
            if card in met:
                raise Refusal("card_twice", place=f"{place}.{key}[{index}]", card=card)
            met.add(card)
    down = None if side.card is None else cards.read_card(side.card, f"{place}.card")
    if down and down in met:
        raise Refusal("card_twice", place=f"{place}.card", card=down)
    if side.cheated and not down:
        raise Refusal("cheated_no_card", place=f"{place}.cheated")
    if len(hand) > hand_size:
        raise Refusal("hand_too_big", place=f"{place}.hand", limit=hand_size)
    triggers = (cards.read_suits(suits, f"{place}.triggers[{index}]") for index, suits in enumerate(side.triggers))
    suits = cards.read_suits(side.suits, f"{place}.suits")
    return replace(side, hand=hand, seen=seen, suits=suits, triggers=tuple(triggers), card=down)


def _stones(question: Question, duel: "_Duel") -> Iterator[Stone]:
    attacker, defender = question.attacker, question.defender
    if not (attacker.card or (defender and defender.card)):
        yield from _stones_before_the_flip(question)
    if defender and question.damage and not question.prevention:
        yield Stone("defender", "prevention", None, duel.outcome(prevention=True))


def _stones_before_the_flip(question: Question) -> Iterator[Stone]:
    attacker, defender = question.attacker, question.defender
    if attacker.flips < MAX_EXTRA_CARDS:
        bought = replace(attacker, flips=attacker.flips + 1)
        yield Stone("attacker", "plus", None, outcome(replace(question, attacker=bought)))
    for suit in dict.fromkeys(cards.lacking(question.needs, attacker.suits)):
        bought = replace(attacker, suits=(*attacker.suits, suit))
        yield Stone("attacker", "suit", suit, outcome(replace(question, attacker=bought)))
    if defender and defender.flips < MAX_EXTRA_CARDS:
        bought = replace(defender, flips=defender.flips + 1)
        yield Stone("defender", "plus", None, outcome(replace(question, defender=bought)))


class _Ending(NamedTuple):
    margin: int | None  # None when the attacker fails
    cheated: tuple[Card, ...] = ()  # the equally low cards of the hand that win


class _Party:
    """One side's flip. Cards that make no difference to who wins are counted as one of their `kind`."""

    def __init__(self, side: Duellist, needs: tuple[Suit, ...] = ()) -> None:
        self.side = side
        self.needs = needs
        self.suited = cards.supplying(cards.lacking(needs, side.suits))
        out = {*side.hand, *side.seen, side.card}
        deck = [card for card in DECK if card not in out]
        self.flip = CardDown(deck, side.seen, side.card) if side.card else Flip(deck, side.seen, side.flips)
        self.kind = cards.kinds(self.suited)
        self.prefer = preference(side.flips, self.suited)
        self.ways: Counter[Card] = Counter()
        for card, ways in self.flip.kept(self.prefer).items():
            self.ways[self.kind[card]] += ways

    @cached_property
    def gone(self) -> dict[Card, Counter[Tally]]:
        gone: dict[Card, Counter[Tally]] = defaultdict(Counter)
        for card, taken, ways in self.flip.gone(self.prefer):
            gone[self.kind[card]][taken] += ways
        return gone

    def then(self, kept: Card, flips: int) -> list[int]:
        """The ways to keep that kind of card and then end a second flip in each band."""
        bands = [0] * len(Band)
        for taken, ways in self.gone[kept].items():
            for band, more in enumerate(self.flip.next_flip(taken, flips)):
                bands[band] += ways * more
        return bands


class _Duel:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.attacker = _Party(question.attacker, question.needs)
        self.defender = _Party(question.defender) if question.defender else None
        self.answers: dict[Card | None, int] = dict(self.defender.ways.items()) if self.defender else {None: 1}
        self.ways = self.attacker.flip.ways * sum(self.answers.values())
        self.endings = {(own, other): self._ending(own, other) for own in self.attacker.ways for other in self.answers}

    def outcome(self, prevention: bool) -> Outcome:
        wins = sum(
            self.attacker.ways[own] * self.answers[other]
            for (own, other), ending in self.endings.items()
            if ending.margin is not None
        )
        success = Fraction(wins, self.ways)
        if (track := self.question.damage) is None:
            return Outcome(success, None)
        damage: dict[int, Fraction] = defaultdict(Fraction, {0: 1 - success})
        for (band, stopped), chance in self._hits(self.defender if prevention else None):
            damage[after_prevention(after_armor(dealt(track, band), self.question.armor), stopped)] += chance
        return Outcome(success, {amount: chance for amount, chance in sorted(damage.items()) if chance})

    def triggers(self) -> Iterator[TriggerOdds]:
        for suits in self.attacker.side.triggers:
            yield self._trigger("attacker", self.attacker, suits)
        if self.defender:
            for suits in self.defender.side.triggers:
                yield self._trigger("defender", self.defender, suits)

    def _margin(self, own: Card, other: Card | None) -> int | None:
        total, target = self.attacker.side.stat + VALUE[own], self.question.target
        if own not in self.attacker.suited or (target is not None and total < target):
            return None
        margin = total - (self.defender.side.stat + VALUE[other] if self.defender and other else target or 0)
        return margin if margin >= 0 else None

    def _ending(self, own: Card, other: Card | None) -> _Ending:
        margin = self._margin(own, other)
        attacker, defender = self.question.attacker, self.question.defender
        if margin is None:
            if _may_cheat(attacker, own, defender, other) and (
                winners := _lowest([card for card in attacker.hand if self._margin(card, other) is not None])
            ):
                return _Ending(self._margin(winners[0], other), winners)
        elif (defender and other and _may_cheat(defender, other, attacker, own)) and (
            winners := _lowest([card for card in defender.hand if self._margin(own, card) is None])
        ):
            return _Ending(None, winners)
        return _Ending(margin)

    def _hits(self, preventer: _Party | None) -> Iterator[tuple[tuple[Band, Band], Fraction]]:
        """The chance of each pair of damage band and prevention band."""
        stops = {
            other: preventer.then(other, 0) if preventer and other else [ways] for other, ways in self.answers.items()
        }
        stops_of: dict[tuple[int, Card], list[int]] = defaultdict(lambda: [0] * len(Band))
        for (own, other), ending in self.endings.items():
            if ending.margin is not None:
                row = stops_of[accuracy(ending.margin), own]
                for stopped, ways in enumerate(stops[other]):
                    row[stopped] += ways
        hits: Counter[tuple[int, int, int]] = Counter()
        for (flips, own), row in stops_of.items():
            for band, ways in enumerate(self.attacker.then(own, flips)):
                for stopped, more in enumerate(row):
                    if more:
                        hits[flips, band, stopped] += ways * more
        total = self.ways * (preventer.flip.next_ways(0) if preventer else 1)
        for (flips, band, stopped), ways in hits.items():
            yield (Band(band), Band(stopped)), Fraction(ways, total * self.attacker.flip.next_ways(flips))

    def _trigger(self, side: Side, party: _Party, suits: tuple[Suit, ...]) -> TriggerOdds:
        """The play is the same, but a tie between equal cards goes the trigger's way."""
        liked = cards.trigger_cards(party.side.suits, suits, party.needs)
        paying: Counter[Card | None] = Counter()
        for card, ways in party.flip.kept(preference(party.side.flips, party.suited, liked)).items():
            if card in liked:
                paying[party.kind[card]] += ways
        available = with_win = 0
        for (own, other), ending in self.endings.items():
            if ending.cheated and party.side.hand:
                ways = 0 if liked.isdisjoint(ending.cheated) else self.attacker.ways[own] * self.answers[other]
            elif side == "attacker":
                ways = paying[own] * self.answers[other]
            else:
                ways = paying[other] * self.attacker.ways[own]
            available += ways
            if (ending.margin is not None) == (side == "attacker"):
                with_win += ways
        return TriggerOdds(side, suits, Fraction(available, self.ways), Fraction(with_win, self.ways))


def _may_cheat(side: Duellist, kept: Card, rival: Duellist | None, rival_kept: Card | None) -> bool:
    return not side.cheated and cards.may_cheat(kept, side.flips, None if rival and rival.cheated else rival_kept)


def _lowest(winners: list[Card]) -> tuple[Card, ...]:
    if not winners:
        return ()
    value = min(VALUE[card] for card in winners)
    return tuple(card for card in winners if VALUE[card] == value)
