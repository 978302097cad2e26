"""Each general's ledger, and what its lines are for."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.treasury import Booked, Entry
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.round_events import event_label


class LedgerRow(NamedTuple):
    round: int
    booked: Booked
    balance: int
    rules: Ruleset

    @property
    def purpose(self) -> str:
        return describe_ledger_line(self.booked, self.rules)


class LedgerRound(NamedTuple):
    round: int
    lines: list[tuple[str, Booked]]
    balance: int

    @property
    def change(self) -> int:
        return sum(booked.amount for _purpose, booked in self.lines)


def ledgers_by_general(bookings: Iterable[tuple[int, Booked]], rules: Ruleset) -> defaultdict[str, list[LedgerRow]]:
    """From the season's bookings, each with its round, oldest first."""
    ledgers: defaultdict[str, list[LedgerRow]] = defaultdict(list)
    for round_number, booked in bookings:
        rows = ledgers[booked.general]
        rows.append(LedgerRow(round_number, booked, (rows[-1].balance if rows else 0) + booked.amount, rules))
    return ledgers


def ledger_by_round(ledger: Iterable[LedgerRow]) -> list[LedgerRound]:
    rounds = []
    for number, group in groupby(ledger, lambda row: row.round):
        rows = list(group)
        rounds.append(LedgerRound(number, [(row.purpose, row.booked) for row in rows], rows[-1].balance))
    return rounds


def describe_ledger_line(line: Booked, rules: Ruleset) -> str:
    if line.cause is Entry.CONSTRUCTIONS and line.construction:
        return f"{terms.constructions(line.construction, rules)} ({line.count})"
    if line.cause is Entry.PLACES:
        return f"{terms.renown_source('places', rules)} ({line.count})"
    if line.cause is Entry.LATE_RESULT:
        text = _("A corrected result of round %(round)s") if line.count else _("Owed for a corrected result")
        return text % {"round": line.count}
    if line.cause is Entry.EVENT:
        return event_label(line.note)
    if line.cause is Entry.ADJUSTMENT:
        return _("Adjusted by the director: “%(reason)s”") % {"reason": line.note}
    text = {
        Entry.OPENING: _("Opening treasury"),
        Entry.INACTIVE: _("Lost to inactivity"),
        Entry.MINIMUM: _("Made up to the minimum income"),
        Entry.PLAYED: _("Playing a battle"),
        Entry.VICTORY: _("Winning a battle"),
        Entry.COMMANDER: _("The commander fought and survived"),
        Entry.AID: _("Aid for a small realm"),
        Entry.SITE: _("Works begun on %(square)s: %(construction)s"),
        Entry.RAZING: _("Razing on %(square)s: %(construction)s"),
        Entry.REPLACEMENT: _("Replacing a dissolved banner"),
        Entry.FORGING: _("Forging an item"),
        Entry.REROLL: _("Re-rolling a wound") if line.amount < 0 else _("Refund of a re-roll that did not count"),
        Entry.QUEST: _("Completing a quest"),
        Entry.EXTRA_POINTS: _("Extra points") if line.amount < 0 else _("Refund of extra points that were not used"),
        Entry.GIFT: _("A gift"),
    }[line.cause]
    construction = line.construction and terms.construction(line.construction, rules)
    return text % {"square": line.square, "construction": construction}
