"""How an encounter opens, and where it stands."""

from typing import Literal

from msgspec import Struct

from estandarte.refusal import Refusal
from estandarte.timing.cards import DECK, Card
from estandarte.timing.crews import FAST, SLOW, WALK, Action, Condition, Crew, Data, Model, Name, check_crew
from estandarte.timing.encounter.tasks import BeginTurn, Progress, Question, Seat
from estandarte.timing.order import Reading
from estandarte.timing.referee import distinct

Cards = Literal["site", "real"]
Phase = Literal["draw", "initiative", "activation", "end", "over"]
SEATS: tuple[Seat, Seat] = (0, 1)


class Entrant(Data, frozen=True):
    name: Name
    crew: Crew


class Opening(Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[Entrant, Entrant]
    cards: Cards = "site"
    reading: Reading = "article"


class Player(Struct, frozen=True):
    """A deck has no order: each card is picked as it is turned, so there is nothing to leak or to remember.

    With real cards nobody tells us the hand. It stays among the cards of `deck`, and `held` says how many it is.
    """

    name: str
    stones: int
    points: int = 0
    deck: tuple[Card, ...] = DECK
    hand: tuple[Card, ...] = ()
    held: int = 0
    table: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()

    @property
    def deck_size(self) -> int:
        return len(self.deck) + len(self.hand) - self.held


class Figure(Struct, frozen=True):
    """A model in play. At 0 wounds it is killed, but stays until it is removed."""

    seat: Seat
    profile: Model
    wounds: int
    conditions: dict[str, int] = {}
    activated: bool = False
    removed: bool = False

    @property
    def actions(self) -> dict[str, Action]:
        actions = {action.name: action for action in self.profile.actions}
        return actions if WALK.name in actions else {**actions, WALK.name: WALK}


class Activation(Struct, frozen=True):
    model: str
    points: int = 0
    taken: tuple[str, ...] = ()


class State(Struct, frozen=True):
    cards: Cards
    reading: Reading
    players: tuple[Player, ...]
    figures: dict[str, Figure]
    conditions: dict[str, Condition]  # by folded name
    progress: Progress = Progress(agenda=(BeginTurn(),))
    turn: int = 0
    phase: Phase = "draw"
    first: Seat = 0
    activation: Activation | None = None
    winner: Seat | None = None

    @property
    def question(self) -> Question | None:
        return self.progress.question

    @property
    def in_order(self) -> tuple[Seat, Seat]:
        """Player 1, then Player 2."""
        return self.first, 1 - self.first

    def condition(self, name: str) -> Condition:
        """One that no crew defines does nothing and, having no stated duration, ends at the upkeep."""
        return self.conditions.get(name.casefold()) or Condition(name)


def begin(opening: Opening) -> State:
    """The state before the `Start` command."""
    distinct((entrant.name for entrant in opening.players), "players[{}].name")
    for seat, entrant in enumerate(opening.players):
        check_crew(entrant.crew, f"players[{seat}].crew.")
    players = tuple(Player(entrant.name, entrant.crew.soulstones) for entrant in opening.players)
    return State(opening.cards, opening.reading, players, _figures(opening), _conditions(opening))


def _figures(opening: Opening) -> dict[str, Figure]:
    figures = {}
    for seat, entrant in enumerate(opening.players):
        rivals = {model.name for model in opening.players[1 - seat].crew.models}
        for index, model in enumerate(entrant.crew.models):
            name = f"{model.name} ({entrant.name})" if model.name in rivals else model.name
            if name in figures:
                raise Refusal("named_twice", place=f"players[{seat}].crew.models[{index}].name", given=name)
            figures[name] = Figure(seat, model, model.wounds)
    return figures


def _conditions(opening: Opening) -> dict[str, Condition]:
    known = {condition.name.casefold(): condition for condition in (FAST, SLOW)}
    for seat, entrant in enumerate(opening.players):
        for index, condition in enumerate(entrant.crew.conditions):
            if known.setdefault(condition.name.casefold(), condition) != condition:
                place = f"players[{seat}].crew.conditions[{index}]"
                raise Refusal("conditions_differ", place=place, given=condition.name)
    return known
