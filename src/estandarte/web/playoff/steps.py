"""What a director enters in the play-off, one step at a time, and who may."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from estandarte.campaign import playoff
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.playoff import RecordMatch, ReplaceQualifier, SettleTie
from estandarte.campaign.state import State
from estandarte.web.journal import Refused
from estandarte.web.league.permissions import require_judge
from estandarte.web.league.store import LeagueRecord, game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import version_of

Step = SettleTie | ReplaceQualifier | RecordMatch


def bracket_version(state: State) -> str:
    return version_of(playoff.contested(state), state.playoff)


def at_stake(state: State, command: Command) -> list[str]:
    """The generals whom a step of the play-off could favour, given the state before it."""
    if isinstance(command, RecordMatch):
        return [command.winner, command.loser]
    if isinstance(command, ReplaceQualifier):
        games = [match.generals for match in playoff.open_matches(state) if command.absentee in match.generals]
        return [command.substitute, *(general for generals in games for general in generals)]
    return playoff.unsettled_tie(state)


def steps_taken(viewer: LeagueViewer) -> list[LeagueRecord]:
    records = journal.entries(game_of(viewer.league), chapter=viewer.state.round) if viewer.state.season_over else []
    return [record for record in records if isinstance(record.command, Step)]


class StepToUndo:
    """One step is put aside, and all that came `later` is done again."""

    def __init__(self, viewer: LeagueViewer, sequence: int) -> None:
        if not any(record.sequence == sequence for record in steps_taken(viewer)):
            raise ActionRejected(_("Things have changed since that page was drawn, so nothing was undone."))
        self.viewer, self.game = viewer, game_of(viewer.league)
        self.step, *self.later = journal.entries(self.game, since=sequence)
        self._at_stake = {
            record.sequence: at_stake(journal.state_before(self.game, record.sequence), record.command)
            for record in (self.step, *self.later)
        }

    def preview(self) -> list[LeagueRecord]:
        return self.undone(journal.rehearse(self.game, self.step.sequence, self.later).refused)

    def undone(self, refused: Iterable[Refused[Command, Event]]) -> list[LeagueRecord]:
        """The step, then those that cannot stand without it. The viewer must be fit to judge them all."""
        records = [self.step, *(each.record for each in refused if each.record)]
        for record in records:
            require_judge(self.viewer, self._at_stake[record.sequence])
        return records


def undo_version(undone: Iterable[LeagueRecord]) -> str:
    return version_of([record.sequence for record in undone])
