"""The campaign's vocabulary."""

import re
from collections.abc import Iterable
from datetime import timedelta

from estandarte.campaign.board import Terrain
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.resolution import Outcome
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset
from estandarte.campaign.state import Battle, BattleKind, Milestone, Phase, ReportStatus
from estandarte.i18n import _, ngettext, pgettext
from estandarte.narration.campaign.kind_names import any_of, name_of


def terrain(kind: Terrain, rules: Ruleset) -> str:
    return name_of(Terrain.of(kind), rules).text


def banner(kind: BannerKind, rules: Ruleset) -> str:
    return name_of(BannerKind.of(kind), rules).text


def banner_in_short(kind: BannerKind, rules: Ruleset) -> str:
    if (name := name_of(BannerKind.of(kind), rules)).typed:
        return capitalised(name.text)
    return {
        BannerKind.MAIN: pgettext("banner", "Main"),
        BannerKind.SECONDARY: pgettext("banner", "Secondary"),
        BannerKind.SCOUT: pgettext("banner", "Scout"),
        BannerKind.ARTILLERY: pgettext("banner", "Artillery"),
    }[kind]


def construction(kind: ConstructionKind, rules: Ruleset) -> str:
    return name_of(ConstructionKind.of(kind), rules).text


def constructions(kind: ConstructionKind, rules: Ruleset) -> str:
    return capitalised(name_of(ConstructionKind.of(kind), rules).plural)


def battle(kind: BattleKind) -> str:
    return {
        BattleKind.FIELD: pgettext("battle", "Field battle"),
        BattleKind.ASSAULT: pgettext("battle", "Assault"),
        BattleKind.PAIRING: pgettext("battle", "Pairing"),
        BattleKind.RAID: pgettext("battle", "Raid"),
        BattleKind.CHALLENGE: pgettext("battle", "Challenge"),
    }[kind]


def battle_title(fought: Battle) -> str:
    return pgettext("battle", "Meeting") if fought.meeting else battle(fought.kind)


def outcome(kind: Outcome) -> str:
    return {
        Outcome.DONE: pgettext("order", "Done"),
        Outcome.HALTED: pgettext("order", "Halted"),
        Outcome.PINNED: pgettext("order", "Pinned"),
        Outcome.TURNED_AWAY: pgettext("order", "Turned away"),
        Outcome.REFUSED: pgettext("order", "Refused"),
    }[kind]


def report_status(status: ReportStatus | None) -> str:
    return {
        None: pgettext("result", "To be played"),
        ReportStatus.UNANSWERED: pgettext("result", "Awaiting confirmation"),
        ReportStatus.DISPUTED: pgettext("result", "Disputed"),
        ReportStatus.CONFIRMED: pgettext("result", "Confirmed"),
        ReportStatus.RULED: pgettext("result", "Ruled by the director"),
    }[status]


def phase(kind: Phase, rules: Ruleset) -> str:
    if kind is Phase.PLAYOFF and not rules.has_playoff:
        return pgettext("phase", "Tie for the title")
    return {
        Phase.MUSTER: pgettext("phase", "Sign-up"),
        Phase.ORDERS: pgettext("phase", "Orders"),
        Phase.BATTLES: pgettext("phase", "Battles"),
        Phase.PLAYOFF: pgettext("phase", "Play-off"),
        Phase.FINISHED: pgettext("phase", "Finished"),
    }[kind]


def milestone(kind: Milestone, rules: Ruleset) -> str:
    settlements = any_of(rules.constructions_with[ConstructionTrait.SETTLEMENT], rules)
    return {
        Milestone.CITY: _("finishing %(settlement)s") % {"settlement": settlements},
        Milestone.ASSAULT: _("taking a garrisoned square"),
        Milestone.QUEST: _("completing a quest"),
        Milestone.FORGE: _("forging an item"),
    }[kind]


def renown_source(source: str, rules: Ruleset) -> str:
    named = {
        "squares": _("Squares"),
        "places": _("Special places"),
        "victories": _("Victories"),
        "permanents": _("Permanent rewards"),
        "milestones": _("Milestones"),
    }
    return named.get(source) or constructions(ConstructionKind.of(source), rules)


def time_left(left: timedelta) -> str:
    """Rounded down. Django's `timeuntil` would call thirteen days a week, and forty hours a day."""
    hours = left // timedelta(hours=1)
    if hours >= 48:
        return ngettext("%(count)s day", "%(count)s days", left.days) % {"count": left.days}
    if hours >= 2:
        return ngettext("%(count)s hour", "%(count)s hours", hours) % {"count": hours}
    minutes = left // timedelta(minutes=1)
    return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}


def listed(items: Iterable[object]) -> str:
    *others, last = [str(item) for item in items] or [""]
    if not others:
        return last
    pattern = _("%(others)s and %(last)s")
    if re.match("h?[ií](?![aeou])", last, re.IGNORECASE):  # Spanish says "Marta e Íñigo"
        pattern = pgettext("before the sound i", "%(others)s and %(last)s")
    return pattern % {"others": ", ".join(others), "last": last}


def sentences(*parts: object) -> str:
    """A paragraph. A part that is false is left out, so one can be written as `rules.has_quests and _("…")`."""
    return " ".join(str(part) for part in parts if part)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
