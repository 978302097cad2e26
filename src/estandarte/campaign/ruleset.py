"""Every number that the rules use. The defaults are La Liga del Martillo's, completed by our house rulings."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, convert, field

from estandarte.campaign.heroes import content

Amount = Annotated[int, Meta(ge=0, le=1_000)]
Count = Annotated[int, Meta(ge=1, le=1_000)]
Movement = Annotated[int, Meta(ge=1, le=20)]
Points = Annotated[int, Meta(ge=0, le=100_000)]
Days = Annotated[int, Meta(ge=1, le=90)]
Key = Annotated[str, Meta(pattern="^[a-z0-9_-]{1,40}$")]
Text = Annotated[str, Meta(max_length=200)]


class BannerKind(StrEnum):
    MAIN = "main"
    SECONDARY = "secondary"
    SCOUT = "scout"
    ARTILLERY = "artillery"


class ConstructionKind(StrEnum):
    PASS = "pass"
    FORTRESS = "fortress"
    CITY = "city"
    DOCK = "dock"


class Role(StrEnum):
    UNIT = "unit"
    CHARACTER = "character"  # a lesser one, such as a unit's champion
    HERO = "hero"
    COMMANDER = "commander"


class Earner(StrEnum):
    ANY = "any"
    UNITS = "units"
    CHARACTERS = "characters"


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a ruleset."""


class BannerRules(Table, frozen=True):
    points: Points
    budget: Movement
    difficult_cost: Movement


class ConstructionRules(Table, frozen=True):
    cost: Amount
    rounds: Count
    garrison: Points
    defences: Amount
    income: Amount
    renown: Amount


class Words(Table, frozen=True):
    """Either language may be left empty, and is then shown in the other."""

    es: Text = ""
    en: Text = ""


class Row(Table, frozen=True):
    """A line of a table that a club can add to. Histories keep its id, so a row is renamed by its name alone."""

    id: Key
    name: Words

    def __post_init__(self) -> None:
        if not (self.name.es + self.name.en).strip():
            raise ValueError("a row needs a name in Spanish or English")


class Achievement(Row, frozen=True):
    deed: Words
    reward: Words
    earned_by: Earner = Earner.ANY


class Wound(Row, frozen=True):
    up_to: Annotated[int, Meta(ge=1, le=100)]  # the highest roll that gives it; the last row takes any above
    effect: Words
    harmless: bool = False


class Grade(Row, frozen=True):
    cost: Amount
    bearer: Role  # or any higher


class Quest(Row, frozen=True):
    deed: Words
    resources: Amount = 0
    forge_discount: Amount = 0
    double_games: Amount = 0


_ROWS = Meta(min_length=1, max_length=40)


def _banners() -> dict[BannerKind, BannerRules]:
    return {
        BannerKind.MAIN: BannerRules(points=2000, budget=4, difficult_cost=2),
        BannerKind.SECONDARY: BannerRules(points=1500, budget=4, difficult_cost=2),
        BannerKind.SCOUT: BannerRules(points=1500, budget=6, difficult_cost=2),
        BannerKind.ARTILLERY: BannerRules(points=1500, budget=3, difficult_cost=3),
    }


def _constructions() -> dict[ConstructionKind, ConstructionRules]:
    return {
        ConstructionKind.PASS: ConstructionRules(cost=3, rounds=1, garrison=750, defences=0, income=1, renown=1),
        ConstructionKind.FORTRESS: ConstructionRules(cost=6, rounds=3, garrison=1500, defences=3, income=2, renown=3),
        ConstructionKind.CITY: ConstructionRules(cost=8, rounds=4, garrison=1250, defences=2, income=4, renown=4),
        ConstructionKind.DOCK: ConstructionRules(cost=2, rounds=1, garrison=0, defences=0, income=0, renown=0),
    }


class Ruleset(Table, frozen=True):
    # Calendar
    rounds: Annotated[int, Meta(ge=1, le=200)] = 20
    order_days: Days = 4
    battle_days: Days = 10
    extension_days: Annotated[int, Meta(ge=0, le=90)] = 7
    deadline_hour: Annotated[int, Meta(ge=0, le=23)] = 23
    flight_hours: Amount = 48

    # Map
    starting_resources: Amount = 4
    easy_cost: Movement = 1
    own_pass_cost: Movement = 1
    zone_radius: Annotated[int, Meta(ge=0, le=5)] = 1
    banners: dict[BannerKind, BannerRules] = field(default_factory=_banners)
    constructions: dict[ConstructionKind, ConstructionRules] = field(default_factory=_constructions)
    max_allies: Amount = 2

    # Battles
    home_truce: Amount = 4
    home_defends_as_main: bool = False
    garrison_bonus: Points = 250
    support_points: Points = 500
    reinforcement_points: Points = 250
    pairing_points: Points = 2000
    recent_rounds: Annotated[int, Meta(ge=0, le=20)] = 4

    # Income
    minimum_income: Amount = 2
    playing_income: Amount = 3
    victory_income: Amount = 2
    commander_income: Amount = 1
    aid_percent: Annotated[int, Meta(ge=0, le=100)] = 60
    aid_income: Amount = 2

    # Banners
    squares_per_banner: Count = 16
    city_counts_as: Count = 4
    replacement_cost: Amount = 3

    # Inactivity
    missed_rounds: Count = 3
    inactive_income_percent: Annotated[int, Meta(ge=0, le=100)] = 50
    inactive_land_immune: bool = False
    absences: Amount = 2

    # Armies
    scout_fast_one_in: Annotated[int, Meta(ge=1, le=10)] = 3
    artillery_machines: Annotated[int, Meta(ge=0, le=20)] = 4

    # Heroes
    achievements_for_permanent: Count = 3
    feats_per_achievement: Count = 3
    achievements: Annotated[tuple[Achievement, ...], _ROWS] = convert(content.ACHIEVEMENTS, tuple[Achievement, ...])
    wound_die: Annotated[int, Meta(ge=2, le=100)] = 6
    wounds_for_permanent: Count = 3
    permanent_wounds: Amount = 2
    reroll_cost: Amount = 1
    wounds: Annotated[tuple[Wound, ...], _ROWS] = convert(content.WOUNDS, tuple[Wound, ...])
    item_categories: Annotated[tuple[Row, ...], _ROWS] = convert(content.ITEM_CATEGORIES, tuple[Row, ...])
    grades: Annotated[tuple[Grade, ...], _ROWS] = convert(content.GRADES, tuple[Grade, ...])
    quest_points: Count = 3
    quests: Annotated[tuple[Quest, ...], _ROWS] = convert(content.QUESTS, tuple[Quest, ...])

    # Renown
    square_renown: Amount = 1
    victory_renown: Amount = 4
    permanent_renown: Amount = 3
    milestone_renown: Amount = 3
    narrative_points: Amount = 3
    playoff_points: Points = 2000

    def __post_init__(self) -> None:
        for table in (self.achievements, self.wounds, self.item_categories, self.grades, self.quests):
            ids = [row.id for row in table]
            if repeated := next((key for key in ids if ids.count(key) > 1), None):
                raise ValueError(f"two rows of one table have the id “{repeated}”")
