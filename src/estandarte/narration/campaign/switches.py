"""The choices that shape a league, in plain words, and why some cannot be made."""

from typing import NamedTuple

from estandarte.campaign.ruleset import Feature, Meeting, Mode
from estandarte.i18n import _, pgettext
from estandarte.narration.campaign.option_labels import Option, choice_name


class Answer(NamedTuple):
    text: str
    source: str = ""  # whose rule it is, or what follows from it


def feature_options() -> dict[str, Option]:
    """By the ruleset's field."""
    return {
        "has_heroes": Option(pgettext("rules", "Heroes"), _("Named heroes and units earn feats, rewards and wounds.")),
        "has_forge": Option(_("The Forge"), _("Characters bear forged items, which can be lost in a challenge.")),
        "has_quests": Option(pgettext("rules", "Quests"), _("Each general has a side goal to score on the table.")),
        "has_resources": Option(
            _("Resources and building"), _("Income, treasuries and new constructions. Without them, all else is free.")
        ),
        "has_alliances": Option(_("Alliances"), _("Generals can agree not to attack each other.")),
        "has_pairings": Option(
            _("Automatic pairings"),
            _("Everyone gets a game each round. Without them, a round with no game does not count as missed."),
        ),
        "has_narrative": Option(_("Narrative points"), _("The director rewards stories and painting with Renown.")),
    }


def marching_options() -> dict[str, Option]:
    return {
        "charges_per_general": Option(_("How many charges can a general make in a round?"), ""),
        "flight_from_assault": Option(_("Can a banner flee from its own city or fortress?"), ""),
        "inactive_land_immune": Option(_("What happens to an inactive general's land?"), ""),
        "defences_per_general": Option(_("How many charges can a general be made to face in a round?"), ""),
        "meeting": Option(_("What if two rival banners march on the same square?"), ""),
    }


def ending_options() -> dict[str, Option]:
    return {
        "playoff_places": Option(_("Who plays for the title after the last round?"), ""),
        "places_to_win": Option(
            _("Squares that end the season early"),
            _("It ends at the first close at which someone holds this many, with no play-off. Leave 0 to play it out."),
        ),
    }


def answers() -> dict[str, dict[object, Answer]]:
    """What is offered for a setting, by its field and then by value."""
    ours, theirs = _("Our house ruling."), _("As La Liga del Martillo's text has it (%(rule)s).")
    return {
        "mode": {
            Mode.MARCHING: Answer(
                choice_name(Mode.MARCHING), _("Secret orders move banners, and charges make battles.")
            ),
            Mode.CHALLENGES: Answer(
                choice_name(Mode.CHALLENGES), _("Players arrange their games, and results win land.")
            ),
        },
        "charges_per_general": {
            1: Answer(_("One charge"), ours + " " + _("It keeps down the games that each player owes.")),
            0: Answer(_("One for each banner"), theirs % {"rule": "R-31"}),
        },
        "flight_from_assault": {
            False: Answer(_("No, it must fight"), ours),
            True: Answer(_("Yes, and the attacker takes the place"), theirs % {"rule": "R-41"}),
        },
        "inactive_land_immune": {
            False: Answer(_("Others can conquer it"), ours),
            True: Answer(_("Nobody can take it"), theirs % {"rule": "R-112"}),
        },
        "defences_per_general": {
            1: Answer(_("One charge"), ours + " " + _("Any more are turned away.")),
            0: Answer(_("As many as arrive")),
        },
        "meeting": {
            Meeting.HALT: Answer(_("The later one halts"), ours),
            Meeting.BATTLE: Answer(_("They fight for it"), _("The later one attacks, and nobody can flee.")),
        },
        "playoff_places": {
            0: Answer(_("No play-off"), _("Objective Renown decides, or the race below.")),
            2: Answer(_("The best two"), _("A final.")),
            4: Answer(_("The best four"), theirs % {"rule": "R-120"}),
            8: Answer(_("The best eight"), _("Quarter-finals, semi-finals and a final.")),
        },
    }


def setting_label(name: str) -> str:
    return (feature_options() | marching_options() | ending_options())[name].label


def switched_off_text(feature: Feature) -> str:
    return {
        Feature.HEROES: _("This league plays without heroes."),
        Feature.FORGE: _("This league plays without the Forge."),
        Feature.QUESTS: _("This league plays without quests."),
        Feature.RESOURCES: _("This league plays without resources or building."),
        Feature.ALLIANCES: _("This league plays without alliances."),
        Feature.PAIRINGS: _("This league plays without pairings."),
        Feature.NARRATIVE: _("This league plays without narrative points."),
        Feature.PLAYOFF: _("This league has no play-off."),
        Feature.LISTS: _("This league keeps no army lists."),
        Feature.TALLIES: _("This league records only the result of a game."),
        Feature.EXTRA_POINTS: _("This league sells no extra points."),
        Feature.GIFTS: _("This league plays without gifts."),
    }[feature]


def switch_refusal_texts() -> dict[str, str]:
    return {
        "switched_off": "%(feature)s",
        "setting_is_fixed": _("“%(setting)s” cannot be switched on or off once the league has started."),
        "race_with_playoff": _(
            "A season that ends when someone holds enough squares has no play-off. "
            "Choose no play-off, or set the squares to 0."
        ),
        "race_too_long": _("Nobody could hold %(count)s squares to win: the land on this map is only %(land)s."),
        "no_hours_to_flee": _("No banner could flee from an assault with 0 hours to declare it. Allow some hours."),
        "needs_marching": _("“%(setting)s” is about marching, and a league of challenges has none."),
        "no_days_to_bind": _("Declining can be a forfeit only in a league that has days for first challenges."),
    }
