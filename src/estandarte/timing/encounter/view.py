"""What one viewer may know. Pages and printed accounts are built from a `View`, never from the state."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from estandarte.timing.cards import Card
from estandarte.timing.crews import Condition
from estandarte.timing.encounter import events as facts
from estandarte.timing.encounter.events import Event
from estandarte.timing.encounter.state import Activation, Cards, Figure, Phase, State
from estandarte.timing.encounter.tasks import Ask, Cheat, InTurn, Question, Scene, Seat
from estandarte.timing.order import Reading, Side

# Anything that is not listed here reaches nobody.
_OPEN_EVENTS = (
    facts.PhaseBegan, facts.Shuffled, facts.Discarded, facts.Flipped, facts.Kept, facts.Cheated, facts.StoneSpent,
    facts.InitiativeTied, facts.FirstPlayerChosen, facts.ActivationBegan, facts.PointsSet, facts.ActionDeclared,
    facts.ActivationEnded, facts.TriggerDeclared, facts.DuelSettled, facts.EffectResolved, facts.EffectLost,
    facts.OrderChosen, facts.AreaNamed, facts.Damaged, facts.Healed, facts.WoundsSet, facts.Killed, facts.Removed,
    facts.ConditionSet, facts.Reminded, facts.ChainStopped, facts.ChangedByHand, facts.CountersSet, facts.Scored,
    facts.LastTurnChecked, facts.Ended,
)  # fmt: skip
_OPEN_OPTIONS = (
    Ask.DRAW_STONE, Ask.REFLIP, Ask.FIRST_PLAYER, Ask.ACTIVATE, Ask.ACT, Ask.TARGET, Ask.TARGET_IN_SIGHT,
    Ask.DUEL_STONE, Ask.KEEP, Ask.TRIGGER, Ask.APPLIES, Ask.AREA, Ask.BLAST, Ask.ORDER, Ask.PREVENT, Ask.REMINDER,
    Ask.SCORE,
)  # fmt: skip


class PlayerView(Struct, frozen=True):
    name: str
    stones: int
    points: int
    deck_size: int
    held: int
    hand: tuple[Card, ...] | None  # None unless it is the viewer's own
    table: tuple[Card, ...]
    discards: tuple[Card, ...]


class View(Struct, frozen=True):
    cards: Cards
    reading: Reading
    turn: int
    phase: Phase
    first: Seat
    winner: Seat | None
    players: tuple[PlayerView, ...]
    figures: dict[str, Figure]
    conditions: tuple[Condition, ...]
    activation: Activation | None
    scenes: tuple[Scene, ...]
    question: Question | None
    options_hidden: bool
    log: tuple[Event, ...]
    yet_to_cheat: tuple[Side, ...] = ()  # the sides of the open duel whose turn to cheat has not passed


def view(state: State, seat: Seat | None, events: Iterable[Event] = ()) -> View:
    """The encounter, and those of its events, as that seat sees them. `None` is someone who holds no cards."""
    question = state.question
    hidden = bool(question and question.seat != seat and state.cards == "site" and question.ask not in _OPEN_OPTIONS)
    players = tuple(
        PlayerView(
            name=player.name,
            stones=player.stones,
            points=player.points,
            deck_size=player.deck_size,
            held=player.held,
            hand=player.hand if owner == seat and state.cards == "site" else None,
            table=player.table,
            discards=player.discards,
        )
        for owner, player in enumerate(state.players)
    )
    log: list[Event] = []
    for event in events:
        if isinstance(event, facts.Drew):
            log.append(event if event.seat == seat else facts.Drew(event.seat, event.count))
        elif isinstance(event, _OPEN_EVENTS):
            log.append(event)
    return View(
        cards=state.cards,
        reading=state.reading,
        turn=state.turn,
        phase=state.phase,
        first=state.first,
        winner=state.winner,
        players=players,
        figures=state.figures,
        conditions=tuple(state.conditions.values()),
        activation=state.activation,
        scenes=state.progress.scenes,
        question=replace(question, options=()) if question and hidden else question,
        options_hidden=hidden,
        log=tuple(log),
        yet_to_cheat=_yet_to_cheat(state),
    )


def _yet_to_cheat(state: State) -> tuple[Side, ...]:
    if InTurn("cheat") in state.progress.agenda:
        return ("attacker", "defender")
    return tuple(task.side for task in state.progress.agenda if isinstance(task, Cheat))
