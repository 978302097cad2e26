"""A visitor's wins, draws and losses against each opponent, counted from the journal."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.utils.translation import pgettext

from estandarte.generals.events import CoinTossed, Event, GameEnded, SideChosen
from estandarte.generals.state import SEATS
from estandarte.web.generals.games import journal
from estandarte.web.generals.seats import RANKS, GeneralsVisitor, player_names
from estandarte.web.models import GeneralsSeat, GeneralsTable

DECIDING_EVENTS = ("coin_tossed", "side_chosen", "game_ended")


@dataclass
class Score:
    """On a shared device, the wins and losses are those of the player whom the label names first."""

    label: str
    players: tuple[str, str]
    won: int = 0
    drawn: int = 0
    lost: int = 0
    tables: set[int] = field(default_factory=set)


def win_record(visitor: GeneralsVisitor) -> list[Score]:
    """The opponent of the latest game comes first."""
    tables, held = visitor.tables(), set(visitor.seats().values_list("pk", flat=True))
    events: dict[int, list[Event]] = defaultdict(list)
    for game, event in journal.events_across(tables.values("game"), DECIDING_EVENTS):
        events[game].append(event)
    scores: dict[object, Score] = {}
    for table in tables.order_by("-pk").prefetch_related("seats__user"):
        seats, history = list(table.seats.all()), events[table.game_id]
        if len(seats) < len(SEATS) or not history or not isinstance(ending := history[-1], GameEnded):
            continue
        own, opponent, blank = _pairing(seats, visitor.own_among([seat for seat in seats if seat.pk in held]))
        score = scores.setdefault(opponent, blank)
        score.tables.add(table.pk)
        if ending.winner is None:
            score.drawn += 1
        elif (ending.winner == "red") == (_red_seat(history) == own):
            score.won += 1
        else:
            score.lost += 1
    return list(scores.values())


def score_at(visitor: GeneralsVisitor, table: GeneralsTable) -> Score | None:
    """Between the two players of a finished game."""
    return next((score for score in win_record(visitor) if table.pk in score.tables), None)


def _pairing(seats: list[GeneralsSeat], held: set[int]) -> tuple[int, object, Score]:
    """The seat whose wins count, what tells its opponent from others, and their score before any game."""
    names = player_names(seats)
    own = min(held, key=lambda seat: names[seat].casefold())
    other, players = seats[1 - own], (names[own], names[1 - own])
    if other.number in held:
        label = pgettext("Generals", "%(first)s against %(second)s") % {"first": players[0], "second": players[1]}
        return own, ("device", label.casefold()), Score(label, players)
    if other.bot:
        return own, ("bot", other.bot), Score(f"{players[1]} ({RANKS[other.bot]})", players)
    opponent = ("account", other.user_id) if other.user_id else ("guest", other.name.casefold() or other.key_digest)
    return own, opponent, Score(players[1], players)


def _red_seat(history: list[Event]) -> int:
    swaps = [event.seat for event in history if isinstance(event, SideChosen) and event.side == "red"]
    openers = [event.opener for event in history if isinstance(event, CoinTossed)]
    return [*swaps, *openers, SEATS[0]][0]
