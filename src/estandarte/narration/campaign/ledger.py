"""Each general's ledger, and what its lines are for."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.treasury import Booked, Entry
from estandarte.i18n import _, gettext_noop
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.round_events import event_label

_PURPOSES = {
    Entry.OPENING: gettext_noop("Opening treasury"),
    Entry.INACTIVE: gettext_noop("Lost to inactivity"),
    Entry.MINIMUM: gettext_noop("Made up to the minimum income"),
    Entry.PLAYED: gettext_noop("Playing a battle"),
    Entry.VICTORY: gettext_noop("Winning a battle"),
    Entry.COMMANDER: gettext_noop("The commander fought and survived"),
    Entry.AID: gettext_noop("Aid for a small realm"),
    Entry.SITE: gettext_noop("Works begun on %(square)s: %(construction)s"),
    Entry.RAZING: gettext_noop("Razing on %(square)s: %(construction)s"),
    Entry.REPLACEMENT: gettext_noop("Replacing a dissolved banner"),
    Entry.FORGING: gettext_noop("Forging an item"),
    Entry.REROLL: gettext_noop("Re-rolling a wound"),
    Entry.QUEST: gettext_noop("Completing a quest"),
    Entry.EXTRA_POINTS: gettext_noop("Extra points"),
    Entry.GIFT: gettext_noop("A gift"),
}
_REFUNDS = {
    Entry.REROLL: gettext_noop("Refund of a re-roll that did not count"),
    Entry.EXTRA_POINTS: gettext_noop("Refund of extra points that were not used"),
}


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
    text = _(_REFUNDS[line.cause] if line.cause in _REFUNDS and line.amount >= 0 else _PURPOSES[line.cause])
    construction = line.construction and terms.construction(line.construction, rules)
    return text % {"square": line.square, "construction": construction}
