"""What terrains, constructions and banners are made of: ids that a club can add to, traits, and icons."""

import re
from collections.abc import Callable
from enum import EnumType, StrEnum
from typing import Any, Self

MAX_KINDS = 30  # rows in each of the three tables, with the built-in ones
MAX_KIND_NAME = 40


class _BuiltInByCall(EnumType):
    """Programs rely on `Terrain("swamp")` raising ValueError, although stored data may hold a club's own id."""

    def __call__(cls, value: object) -> Any:  # type: ignore[override]
        kind: Any = super().__call__(value)
        if not kind.is_built_in:
            raise ValueError(f"{value!r} is not a valid {cls.__qualname__}")
        return kind


class Kind(StrEnum, metaclass=_BuiltInByCall):
    """An enumeration of the built-in rows. `of` also takes any other id, which stands for a club's own row.

    Only a ruleset knows whether there is such a row. Compare a club's kinds with `==`, since they are not singletons.
    """

    @classmethod
    def of(cls, value: str) -> Self:
        return cls.__new__(cls, value)

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, str) or not re.fullmatch("[a-z0-9_-]{1,40}", value):
            return None
        kind = str.__new__(cls, value)
        kind._name_ = kind._value_ = value
        return kind

    def __reduce_ex__(self, protocol: Any) -> tuple[Callable[[str], Self], tuple[str]]:
        return type(self).of, (self.value,)

    @property
    def is_built_in(self) -> bool:
        return self.value in type(self)._value2member_map_


class Going(StrEnum):
    EASY = "easy"
    DIFFICULT = "difficult"
    WATER = "water"
    IMPASSABLE = "impassable"  # neither land nor water

    @property
    def surface(self) -> str:
        """What decides who may stand there, and whether it can be owned."""
        return "land" if self in (Going.EASY, Going.DIFFICULT) else self.value


class ConstructionTrait(StrEnum):
    ZONE = "zone"  # closes the squares within `zone_radius` to rivals
    REFUGE = "refuge"  # its owner's banners retreat to it, and are raised at it
    CROSSING = "crossing"  # its owner enters it for `own_pass_cost`, on difficult ground
    EMBARKING = "embarking"  # its owner enters water from it
    SHORE = "shore"  # is built only next to water
    MORE_BANNERS = "more_banners"  # counts as `city_counts_as` squares towards banners
    SETTLEMENT = "settlement"  # finishing one is a milestone, and its holder may name it


class BannerTrait(StrEnum):
    MAIN = "main"  # each general has one for good, with the commander; exactly one row has this
    FAST = "fast"  # one point in `scout_fast_one_in` goes on fast troops
    NO_MACHINES = "no_machines"
    MACHINES = "machines"  # has at least `artillery_machines`


class Gender(StrEnum):
    """Of a Spanish name, with its number: it may be a plural, such as "ruinas"."""

    MASCULINE = "masculine"
    FEMININE = "feminine"
    MASCULINE_PLURAL = "masculine_plural"
    FEMININE_PLURAL = "feminine_plural"


class Icon(StrEnum):
    """The pictures that a row can be given. They play no part in a rule."""

    GRASS = "grass"
    HILLS = "hills"
    TREES = "trees"
    PEAKS = "peaks"
    WAVES = "waves"
    SWAMP = "swamp"
    DESERT = "desert"
    JUNGLE = "jungle"
    SNOW = "snow"
    VOLCANO = "volcano"
    CHASM = "chasm"
    FIELDS = "fields"
    WASTES = "wastes"
    CRATER = "crater"
    ASTEROID = "asteroid"
    STARS = "stars"
    CRYSTALS = "crystals"
    RUINS = "ruins"

    TOWER = "tower"
    CASTLE = "castle"
    VILLAGE = "village"
    CAMP = "camp"
    TEMPLE = "temple"
    MINE = "mine"
    MILL = "mill"
    BRIDGE = "bridge"
    PORTAL = "portal"
    BUNKER = "bunker"
    FACTORY = "factory"
    SPACEPORT = "spaceport"
    REACTOR = "reactor"
    HIVE = "hive"
    ANTENNA = "antenna"
    DOME = "dome"

    SWORDS = "swords"
    BOW = "bow"
    HORSESHOE = "horseshoe"
    CANNON = "cannon"
    SHIP = "ship"
    WINGS = "wings"
    SKULL = "skull"
    TANK = "tank"
    WALKER = "walker"
    ROCKET = "rocket"
