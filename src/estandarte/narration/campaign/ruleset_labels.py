"""What each figure and table of a ruleset is called, and how two rulesets differ in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from estandarte.campaign.amendments import Setting, all_settings, cells_of, changed, changes
from estandarte.campaign.features import SWITCHES, uses_setting
from estandarte.campaign.ruleset import (
    KIND_TABLES,
    USUAL_RULES,
    Credit,
    Earner,
    KindRules,
    Mode,
    Reach,
    Role,
    Row,
    Ruleset,
    Stakes,
    TeamRenown,
    Words,
)
from estandarte.i18n import _, pgettext
from estandarte.narration.campaign import option_labels, switches, terms
from estandarte.narration.campaign.extra_games import extra_game_options
from estandarte.narration.campaign.heroes import terms as heroes
from estandarte.narration.campaign.kind_labels import kind_cell_text, kind_table_titles
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.purchases import purchase_options


class SettingTopic(NamedTuple):
    title: str
    labels: dict[str, str]  # by the ruleset's field
    help: dict[str, str] | None = None


def _topic_of(title: str, options: dict[str, option_labels.Option]) -> SettingTopic:
    labels, helps = ({name: option[part] for name, option in options.items()} for part in (0, 1))
    return SettingTopic(title, labels, helps)


def main_topics() -> dict[str, SettingTopic]:
    """The few choices that a director meets first."""
    return {
        "mode": _topic_of(_("How land is won"), option_labels.mode_options()),
        "parts": _topic_of(_("What your club uses"), switches.feature_options()),
        "ending": _topic_of(_("How the season ends"), switches.ending_options()),
        "marching": _topic_of(_("Charges, flight and meetings"), switches.marching_options()),
        "challenges": _topic_of(pgettext("rules", "Challenges"), option_labels.challenge_options()),
        "teams": _topic_of(_("Teams"), option_labels.team_options()),
    }


def topics_in_use(rules: Ruleset, teams: bool = False) -> dict[str, SettingTopic]:
    """Without the figures of what the league does not use, or a topic that has no others."""
    shorter_titles = {
        "marching": _("Inactive generals") if rules.has_challenges else "",
        "movement": (
            _("Alliances") if rules.has_challenges else "" if rules.has_alliances else pgettext("rules", "Movement")
        ),
        "heroes": "" if rules.has_heroes else pgettext("rules", "Quests"),
        "renown": "" if rules.has_playoff else _("Renown"),
    }
    used = {}
    for key, topic in topics().items():
        if labels := {name: label for name, label in topic.labels.items() if uses_setting(rules, name)}:
            if rules.has_challenges:
                labels |= {name: label for name, label in _labels_for_challenges().items() if name in labels}
            used[key] = SettingTopic(shorter_titles.get(key) or topic.title, labels, topic.help)
    if not teams:
        del used["teams"]
    return used


def _labels_for_challenges() -> dict[str, str]:
    return {
        "order_days": _("Days in the first part of a round"),
        "battle_days": _("Days in the rest of it"),
        "pairing_points": _("Points for a game"),
    }


def tables_in_use(rules: Ruleset) -> dict[str, str]:
    return {table: title for table, title in table_titles().items() if uses_setting(rules, table)}


def topics() -> dict[str, SettingTopic]:
    """The fields of a ruleset but for its tables of rows, by the address of their form."""
    return main_topics() | {
        "calendar": SettingTopic(
            pgettext("rules", "Calendar"),
            {
                "rounds": _("Rounds in the season"),
                "order_days": _("Days to give orders"),
                "battle_days": _("Days to play the battles"),
                "extension_days": _("Days by which a round may be extended"),
                "deadline_hour": _("Hour of the day at which deadlines fall"),
                "flight_hours": _("Hours to declare a flight"),
            },
        ),
        "movement": SettingTopic(
            pgettext("rules", "Movement and alliances"),
            {
                "easy_cost": _("Movement to enter easy ground"),
                "own_pass_cost": _("Movement to enter one's own pass or other cheap crossing"),
                "zone_radius": _("Squares that a zone of control reaches"),
                "max_allies": _("Most allies for a general"),
            },
        ),
        "banners": SettingTopic(
            pgettext("rules", "Banners and armies"),
            {
                "squares_per_banner": _("Squares needed for each extra banner"),
                "city_counts_as": _("Squares that a city is worth towards banners"),
                "replacement_cost": _("Resources to replace a dissolved banner"),
                "scout_fast_one_in": _("Fast troops in a scout banner: one part in"),
                "artillery_machines": _("Fewest war machines in an artillery train"),
                "banners": "",
            },
        ),
        "constructions": SettingTopic(pgettext("rules", "Constructions"), {"constructions": ""}),
        "battles": SettingTopic(
            pgettext("rules", "Battles"),
            {
                "home_truce": _("Rounds of truce for home cities"),
                "garrison_bonus": _("Points added when a banner joins a garrison"),
                "support_points": _("Points that a support adds"),
                "reinforcement_points": _("Points that a reinforcement adds"),
                "pairing_points": _("Points for pairings and raids"),
                "recent_rounds": _("Rounds for which pairings avoid a rematch"),
                "pair_allies": _("Allies may be paired with each other"),
                "home_defends_as_main": _("A home city always defends as if the main banner were in it"),
            },
        ),
        "income": SettingTopic(
            pgettext("rules", "Resources"),
            {
                "starting_resources": _("Resources at the start"),
                "minimum_income": _("Least income from constructions"),
                "playing_income": _("Resources for playing"),
                "victory_income": _("Resources for winning"),
                "commander_income": _("Resources if the commander fights and survives"),
                "aid_percent": _("Aid goes to realms under this percentage of the average"),
                "aid_income": _("Resources given as aid"),
            },
        ),
        "purchases": _topic_of(_("Things to buy"), purchase_options()),
        "extra_games": _topic_of(_("Extra games"), extra_game_options()),
        "inactivity": SettingTopic(
            pgettext("rules", "Absences and inactivity"),
            {
                "missed_rounds": _("Missed rounds that make a general inactive"),
                "inactive_income_percent": _("Percentage of income kept while inactive"),
                "absences": _("Absences that may be declared in a season"),
            },
        ),
        "heroes": SettingTopic(
            pgettext("rules", "Heroes"),
            {
                "achievements_for_permanent": _("Different achievements for a permanent reward"),
                "feats_per_achievement": _("Feats that buy an achievement"),
                "wound_die": _("Sides of the wound die"),
                "wounds_for_permanent": _("Times that a wound is suffered to become permanent"),
                "permanent_wounds": _("Most permanent wounds for a character"),
                "reroll_cost": _("Resources to re-roll a wound"),
                "quest_points": _("Points that complete a quest"),
            },
        ),
        "renown": SettingTopic(
            pgettext("rules", "Renown and the play-off"),
            {
                "square_renown": _("Renown for a square"),
                "victory_renown": _("Renown for a victory"),
                "permanent_renown": _("Renown for a permanent reward"),
                "milestone_renown": _("Renown for a milestone"),
                "captures_give_renown": _("A captured construction scores for its new holder"),
                "narrative_points": _("Most narrative points in a round"),
                "playoff_points": _("Points for play-off games"),
            },
        ),
    }


def table_titles() -> dict[str, str]:
    return {
        "achievements": pgettext("rules", "Achievements"),
        "wounds": pgettext("rules", "Wounds"),
        "item_categories": pgettext("rules", "Categories of item"),
        "grades": pgettext("rules", "Grades of forging"),
        "quests": pgettext("rules", "Quests"),
    }


def column_label(table: str, name: str) -> str:
    if (table, name) == ("grades", "bearer"):
        return pgettext("column", "Lowest rank of bearer")
    return {
        "points": pgettext("column", "Army points"),
        "budget": pgettext("column", "Movement"),
        "difficult_cost": pgettext("column", "Cost of difficult ground"),
        "cost": pgettext("column", "Cost in resources"),
        "rounds": pgettext("column", "Rounds of work"),
        "garrison": pgettext("column", "Points of garrison"),
        "defences": pgettext("column", "Defences"),
        "income": pgettext("column", "Income"),
        "renown": pgettext("column", "Renown"),
        "name": pgettext("column", "Name"),
        "deed": pgettext("column", "Deed"),
        "reward": pgettext("column", "Reward"),
        "plural": pgettext("column", "Plural"),
        "gender": pgettext("column", "Gender in Spanish"),
        "icon": pgettext("column", "Icon"),
        "colour": pgettext("column", "Colour"),
        "letter": pgettext("column", "Letter in map files"),
        "going": pgettext("column", "Going"),
        "built_on": pgettext("column", "Built on"),
        "traits": pgettext("column", "Traits"),
        "earned_by": pgettext("column", "Who can earn it"),
        "up_to": pgettext("column", "Highest roll that gives it"),
        "effect": pgettext("column", "Effect"),
        "harmless": pgettext("column", "It is harmless"),
        "resources": pgettext("column", "Resources paid"),
        "forge_discount": pgettext("column", "Discount on the next forging"),
        "double_games": pgettext("column", "Games with double feats"),
    }[name]


def kind_label(table: str, key: str, rules: Ruleset) -> str:
    return terms.capitalised(name_of(KIND_TABLES[table].of(key), rules).text)


def label_in_language(label: str, language: str) -> str:
    return (_("%(label)s, in Spanish") if language == "es" else _("%(label)s, in English")) % {"label": label}


def value_text(value: object) -> str:
    match value:
        case bool():
            return pgettext("setting", "Yes") if value else pgettext("setting", "No")
        case Role():
            return heroes.role_name(value)
        case Earner():
            return heroes.earner_name(value) or _("Characters and units")
        case Credit() | Mode() | Reach() | Stakes() | TeamRenown():
            return option_labels.choice_name(value)
        case str():
            return f"“{value}”" if value else "—"
        case Words():
            return value_text(heroes.localised(value))
    return str(value)


class RuleDifference(NamedTuple):
    label: str
    before: str
    after: str


def differences(before: Ruleset, after: Ruleset) -> list[RuleDifference]:
    old, found = all_settings(before), list[RuleDifference]()
    for setting, new in changes(before, after).items():
        if len(setting) > 1:
            found += _kind_differences(setting, before, after)
        elif isinstance(new, tuple):
            found += _row_differences(setting[0], old[setting], new)
        else:
            found.append(
                RuleDifference(_label(setting), setting_text(setting[0], old[setting]), setting_text(setting[0], new))
            )
    return found


def published_differences(rules: Ruleset, usual: Ruleset = USUAL_RULES) -> list[RuleDifference]:
    """For players. What is switched off is counted, and never named."""
    hidden = {
        setting: value
        for setting, value in all_settings(usual).items()
        if setting[0] in SWITCHES or not uses_setting(rules, setting[0], setting[-1])
    }
    if not rules.has_playoff:
        hidden["playoff_places",] = usual.playoff_places
    found = differences(usual, changed(rules, hidden))
    if (before := _left_out(usual)) != (after := _left_out(rules)):
        found.insert(0, RuleDifference(_("Parts of the game left out"), str(len(before)), str(len(after))))
    return found


def _left_out(rules: Ruleset) -> list[str]:
    return [name for name in (*SWITCHES, "has_playoff") if not getattr(rules, name)]


def setting_text(name: str, value: object) -> str:
    answer = switches.answers().get(name, {}).get(value)
    return answer.text if answer else value_text(value)


def _label(setting: Setting) -> str:
    [name] = setting
    return next(topic.labels[name] for topic in topics().values() if name in topic.labels)


def _kind_differences(setting: Setting, before: Ruleset, after: Ruleset) -> Iterator[RuleDifference]:
    table, key, *cell = setting
    if cell:
        [column] = cell
        label = f"{kind_label(table, key, before)} · {column_label(table, column)}"
        was, now = (cells_of(rules, table, key)[column] for rules in (before, after))
        if isinstance(was, Words):
            for code in ("es", "en"):
                if (old := getattr(was, code)) != (new := getattr(now, code)):
                    yield RuleDifference(label_in_language(label, code), value_text(old), value_text(new))
        else:
            yield RuleDifference(label, kind_cell_text(column, was, before), kind_cell_text(column, now, after))
    elif key in getattr(after, table):
        label = f"{kind_table_titles()[table]} · {kind_label(table, key, after)}"
        yield RuleDifference(label, _("not in the table"), _kind_text(table, key, after))
    else:
        label = f"{kind_table_titles()[table]} · {kind_label(table, key, before)}"
        yield RuleDifference(label, _("in the table"), _("not in the table"))


def _kind_text(table: str, key: str, rules: Ruleset) -> str:
    """What the row means for play."""
    cells = cells_of(rules, table, key).items()
    in_play = ((name, value) for name, value in cells if name not in (*KindRules.__struct_fields__, "letter", "colour"))
    return "; ".join(f"{column_label(table, name)}: {kind_cell_text(name, value, rules)}" for name, value in in_play)


def _row_differences(table: str, before: Sequence[Row], after: Sequence[Row]) -> Iterator[RuleDifference]:
    title, old, new = table_titles()[table], {row.id: row for row in before}, {row.id: row for row in after}
    absent = _("not in the table")
    for key, row in (old | new).items():
        label = f"{title} · {heroes.localised(old.get(key, row).name)}"
        if key not in new:
            yield RuleDifference(label, _("in the table"), absent)
        elif key not in old:
            yield RuleDifference(label, absent, _row_text(table, row))
        else:
            for (name, was), (_name, now) in zip(_cells(table, old[key]), _cells(table, row), strict=True):
                if was != now:
                    yield RuleDifference(f"{label} · {name}", value_text(was), value_text(now))
    if [key for key in old if key in new] != [key for key in new if key in old]:
        was, now = (terms.listed(heroes.localised(row.name) for row in rows) for rows in (before, after))
        yield RuleDifference(_("%(table)s · Order of the rows") % {"table": title}, was, now)


def _cells(table: str, row: Row) -> Iterator[tuple[str, object]]:
    for name, value in structs.asdict(row).items():
        if isinstance(value, Words):
            yield from (
                (label_in_language(column_label(table, name), code), text)
                for code, text in structs.asdict(value).items()
            )
        elif name != "id":
            yield column_label(table, name), value


def _row_text(table: str, row: Row) -> str:
    cells = ((name, value) for name, value in structs.asdict(row).items() if name not in ("id", "name"))
    return "; ".join(f"{column_label(table, name)}: {value_text(value)}" for name, value in cells) or _("in the table")


def consequences(before: Ruleset, after: Ruleset) -> list[str]:
    """What a change does to a league under way, where that is not plain from the figures."""
    quicker = any(after.constructions.get(key, row).rounds < row.rounds for key, row in before.constructions.items())
    rescored = any(setting[-1].endswith("renown") for setting in changes(before, after))
    notes = {
        _("Alliances already made stand. Open offers lapse for anyone over the new limit."): (
            after.max_allies < before.max_allies
        ),
        _("Absences already declared stand."): after.absences < before.absences,
        _("Every alliance and offer ends."): before.has_alliances and not after.has_alliances,
        _("Narrative points already given stop counting."): before.has_narrative and not after.has_narrative,
        _("A site that already has enough work done is finished by its next build order."): quicker,
        _("Renown is counted afresh with the new figures, for what was won in earlier rounds too."): rescored,
        _("A general on a removed quest is dealt another, and loses its points."): bool(
            {quest.id for quest in before.quests} - {quest.id for quest in after.quests}
        ),
    }
    return [note for note, applies in notes.items() if applies]
