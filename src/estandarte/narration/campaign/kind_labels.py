"""Words for what a terrain, construction or banner can be given: its going, traits, gender and icon."""

from collections.abc import Iterable

from estandarte.campaign.board import Terrain
from estandarte.campaign.kinds import BannerTrait, ConstructionTrait, Gender, Going, Icon, Kind
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset
from estandarte.i18n import _, pgettext
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.kind_names import any_of

_OF_MARCHING = (
    ConstructionTrait.ZONE,
    ConstructionTrait.REFUGE,
    ConstructionTrait.CROSSING,
    ConstructionTrait.EMBARKING,
    ConstructionTrait.MORE_BANNERS,
)


def kind_table_titles() -> dict[str, str]:
    return {
        "terrains": pgettext("rules", "Terrains"),
        "constructions": pgettext("rules", "Constructions"),
        "banners": pgettext("rules", "Banners"),
    }


def new_kind_titles() -> dict[str, str]:
    return {"terrains": _("New terrain"), "constructions": _("New construction"), "banners": _("New kind of banner")}


def describe_kind(kind: Kind, rules: Ruleset) -> str:
    """What sets it apart, besides its figures."""
    if isinstance(kind, Terrain):
        going = rules.terrains[kind].going
        return f"{terms.capitalised(going_labels()[going])}. {going_meanings(rules)[going]}"
    if isinstance(kind, BannerKind):
        return describe_traits(rules.banner_traits(kind), rules)
    assert isinstance(kind, ConstructionKind)
    traits = describe_traits(rules.construction_traits(kind), rules)
    if terrains := rules.built_on(kind):
        return (_("Built only on %(terrains)s.") % {"terrains": any_of(terrains, rules)} + f" {traits}").strip()
    return traits


def kind_cell_text(column: str, value: object, rules: Ruleset) -> str:
    match value:
        case () if column == "built_on":
            return _("any land")
        case None | ():
            return "—"
        case tuple():
            return terms.listed(kind_cell_text(column, each, rules) for each in value)
        case Terrain():
            return terms.terrain(value, rules)
        case ConstructionTrait() | BannerTrait():
            return trait_labels()[value]
        case Going():
            return going_labels()[value]
        case Gender():
            return gender_labels()[value]
        case Icon():
            return icon_labels()[value]
    return str(value)


def building_needs(kind: ConstructionKind | None, rules: Ruleset) -> str:
    """What the ground must be. An old journal's refusal does not say of what, and the kind may have left the rules."""
    if kind is None or kind not in rules.constructions:
        return _("The ground does not suit it.")
    ground = any_of(rules.built_on(kind), rules) if rules.built_on(kind) else ""
    if ConstructionTrait.SHORE in rules.construction_traits(kind):
        ground = _("%(terrains)s beside water") % {"terrains": ground} if ground else _("a shore")
    return _("It needs %(ground)s.") % {"ground": ground or _("any land")}


def going_labels() -> dict[Going, str]:
    return {
        Going.EASY: pgettext("going", "easy"),
        Going.DIFFICULT: pgettext("going", "difficult"),
        Going.WATER: pgettext("going", "water"),
        Going.IMPASSABLE: pgettext("going", "impassable"),
    }


def going_meanings(rules: Ruleset) -> dict[Going, str]:
    if rules.has_challenges:
        return {going: _("It can be won.") if going.surface == "land" else _("It is never owned.") for going in Going}
    return {
        Going.EASY: _("Entering it takes %(cost)s movement.") % {"cost": rules.easy_cost},
        Going.DIFFICULT: _("Each kind of banner pays its own cost to enter it."),
        Going.WATER: _("It is entered by embarking, and never owned."),
        Going.IMPASSABLE: _("Nobody enters it or owns it."),
    }


def gender_labels() -> dict[Gender, str]:
    return {
        Gender.MASCULINE: _("masculine (el, un)"),
        Gender.FEMININE: _("feminine (la, una)"),
        Gender.MASCULINE_PLURAL: _("masculine plural (los, unos)"),
        Gender.FEMININE_PLURAL: _("feminine plural (las, unas)"),
    }


def trait_labels() -> dict[ConstructionTrait | BannerTrait, str]:
    return {
        ConstructionTrait.ZONE: pgettext("trait", "zone of control"),
        ConstructionTrait.REFUGE: pgettext("trait", "refuge"),
        ConstructionTrait.CROSSING: pgettext("trait", "cheap crossing"),
        ConstructionTrait.EMBARKING: pgettext("trait", "embarking"),
        ConstructionTrait.SHORE: pgettext("trait", "on a shore"),
        ConstructionTrait.MORE_BANNERS: pgettext("trait", "more banners"),
        ConstructionTrait.SETTLEMENT: pgettext("trait", "settlement"),
        BannerTrait.MAIN: pgettext("trait", "main banner"),
        BannerTrait.FAST: pgettext("trait", "fast troops"),
        BannerTrait.NO_MACHINES: pgettext("trait", "no war machines"),
        BannerTrait.MACHINES: pgettext("trait", "war machines"),
    }


