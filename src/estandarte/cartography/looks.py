"""How a league's rules say that its terrains, constructions and banners are shown."""

from collections.abc import Callable
from typing import NamedTuple

from estandarte.campaign.board import Terrain
from estandarte.campaign.kinds import Going, Icon, Kind
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset, TerrainRules

WASH_OPACITY = 0.5
# Washes that suit the parchment, by day and by night.
COLOURS = {
    "sand": "#e2b957",
    "rust": "#c0683a",
    "red": "#b8403a",
    "olive": "#8f9a4a",
    "green": "#4f8f5a",
    "teal": "#4aa39b",
    "blue": "#4a7fc0",
    "violet": "#8d68b8",
    "white": "#ffffff",
    "grey": "#85858a",
    "black": "#26222e",
}

_ICON_OF_GOING = {
    Going.EASY: Icon.FIELDS,
    Going.DIFFICULT: Icon.SWAMP,
    Going.WATER: Icon.WAVES,
    Going.IMPASSABLE: Icon.CHASM,
}
_COLOUR_OF_GOING = {Going.EASY: "sand", Going.DIFFICULT: "olive", Going.WATER: "teal", Going.IMPASSABLE: "black"}


class Look(NamedTuple):
    """How one row departs from the built-in drawings and labels."""

    table: str
    key: str  # of its sign in the legend
    label: str  # empty for the built-in one
    icon: Icon | None  # None for the built-in drawing
    colour: str | None = None
    going: Going | None = None


def sign_key(kind: Kind) -> str:
    """A club's id might be that of any other sign."""
    return kind.value if kind.is_built_in else f"{type(kind).__name__.lower()}-{kind}"


def looks_of(rules: Ruleset, typed_name: Callable[[Kind], str]) -> tuple[Look, ...]:
    """Of the rows that are not all as built in. `typed_name` is empty for a row that keeps its built-in name."""
    looks = [
        *(_terrain_look(terrain, row, typed_name(terrain)) for terrain, row in rules.terrains.items()),
        *(
            Look("constructions", sign_key(kind), typed_name(kind), icon_of(kind, rules))
            for kind in rules.constructions
        ),
        *(Look("banners", sign_key(kind), typed_name(kind), icon_of(kind, rules)) for kind in rules.banners),
    ]
    return tuple(look for look in looks if look.label or look.icon or look.colour)


def icon_of(kind: ConstructionKind | BannerKind, rules: Ruleset) -> Icon | None:
    """None for a built-in drawing."""
    if isinstance(kind, BannerKind):
        return rules.banners[kind].icon or (None if kind.is_built_in else Icon.SWORDS)
    return rules.constructions[kind].icon or (None if kind.is_built_in else Icon.TOWER)


def _terrain_look(terrain: Terrain, row: TerrainRules, label: str) -> Look:
    if terrain.is_built_in:
        return Look("terrains", sign_key(terrain), label, row.icon, row.colour, row.going)
    icon, colour = row.icon or _ICON_OF_GOING[row.going], row.colour or COLOURS[_COLOUR_OF_GOING[row.going]]
    return Look("terrains", sign_key(terrain), label, icon, colour, row.going)
