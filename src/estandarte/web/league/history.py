"""Past and present rounds, read from the journal."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from django.http import Http404
from django.utils.functional import cached_property

from estandarte.campaign.close import Close
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Battle, Phase, State
from estandarte.narration.campaign.events import tell
from estandarte.narration.campaign.voice import Voice
from estandarte.web.journal import Record
from estandarte.web.league.service import game_of, journal
from estandarte.web.league.visits import Visit
from estandarte.web.models import Entry

E = TypeVar("E", bound=Event)
LeagueRecord = Record[Command, Event]


class Told(NamedTuple):
    text: str
    rule: str


def told(events: Iterable[Event], voice: Voice) -> list[Told]:
    return [Told(tell(event, voice), event.rule) for event in events]


def of_kind(record: LeagueRecord | None, kind: type[E]) -> list[E]:
    return [event for event in record.events if isinstance(event, kind)] if record else []


def rounds_so_far(visit: Visit) -> range:
    """A league that was moved here half played has no first rounds."""
    chapters = Entry.objects.filter(game=game_of(visit.league), chapter__gt=0).order_by("chapter")
    return range(chapters.values_list("chapter", flat=True).first() or visit.state.round, visit.state.round + 1)


def latest_resolved(visit: Visit) -> int | None:
    number = visit.state.round - (visit.state.phase is Phase.ORDERS)
    return number if number in rounds_so_far(visit) else None


class Round:
    def __init__(self, visit: Visit, number: int) -> None:
        if not 1 <= number <= visit.state.round:
            raise Http404
        self.visit = visit
        self.number = number
        self.game = game_of(visit.league)

    @cached_property
    def records(self) -> list[LeagueRecord]:
        return journal.entries(self.game, chapter=self.number)

    @cached_property
    def resolution(self) -> LeagueRecord | None:
        return next((record for record in self.records if isinstance(record.command, Resolve)), None)

    @cached_property
    def close(self) -> LeagueRecord | None:
        return next((record for record in self.records if isinstance(record.command, Close)), None)

    @cached_property
    def resolved(self) -> State:
        """As the resolution left it, or the present state if there has been none."""
        return journal.state_after(self.game, self.resolution.sequence) if self.resolution else self.visit.state

    @cached_property
    def closed(self) -> State | None:
        return journal.state_after(self.game, self.close.sequence) if self.close else None

    @cached_property
    def voice(self) -> Voice:
        return self.visit.voice_at(self.resolved)

    @cached_property
    def battles(self) -> list[Battle]:
        if self.close:
            return [event.battle for event in of_kind(self.close, BattleSettled)]
        return self.visit.state.battles_in_order() if self.number == self.visit.state.round else []

    def battle(self, number: int) -> Battle:
        for battle in self.battles:
            if battle.number == number:
                return battle
        raise Http404


def whole_season(visit: Visit, kind: type[E]) -> list[tuple[int, E]]:
    """Every event of a kind, with its round. What the start brought, such as opening balances, is in round 0."""
    found = journal.events_naming(game_of(visit.league), str(kind.__struct_config__.tag))
    return [(round_number, event) for round_number, event in found if isinstance(event, kind)]