def trait_meanings(rules: Ruleset) -> dict[ConstructionTrait | BannerTrait, str]:
    """Each is a sentence with no word that would have to agree with the row's name.

    Those that do nothing in this league are left out.
    """
    figures = {
        "cost": rules.own_pass_cost,
        "weight": rules.city_counts_as,
        "share": rules.scout_fast_one_in,
        "machines": rules.artillery_machines,
    }
    meanings: dict[ConstructionTrait | BannerTrait, str] = {
        ConstructionTrait.ZONE: _("It has a zone of control."),
        ConstructionTrait.REFUGE: _("Its owner's banners retreat there."),
        ConstructionTrait.CROSSING: _("Its owner enters it for %(cost)s movement."),
        ConstructionTrait.EMBARKING: _("Its owner's banners can embark there."),
        ConstructionTrait.SHORE: _("It is built only beside water."),
        ConstructionTrait.MORE_BANNERS: _("Squares that it is worth towards banners: %(weight)s."),
        ConstructionTrait.SETTLEMENT: _("Finishing it is a milestone, and its holder may name it."),
        BannerTrait.MAIN: _("Each general has one, with the commander."),
        BannerTrait.FAST: _("One point in %(share)s goes on fast or scouting troops."),
        BannerTrait.NO_MACHINES: _("It takes no war machines."),
        BannerTrait.MACHINES: _("Fewest war machines: %(machines)s."),
    }
    if not rules.has_resources:
        meanings[ConstructionTrait.SETTLEMENT] = _("Its holder may name it.")
    unused = _OF_MARCHING if rules.has_challenges else ()
    return {trait: text % figures for trait, text in meanings.items() if trait not in unused}


def describe_traits(traits: Iterable[ConstructionTrait | BannerTrait], rules: Ruleset) -> str:
    meanings = trait_meanings(rules)
    return " ".join(meanings[trait] for trait in traits if trait in meanings)


def colour_labels() -> dict[str, str]:
    return {
        "sand": pgettext("terrain colour", "Sand"),
        "rust": pgettext("terrain colour", "Rust"),
        "red": pgettext("terrain colour", "Red"),
        "olive": pgettext("terrain colour", "Olive"),
        "green": pgettext("terrain colour", "Green"),
        "teal": pgettext("terrain colour", "Teal"),
        "blue": pgettext("terrain colour", "Blue"),
        "violet": pgettext("terrain colour", "Violet"),
        "white": pgettext("terrain colour", "White"),
        "grey": pgettext("terrain colour", "Grey"),
        "black": pgettext("terrain colour", "Black"),
    }


def icon_labels() -> dict[Icon, str]:
    return {
        Icon.GRASS: pgettext("icon", "Grass"),
        Icon.HILLS: pgettext("icon", "Hills"),
        Icon.TREES: pgettext("icon", "Trees"),
        Icon.PEAKS: pgettext("icon", "Peaks"),
        Icon.WAVES: pgettext("icon", "Waves"),
        Icon.SWAMP: pgettext("icon", "Swamp"),
        Icon.DESERT: pgettext("icon", "Desert"),
        Icon.JUNGLE: pgettext("icon", "Jungle"),
        Icon.SNOW: pgettext("icon", "Snow"),
        Icon.VOLCANO: pgettext("icon", "Volcano"),
        Icon.CHASM: pgettext("icon", "Chasm"),
        Icon.FIELDS: pgettext("icon", "Fields"),
        Icon.WASTES: pgettext("icon", "Wastes"),
        Icon.CRATER: pgettext("icon", "Crater"),
        Icon.ASTEROID: pgettext("icon", "Asteroid"),
        Icon.STARS: pgettext("icon", "Stars"),
        Icon.CRYSTALS: pgettext("icon", "Crystals"),
        Icon.RUINS: pgettext("icon", "Ruins"),
        Icon.TOWER: pgettext("icon", "Tower"),
        Icon.CASTLE: pgettext("icon", "Castle"),
        Icon.VILLAGE: pgettext("icon", "Village"),
        Icon.CAMP: pgettext("icon", "Camp"),
        Icon.TEMPLE: pgettext("icon", "Temple"),
        Icon.MINE: pgettext("icon", "Mine"),
        Icon.MILL: pgettext("icon", "Mill"),
        Icon.BRIDGE: pgettext("icon", "Bridge"),
        Icon.PORTAL: pgettext("icon", "Portal"),
        Icon.BUNKER: pgettext("icon", "Bunker"),
        Icon.FACTORY: pgettext("icon", "Factory"),
        Icon.SPACEPORT: pgettext("icon", "Spaceport"),
        Icon.REACTOR: pgettext("icon", "Reactor"),
        Icon.HIVE: pgettext("icon", "Hive"),
        Icon.ANTENNA: pgettext("icon", "Antenna"),
        Icon.DOME: pgettext("icon", "Dome"),
        Icon.SWORDS: pgettext("icon", "Swords"),
        Icon.BOW: pgettext("icon", "Bow"),
        Icon.HORSESHOE: pgettext("icon", "Horseshoe"),
        Icon.CANNON: pgettext("icon", "Cannon"),
        Icon.SHIP: pgettext("icon", "Ship"),
        Icon.WINGS: pgettext("icon", "Wings"),
        Icon.SKULL: pgettext("icon", "Skull"),
        Icon.TANK: pgettext("icon", "Tank"),
        Icon.WALKER: pgettext("icon", "Walker"),
        Icon.ROCKET: pgettext("icon", "Rocket"),
    }
