"""A game's journal as moments that a person would tell: one for each order, and one for a whole battle."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from django.utils.translation import gettext as _

from estandarte.generals import events as e
from estandarte.generals.board import Route, Side
from estandarte.generals.commands import Command
from estandarte.generals.game import fold
from estandarte.generals.state import State
from estandarte.narration.generals.events import PlayerNames, describe_event
from estandarte.narration.generals.terms import side_name
from estandarte.web.journal import Record


@dataclass
class Moment:
    state: State
    """As it stood afterwards."""
    players: PlayerNames
    events: list[e.Event] = field(default_factory=list)

    @property
    def act(self) -> tuple[int, Side]:
        """The turn, or 0 for the opening, and whose it is."""
        return self.state.turn, "red" if self.state.phase == "choice" else self.state.side

    @property
    def opens_turn(self) -> bool:
        return isinstance(self.events[0], e.TurnBegan)

    @property
    def heading(self) -> str:
        turn, side = self.act
        if turn:
            return describe_event(e.TurnBegan(side, turn), self.state, self.players)
        return _("Opening, %(side)s") % {"side": side_name(side)}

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


def moments(state: State, records: Iterable[Record[Command, e.Event]], players: PlayerNames) -> list[Moment]:
    """`state` is the one that the game began with."""
    told: list[Moment] = []
    for record in records:
        if not state.battle:
            told.append(Moment(state, players))
        for event in record.events:
            if isinstance(event, e.TurnBegan) and told[-1].events:
                told.append(Moment(state, players))
            state = told[-1].state = fold(state, [event])
            told[-1].events.append(event)
    return told


def acts(told: list[Moment]) -> list[list[Moment]]:
    return [list(group) for _act, group in groupby(told, lambda moment: moment.act)]


def _is_of_a_clash(event: e.Event) -> bool:
    return isinstance(event, e.Clashed) or (isinstance(event, e.RegimentsLost) and event.cause == "battle")
