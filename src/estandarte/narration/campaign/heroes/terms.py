"""What the ruleset's own rows are called, in the reader's language."""

from collections.abc import Iterable
from typing import NamedTuple

from estandarte.campaign.ruleset import Earner, Grade, Quest, Role, Row, Ruleset, Words
from estandarte.i18n import _, ngettext, pgettext
from estandarte.narration.campaign.kind_names import reads_spanish
from estandarte.narration.campaign.terms import listed


def localised(text: Words) -> str:
    return (text.es or text.en) if reads_spanish() else (text.en or text.es)


def row_name(table: Iterable[Row], key: str) -> str:
    """A row that has left the ruleset goes by its id."""
    return next((localised(row.name) for row in table if row.id == key), key)


def role_name(kind: Role) -> str:
    return {
        Role.UNIT: pgettext("role", "Unit"),
        Role.CHARACTER: pgettext("role", "Lesser character"),
        Role.HERO: pgettext("role", "Hero"),
        Role.COMMANDER: pgettext("role", "Commander"),
    }[kind]


def earner_name(kind: Earner) -> str:
    return {Earner.ANY: "", Earner.UNITS: _("Units only"), Earner.CHARACTERS: _("Characters only")}[kind]


def allowed_bearers(grade: Grade) -> str:
    named_ranks = {Role.HERO: _("a hero or the commander"), Role.COMMANDER: _("the commander alone")}
    return named_ranks.get(grade.bearer, _("any character"))


def quest_reward(quest: Quest) -> str:
    prizes = (
        (quest.resources, ngettext("%(count)s resource", "%(count)s resources", quest.resources)),
        (quest.forge_discount, _("%(count)s off the next forging")),
        (
            quest.double_games,
            ngettext("double feats for %(count)s game", "double feats for %(count)s games", quest.double_games),
        ),
    )
    return listed(text % {"count": count} for count, text in prizes if count) or _("glory alone")


class QuestText(NamedTuple):
    id: str
    name: str
    deed: str
    reward: str


def quest_text(quest: Quest) -> QuestText:
    return QuestText(quest.id, localised(quest.name), localised(quest.deed), quest_reward(quest))


def wound_rolls(rules: Ruleset) -> dict[str, str]:
    """The rolls that give each wound, lowest first: "3" or "5–6"."""
    table, spans, lowest = sorted(rules.wounds, key=lambda wound: wound.up_to), {}, 1
    for wound in table:
        highest = rules.wound_die if wound is table[-1] else min(wound.up_to, rules.wound_die)
        if lowest <= highest:
            spans[wound.id] = str(lowest) if lowest == highest else f"{lowest}–{highest}"
        lowest = highest + 1
    return spans
