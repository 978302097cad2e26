"""Correcting a battle of the last closed round: the correction goes in before the close, and the rest is redone."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from estandarte.campaign.challenges.plans import visible_events
from estandarte.campaign.close import played_since_close
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.late_results.closed_rounds import BattleRuling
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.playoff import RecordMatch
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.state import IN_SEASON, Battle, State
from estandarte.web.corrections.comparison import Comparison
from estandarte.web.journal.records import Record, Rehearsal
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.history import RoundHistory, without_secrets
from estandarte.web.league.permissions import require_judge
from estandarte.web.league.store import LeagueRecord, game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import User
from estandarte.web.rejections import ActionRejected, StaleVersion

UNDONE = "command_undone"


def correctable_round(viewer: LeagueViewer) -> RoundHistory | None:
    """The last closed round, while nothing has been played on top of it."""
    state = viewer.state
    number = state.round - (state.phase in IN_SEASON)
    if played_since_close(state) or number in state.late_rounds:  # a late result was measured against this close
        return None
    if number < 1 or not (closed := RoundHistory(viewer, number)).close:
        return None
    return None if any(isinstance(record.command, RecordMatch) for record in closed.records) else closed


def can_redo(viewer: LeagueViewer, round_number: int) -> bool:
    closed = correctable_round(viewer)
    return closed is not None and closed.number == round_number


@dataclass(frozen=True)
class BattleCorrection:
    """What should have been said of a battle before the close."""

    round: int
    battle: int
    commands: tuple[BattleRuling, ...]
    reason: str

    @classmethod
    def by_ruling(cls, round_number: int, ruling: RuleOnBattle) -> "BattleCorrection":
        return cls(round_number, ruling.battle, (ruling,), ruling.note)


class CloseToRedo:
    """The commands that take the place of the entries from `first` on, for a viewer who may make the correction."""

    def __init__(self, viewer: LeagueViewer, correction: BattleCorrection) -> None:
        closed = correctable_round(viewer)
        if closed is None or closed.close is None or closed.number != correction.round:
            raise StaleVersion(_("Play has moved on since that close, so it cannot be redone."))
        self.viewer, self.before, self.first = viewer, viewer.state, closed.close.sequence
        self.battle = closed.battle(correction.battle)
        require_judge(viewer, self.battle.players)
        if all(_repeats_result(command, self.battle) for command in correction.commands):
            raise ActionRejected(_("That is what is already on record."))
        self.records = journal.entries(closed.game, since=self.first)  # the close, and all since
        self.commands: list[Command | LeagueRecord] = [*correction.commands, *self.records]

    def preview(self) -> Comparison:
        """It tries only the claims and sites that succeeded, or it would tell the director of the others."""
        commands = [without_secrets(each) if isinstance(each, Record) else each for each in self.commands]
        return self.compare(journal.rehearse(game_of(self.viewer.league), self.first, commands))

    @property
    def has_secrets(self) -> bool:
        return without_secrets(self.records[0]) != self.records[0]

    def compare(self, outcome: Rehearsal[State, Command, Event]) -> Comparison:
        """Rejects an outcome that cannot be kept, or that changes nothing."""
        voice = self.viewer.voice_at(self.before)
        for refused in outcome.refused:
            if refused.record is None or refused.record.sequence == self.first:  # the correction, or the close itself
                raise rejection_of(refused.refusal, voice)
            if isinstance(refused.command, JoinLate):  # their seat would be left with no general
                text = _("This would take the home of %(general)s, who has joined since. Use adjustments instead.")
                raise ActionRejected(text % {"general": voice.general(refused.command.general)})
        if self._changes_nothing(outcome.events):
            raise ActionRejected(_("That is what is already on record."))
        return Comparison(self.viewer, self.before, outcome.state, refused=outcome.refused, centre=self.battle.place)

    def _changes_nothing(self, events: Sequence[Event]) -> bool:
        recorded = (event for record in self.records for event in record.events)
        return visible_events(events, None) == visible_events(recorded, None)


def _repeats_result(command: Command, battle: Battle) -> bool:
    """A ruling always has an event, even when its result is the old one."""
    if not isinstance(command, RuleOnBattle):
        return False
    was, now = battle.result, command.result
    return (was.ending, was.winner, set(was.survivors)) == (now.ending, now.winner, set(now.survivors))


def undone(viewer: LeagueViewer, author: User | None = None) -> list[LeagueRecord]:
    """What corrections have undone in this round, because the rules no longer allowed it."""
    found = viewer.league.notes.filter(code=UNDONE, round=viewer.state.round)
    numbers = {note.details["sequence"] for note in (found.filter(actor=author) if author else found)}
    entries = journal.log(game_of(viewer.league), chapter=viewer.state.round) if numbers else []
    return [entry for entry in entries if isinstance(entry, Record) and entry.sequence in numbers]
