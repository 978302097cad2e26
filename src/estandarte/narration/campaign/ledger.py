"""What each line of a ledger is for."""

from estandarte.campaign.treasury import Booked, Entry
from estandarte.i18n import _
from estandarte.narration.campaign import terms


def describe_ledger_line(line: Booked) -> str:
    if line.cause is Entry.CONSTRUCTIONS and line.construction:
        return f"{terms.constructions(line.construction)} ({line.count})"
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
    }[line.cause]
    return text % {"square": line.square, "construction": line.construction and terms.construction(line.construction)}
