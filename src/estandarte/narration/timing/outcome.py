"""What the players need in view beside their decision: the cards just turned, and what the last action did."""

from typing import NamedTuple

from estandarte.i18n import _
from estandarte.narration.timing.log import log_lines
from estandarte.timing.cards import Card
from estandarte.timing.crews import Damage
from estandarte.timing.damage import Band, band_of, dealt
from estandarte.timing.encounter import Event, View
from estandarte.timing.encounter import events as facts
from estandarte.timing.encounter.tasks import Purpose, Seat


class TurnedCards(NamedTuple):
    purpose: Purpose
    cards: tuple[Card, ...]
    label: str
    detail: str


class WoundsLost(NamedTuple):
    model: str
    amount: int
    left: int
    most: int


class Outcome(NamedTuple):
    hit: bool | None  # None unless an attack has been settled
    verdict: str
    turned: list[TurnedCards]
    wounds: list[WoundsLost]
    reminders: list[facts.Reminded]


def describe_outcome(view: View) -> Outcome:
    events = _since_last_action(view.log)
    duel = next((event for event in events if isinstance(event, facts.DuelSettled)), None)
    return Outcome(
        hit=duel.won if duel and duel.rival else None,
        verdict=log_lines(view, [duel])[0].text if duel else "",
        turned=[_turned(view, seat, purpose, cards) for (seat, purpose), cards in _last_cards(events).items()],
        wounds=[
            WoundsLost(event.model, event.amount, event.wounds, view.figures[event.model].profile.wounds)
            for event in events
            if isinstance(event, facts.Damaged)
        ],
        reminders=[event for event in events if isinstance(event, facts.Reminded)],
    )


def _since_last_action(log: tuple[Event, ...]) -> tuple[Event, ...]:
    """A turn's last action can run straight into the end phase, so that phase does not clear it."""
    for index, event in reversed(list(enumerate(log))):
        if isinstance(event, facts.ActionDeclared) or (isinstance(event, facts.PhaseBegan) and event.phase != "end"):
            return log[index:]
    return log


def _last_cards(events: tuple[Event, ...]) -> dict[tuple[Seat, Purpose], tuple[Card, ...]]:
    """Each player's latest flip of each kind, as it now stands. A duel shows its own cards."""
    found: dict[tuple[Seat, Purpose], tuple[Card, ...]] = {}
    flipping_for: dict[Seat, Purpose] = {}
    for event in events:
        match event:
            case facts.Flipped(seat, cards, purpose):
                flipping_for[seat] = purpose
                found[seat, purpose] = cards
            case facts.Kept(seat, card) | facts.Cheated(seat, card) if seat in flipping_for:
                found[seat, flipping_for[seat]] = (card,)
            case facts.InitiativeTied():
                found.clear()
    return {(seat, purpose): cards for (seat, purpose), cards in found.items() if purpose != "duel"}


def _turned(view: View, seat: Seat, purpose: Purpose, cards: tuple[Card, ...]) -> TurnedCards:
    player = view.players[seat].name
    if purpose == "damage":
        return TurnedCards(purpose, cards, _("Damage flip"), _damage(view, cards[0]) if len(cards) == 1 else "")
    names = {"initiative": _("Initiative"), "prevention": _("Prevention flip"), "last_turn": _("Another turn?")}
    return TurnedCards(purpose, cards, player, names[purpose])


def _damage(view: View, card: Card) -> str:
    """The card's band, and while its action is open, what that is worth before any change or armour."""
    band = band_of(card)
    names = (_("No damage"), _("Weak"), _("Moderate"), _("Severe"), _("Severe plus weak"))
    steps = (step for scene in view.scenes for step in scene.steps)
    tracks = [step.flip for step in steps if isinstance(step, Damage) and step.flip]
    if band is Band.NONE or len(tracks) != 1:
        return names[band]
    return f"{names[band]}: {dealt(tracks[0], band)} ({'/'.join(map(str, tracks[0]))})"
