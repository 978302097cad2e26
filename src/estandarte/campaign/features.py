"""Which rules and settings go with each part of the game that a league may do without."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import Feature, Meeting, Mode, Ruleset
from estandarte.campaign.state import Milestone

SWITCHES = tuple(name for feature in Feature if (name := f"has_{feature}") in Ruleset.__struct_fields__)

# What is listed under several features needs them all.
_RULES = {
    Feature.LISTS: (Rule.LISTS,),
    Feature.TALLIES: (Rule.TALLIES,),
    Feature.HEROES: (
        *(Rule.ACHIEVEMENTS, Rule.PERMANENT, Rule.ONE_REWARD, Rule.FEATS, Rule.REWARDS),
        *(Rule.WOUNDS, Rule.SCARS, Rule.REROLL, Rule.NO_DEATH, Rule.WOUND_TABLE),
    ),
    Feature.FORGE: (Rule.FORGE, Rule.GRADES, Rule.ITEM_RECORD, Rule.TROPHY, Rule.FORGING),
    Feature.QUESTS: (Rule.ONE_QUEST, Rule.QUEST_POINTS, Rule.QUESTS, Rule.DROPPING, Rule.QUEST_AGAIN, Rule.QUEST_TABLE),
    Feature.RESOURCES: (
        *(Rule.PASS, Rule.FORTRESS, Rule.CITY, Rule.DOCK, Rule.SITES, Rule.NEW_SITES, Rule.RAZING),
        *(Rule.INCOME, Rule.MINIMUM_INCOME, Rule.AID),
    ),
    Feature.ALLIANCES: (Rule.ALLIANCES,),
    Feature.PAIRINGS: (Rule.GAME_FOR_ALL, Rule.PAIRINGS),
    Feature.NARRATIVE: (Rule.NARRATIVE,),
    Feature.PLAYOFF: (Rule.PLAYOFF, Rule.BRACKET),
    Feature.EXTRA_POINTS: (Rule.EXTRA_POINTS,),
    Feature.GIFTS: (Rule.GIFTS,),
}

# A ruleset's fields, and its tables' columns as "table.column".
_SETTINGS = {
    Feature.HEROES: (
        *("achievements", "achievements_for_permanent", "feats_per_achievement", "permanent_renown"),
        *("wounds", "wound_die", "wounds_for_permanent", "permanent_wounds", "reroll_cost", "quests.double_games"),
    ),
    Feature.FORGE: ("item_categories", "grades", "quests.forge_discount"),
    Feature.QUESTS: ("quests", "quest_points"),
    Feature.RESOURCES: (
        *("starting_resources", "minimum_income", "playing_income", "victory_income", "commander_income"),
        *("aid_percent", "aid_income", "inactive_income_percent", "replacement_cost", "reroll_cost"),
        *("constructions.cost", "constructions.rounds", "constructions.income"),
        *("extra_points", "lot_cost", "lots_per_battle", "gift_limit"),
        *("grades.cost", "quests.resources", "quests.forge_discount"),
    ),
    Feature.ALLIANCES: ("max_allies", "pair_allies"),
    Feature.PAIRINGS: ("recent_rounds", "pair_allies"),
    Feature.NARRATIVE: ("narrative_points",),
    Feature.PLAYOFF: ("playoff_points",),
}

MARCHING_SWITCHES = ("charges_per_general", "defences_per_general", "flight_from_assault", "meeting")

_SETTINGS_OF_MODE = {
    Mode.MARCHING: (
        *MARCHING_SWITCHES,
        *("flight_hours", "easy_cost", "own_pass_cost", "zone_radius", "constructions.defences"),
        *("banners", "squares_per_banner", "city_counts_as", "replacement_cost"),
        *("scout_fast_one_in", "artillery_machines", "garrison_bonus", "support_points", "reinforcement_points"),
        *("home_defends_as_main", "recent_rounds", "pair_allies"),
    ),
    Mode.CHALLENGES: (
        *("games_per_round", "challenge_days", "declining_forfeits", "answer_hours", "reach", "stakes"),
        *("claim_win", "claim_draw", "claim_loss", "claim_neutral", "claim_conquest", "claim_garrison"),
    ),
}

_MILESTONES = {Milestone.CITY: Feature.RESOURCES, Milestone.QUEST: Feature.QUESTS, Milestone.FORGE: Feature.FORGE}


def has_rule(rules: Ruleset, rule: str) -> bool:
    if rule == Rule.MEETINGS:
        return rules.meeting is Meeting.BATTLE
    if rule == Rule.ZONE:
        return rules.has_zones
    if rule == Rule.TITLE:
        return not rules.has_playoff
    return all(rules.has(feature) for feature, listed in _RULES.items() if rule in listed)


def uses_setting(rules: Ruleset, name: str, column: str = "") -> bool:
    """Whether a field of the ruleset, or a column of that table, makes any difference."""
    if name == "pairing_points":  # which challenges are played at too
        return rules.has_pairings or rules.has_challenges
    named = {name, f"{name}.{column}"}
    if any(named.intersection(listed) for mode, listed in _SETTINGS_OF_MODE.items() if mode != rules.mode):
        return False
    return all(rules.has(feature) for feature, listed in _SETTINGS.items() if named.intersection(listed))


def milestones_of(rules: Ruleset) -> list[Milestone]:
    return [one for one in Milestone if one not in _MILESTONES or rules.has(_MILESTONES[one])]


def require_milestone(rules: Ruleset, milestone: Milestone, **details: str) -> None:
    if milestone in _MILESTONES:
        rules.require(_MILESTONES[milestone], **details)
