"""Correcting a battle of the last closed round: the amendment goes in before the close, and the rest is redone."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from estandarte.campaign import engine
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.playoff import RecordMatch
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.state import IN_SEASON, Battle, Phase, State
from estandarte.web.journal.records import Record, Rehearsal
from estandarte.web.league import notes
from estandarte.web.league.history import Round
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import may_judge
from estandarte.web.league.store import LeagueRecord, game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import User
from estandarte.web.orders import secret_orders
from estandarte.web.rejections import ActionRejected

UNDONE = "command_undone"


def correctable_round(viewer: LeagueViewer) -> Round | None:
    """The last closed round, while nothing has been played on top of it."""
    state = viewer.state
    number = state.round - (state.phase in IN_SEASON)
    if state.phase is Phase.BATTLES or number < 1 or not (past := Round(viewer, number)).close:
        return None
    return None if any(isinstance(record.command, RecordMatch) for record in past.records) else past


@dataclass(frozen=True)
class Amendment:
    """What should have been said of a battle before the close."""

    battle: int
    commands: tuple[Command, ...]
    reason: str

    @classmethod
    def by_ruling(cls, ruling: RuleOnBattle) -> "Amendment":
        return cls(ruling.battle, (ruling,), ruling.note)


@dataclass(frozen=True)
class Redoing:
    viewer: LeagueViewer
    round: int
    amendment: Amendment
    records: list[LeagueRecord]  # the close, and all since

    @classmethod
    def of(cls, viewer: LeagueViewer, round_number: int, amendment: Amendment) -> "Redoing":
        past = correctable_round(viewer)
        if past is None or past.close is None or past.number != round_number:
            raise ActionRejected(too_late())
        battle = past.battle(amendment.battle)
        if not may_judge(viewer, battle.generals):
            raise ActionRejected(_("This is your own game, so a co-director must rule on it."))
        eve = journal.state_before(past.game, past.close.sequence)
        if not any(_says_something_new(command, battle, eve) for command in amendment.commands):
            raise ActionRejected(_("That is what is already on record."))
        return cls(viewer, round_number, amendment, journal.entries(past.game, since=past.close.sequence))

    @property
    def commands(self) -> list[Command | LeagueRecord]:
        return [*self.amendment.commands, *self.records]

    def rehearse(self) -> Rehearsal[State, Command, Event]:
        rehearsal = journal.rehearse(game_of(self.viewer.league), self.records[0].sequence, self.commands)
        for refused in rehearsal.refused:
            if refused.record is None or refused.record is self.records[0]:  # the amendment, or the close itself
                raise refused.refusal
            if isinstance(refused.command, JoinLate):  # their seat would be left with no general
                text = _("This would take the home of %(general)s, who has joined since. Use adjustments instead.")
                raise ActionRejected(text % {"general": self.viewer.voice.general(refused.command.general)})
        return rehearsal

    def carry_out(self, table: LockedLeague) -> None:
        """The redoing must have been drawn up under this same lock."""
        self.rehearse()
        league, before = table.league, table.state
        refused = table.supersede(
            self.records[0].sequence,
            self.commands,
            round_number=self.round,
            reason=self.amendment.reason,
        )
        for record in (each.record for each in refused if each.record):
            author = User.objects.filter(pk=record.actor_id or 0).first() or record.actor
            notes.write(league, record.chapter, UNDONE, None, author, sequence=record.sequence)
        secret_orders.warn_authors(table, before)


def _says_something_new(command: Command, battle: Battle, eve: State) -> bool:
    if not isinstance(command, RuleOnBattle):
        return bool(engine.decide(eve, command))
    was, now = battle.result, command.result
    return (was.ending, was.winner, set(was.survivors)) != (now.ending, now.winner, set(now.survivors))


def too_late() -> str:
    return _("Play has moved on since that close, so it cannot be redone. Use adjustments instead.")


def undone(viewer: LeagueViewer, author: User | None = None) -> list[LeagueRecord]:
    """What corrections have undone in this round, because the rules no longer allowed it."""
    found = viewer.league.notes.filter(code=UNDONE, round=viewer.state.round)
    numbers = {note.details["sequence"] for note in (found.filter(actor=author) if author else found)}
    entries = journal.log(game_of(viewer.league), chapter=viewer.state.round) if numbers else []
    return [entry for entry in entries if isinstance(entry, Record) and entry.sequence in numbers]
