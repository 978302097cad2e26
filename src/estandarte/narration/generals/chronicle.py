"""A game's events as moments that a person would tell: one for each order, and one for a whole battle."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from estandarte.generals import events as e
from estandarte.generals.board import Route, Side
from estandarte.generals.game import fold
from estandarte.generals.state import State
from estandarte.i18n import _
from estandarte.narration.generals.events import PlayerNames, describe_event
from estandarte.narration.generals.terms import side_name


@dataclass
class GameMoment:
    state: State
    """As it stood afterwards."""
    players: PlayerNames
    events: list[e.Event] = field(default_factory=list)

    @property
    def side(self) -> Side:
        """Whose turn or opening it belongs to."""
        return "red" if self.state.phase == "choice" else self.state.side

    @property
    def opens_turn(self) -> bool:
        return isinstance(self.events[0], e.TurnBegan)

    @property
    def heading(self) -> str:
        if self.state.turn:
            return describe_event(e.TurnBegan(self.side, self.state.turn), self.state, self.players)
        return _("Opening, %(side)s") % {"side": side_name(self.side)}

    @property
    def lines(self) -> list[str]:
        """A battle's clashes are summed up where the first of them came."""
        lines, summed = [], False
        for event in self.events:
            if not _is_of_a_clash(event):
                lines.append("" if isinstance(event, e.TurnBegan) else self._words(event))
            elif not summed:
                losses = {side: self._lost_in_battle(side) for side in ("red", "blue")}
                lines.append(_("Regiments lost: Red %(red)d, Blue %(blue)d.") % losses)
                summed = True
        return [line for line in lines if line]

    @property
    def clashes(self) -> list[e.Clashed]:
        return [event for event in self.events if isinstance(event, e.Clashed)]

    @property
    def clash_lines(self) -> list[str]:
        lines: list[str] = []
        for event in filter(_is_of_a_clash, self.events):
            if isinstance(event, e.Clashed):
                lines.append(self._words(event))
            else:
                lines[-1] += f" {self._words(event)}"
        return lines

    @property
    def trails(self) -> list[tuple[Side, Route]]:
        return [
            (event.side, event.route if isinstance(event, e.Marched) else (event.origin, event.to))
            for event in self.events
            if isinstance(event, e.Marched | e.Fled)
        ]

    @property
    def battlefields(self) -> list[str]:
        return [event.place for event in self.events if isinstance(event, e.BattleBegan)]

    def _words(self, event: e.Event) -> str:
        return describe_event(event, self.state, self.players)

    def _lost_in_battle(self, side: str) -> int:
        losses = [event for event in self.events if isinstance(event, e.RegimentsLost) and event.cause == "battle"]
        return sum(loss.regiments for loss in losses if loss.side == side)


def moments(state: State, entries: Iterable[Iterable[e.Event]], players: PlayerNames) -> list[GameMoment]:
    """`state` is the one that the game began with, and each entry holds the events of one command."""
    history: list[GameMoment] = []
    for events in entries:
        if not state.battle:
            history.append(GameMoment(state, players))
        for event in events:
            if isinstance(event, e.TurnBegan) and history[-1].events:
                history.append(GameMoment(state, players))
            state = history[-1].state = fold(state, [event])
            history[-1].events.append(event)
    return history


def by_turn(history: list[GameMoment]) -> list[list[GameMoment]]:
    return [list(group) for _turn, group in groupby(history, lambda moment: (moment.state.turn, moment.side))]


def _is_of_a_clash(event: e.Event) -> bool:
    return isinstance(event, e.Clashed) or (isinstance(event, e.RegimentsLost) and event.cause == "battle")
