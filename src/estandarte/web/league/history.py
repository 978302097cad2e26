"""Past and present rounds, read from the journal."""

from dataclasses import replace
from typing import TypeVar

from django.http import Http404
from django.utils.functional import cached_property

from estandarte.campaign.challenges.plans import visible_events
from estandarte.campaign.close import Close
from estandarte.campaign.draft import Event
from estandarte.campaign.extra_games import ExtraGameSettled
from estandarte.campaign.late_results.entering import LateExtraGameEntered, LateResultEntered
from estandarte.campaign.postponements import BattleCarriedOver
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import IN_SEASON, Battle, ExtraGame, Phase, State
from estandarte.narration.campaign.voice import Voice
from estandarte.web.league.store import LeagueRecord, game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Entry

E = TypeVar("E", bound=Event)


def of_kind(record: LeagueRecord | None, kind: type[E]) -> list[E]:
    return [event for event in record.events if isinstance(event, kind)] if record else []


def rounds_so_far(viewer: LeagueViewer) -> range:
    """A league that was moved here half played has no first rounds."""
    chapters = Entry.objects.filter(game=game_of(viewer.league), chapter__gt=0).order_by("chapter")
    return range(chapters.values_list("chapter", flat=True).first() or viewer.state.round, viewer.state.round + 1)


def rounds_closed(viewer: LeagueViewer) -> range:
    rounds = rounds_so_far(viewer)
    return rounds if viewer.state.season_over else rounds[:-1]


def latest_resolved(viewer: LeagueViewer) -> int | None:
    """The last round with a report. A round of challenges has one from its close."""
    state = viewer.state
    number = state.round - (state.phase in IN_SEASON if state.rules.has_challenges else state.phase is Phase.ORDERS)
    return number if number in rounds_so_far(viewer) else None


def without_secrets(record: LeagueRecord) -> LeagueRecord:
    """A close keeps the plans that it tried, which only their authors may read."""
    if not (isinstance(record.command, Close) and record.command.plans):
        return record
    events = tuple(visible_events(record.events, None))
    return replace(record, command=record.command.published(events), events=events)


class RoundHistory:
    def __init__(self, viewer: LeagueViewer, number: int) -> None:
        if not 1 <= number <= viewer.state.round:
            raise Http404
        self.viewer = viewer
        self.number = number
        self.game = game_of(viewer.league)

    @cached_property
    def records(self) -> list[LeagueRecord]:
        return [without_secrets(record) for record in journal.entries(self.game, chapter=self.number)]

    @cached_property
    def resolution(self) -> LeagueRecord | None:
        return next((record for record in self.records if isinstance(record.command, Resolve)), None)

    @cached_property
    def close(self) -> LeagueRecord | None:
        return next((record for record in self.records if isinstance(record.command, Close)), None)

    @cached_property
    def resolved(self) -> State:
        """As the resolution left it, or the close of a round of challenges found it. Before either, the present."""
        if self.close and not self.resolution:
            return journal.state_before(self.game, self.close.sequence)
        return journal.state_after(self.game, self.resolution.sequence) if self.resolution else self.viewer.state

    @cached_property
    def closed(self) -> State | None:
        return journal.state_after(self.game, self.close.sequence) if self.close else None

    @cached_property
    def voice(self) -> Voice:
        return self.viewer.voice_at(self.resolved)

    @cached_property
    def late_records(self) -> list[LeagueRecord]:
        """Those of later rounds that put right a result of this one."""
        records = records_with(self.viewer, LateResultEntered) if self.number in self.viewer.state.late_rounds else []
        return [record for record in records if of_kind(record, LateResultEntered)[0].round == self.number]

    @cached_property
    def late_results(self) -> dict[int, LateResultEntered]:
        """The latest for each battle that has any."""
        return {event.fought.number: event for each in self.late_records for event in of_kind(each, LateResultEntered)}

    @cached_property
    def battles(self) -> list[Battle]:
        if self.close:
            settled = {event.battle.number: event.battle for event in of_kind(self.close, BattleSettled)}
            return list((settled | {number: late.fought for number, late in self.late_results.items()}).values())
        return self.viewer.state.battles_in_order() if self.number == self.viewer.state.round else []

    @cached_property
    def postponed(self) -> list[Battle]:
        """Those that the close left unsettled, which are now among the next round's."""
        return [event.battle for event in of_kind(self.close, BattleCarriedOver)]

    @cached_property
    def extra_games(self) -> dict[int, ExtraGame]:
        """By number, in order."""
        state = self.viewer.state
        games = [event.game for event in of_kind(self.close, ExtraGameSettled)]
        if not self.close and self.number == state.round:
            games += state.extra_games.values()
        if self.number in state.late_rounds:
            late = whole_season(self.viewer, LateExtraGameEntered)
            games += (event.game for _entered_in, event in late if event.round == self.number)
        return {game.number: game for game in sorted(games, key=lambda game: game.number)}

    def battle(self, number: int) -> Battle:
        for battle in self.battles:
            if battle.number == number:
                return battle
        raise Http404


def records_with(viewer: LeagueViewer, *kinds: type[Event]) -> list[LeagueRecord]:
    """The season's entries that have an event of any of these kinds, with any secrets."""
    found = journal.entries_naming(game_of(viewer.league), *map(tag_of, kinds))
    return [record for record in found if any(isinstance(event, kinds) for event in record.events)]


def whole_season(viewer: LeagueViewer, kind: type[E], *naming: str) -> list[tuple[int, E]]:
    """Every event of a kind, with its round. What the start brought, such as opening balances, is in round 0.

    `naming` spares decoding the events that lack these ids, such as a general's.
    """
    found = journal.events_with(game_of(viewer.league), tag_of(kind), *naming)
    return [(round_number, event) for round_number, event in found if isinstance(event, kind)]


def tag_of(kind: type[Event]) -> str:
    return str(kind.__struct_config__.tag)
