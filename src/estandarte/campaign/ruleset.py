"""Every number that the rules use. The defaults are La Liga del Martillo's, completed by our house rulings."""

from collections.abc import Collection
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, convert, field
from msgspec.structs import replace

from estandarte.campaign.board import GOING_OF_TERRAIN, LETTER_OF_TERRAIN, Board, OwnTerrain, Terrain
from estandarte.campaign.citations import Rule
from estandarte.campaign.heroes import content
from estandarte.campaign.kinds import (
    MAX_KIND_NAME,
    MAX_KINDS,
    BannerTrait,
    ConstructionTrait,
    Gender,
    Going,
    Icon,
    Kind,
)
from estandarte.refusal import Refusal

Amount = Annotated[int, Meta(ge=0, le=1_000)]
Count = Annotated[int, Meta(ge=1, le=1_000)]
Movement = Annotated[int, Meta(ge=1, le=20)]
Points = Annotated[int, Meta(ge=0, le=100_000)]
Days = Annotated[int, Meta(ge=1, le=90)]
Key = Annotated[str, Meta(pattern="^[a-z0-9_-]{1,40}$")]
Text = Annotated[str, Meta(max_length=200)]
Letter = Annotated[str, Meta(max_length=1, pattern="^[a-z0-9.~#^*%&]$")]
Colour = Annotated[str, Meta(max_length=7, pattern="^#[0-9a-fA-F]{6}$")]


class BannerKind(Kind):
    MAIN = "main"
    SECONDARY = "secondary"
    SCOUT = "scout"
    ARTILLERY = "artillery"


class ConstructionKind(Kind):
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


class Mode(StrEnum):
    MARCHING = "marching"
    CHALLENGES = "challenges"


class Reach(StrEnum):
    BORDER = "border"
    ANYWHERE = "anywhere"


class Stakes(StrEnum):
    ANY = "any"
    NEUTRAL = "neutral"
    HELD = "held"
    NEUTRAL_FIRST = "neutral_first"


class TeamRenown(StrEnum):
    SUM = "sum"
    MEAN = "mean"


class Meeting(StrEnum):
    HALT = "halt"
    BATTLE = "battle"


class Credit(StrEnum):
    """What an extra game counts for."""

    NOTHING = "nothing"  # it is not on record
    RECORD = "record"  # a friendly
    PLAYED = "played"
    VICTORY = "victory"  # as well as having played


class Feature(StrEnum):
    """A part of the game that a league may do without. A ruleset answers `has_heroes`, or `has(Feature.HEROES)`."""

    HEROES = "heroes"
    FORGE = "forge"
    QUESTS = "quests"
    RESOURCES = "resources"
    ALLIANCES = "alliances"
    PAIRINGS = "pairings"
    NARRATIVE = "narrative"

    # These follow from other settings.
    PLAYOFF = "playoff"
    LISTS = "lists"
    TALLIES = "tallies"
    EXTRA_POINTS = "extra_points"
    GIFTS = "gifts"


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a ruleset."""


class Words(Table, frozen=True):
    """Either language may be left empty, and is then shown in the other."""

    es: Text = ""
    en: Text = ""


class KindRules(Table, frozen=True, kw_only=True, omit_defaults=True):
    """How a terrain, construction or banner is called and shown. What is left out is built in, or made from the id."""

    name: Words = Words()
    plural: Words = Words()
    gender: Gender | None = None
    icon: Icon | None = None

    def __post_init__(self) -> None:
        if max(map(len, (self.name.es, self.name.en, self.plural.es, self.plural.en))) > MAX_KIND_NAME:
            raise ValueError(f"a name has at most {MAX_KIND_NAME} characters")


class TerrainRules(KindRules, frozen=True):
    letter: Letter
    going: Going
    colour: Colour | None = None


class BannerRules(KindRules, frozen=True):
    points: Points
    budget: Movement
    difficult_cost: Movement
    traits: tuple[BannerTrait, ...] | None = None  # None for those that the row is built with, if any


class ConstructionRules(KindRules, frozen=True):
    cost: Amount
    rounds: Count
    garrison: Points
    defences: Amount
    income: Amount
    renown: Amount
    built_on: tuple[Terrain, ...] | None = None  # empty for any land; None as for `traits`
    traits: tuple[ConstructionTrait, ...] | None = None  # None for those that the row is built with, if any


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
_KINDS = Meta(max_length=MAX_KINDS)

KIND_TABLES: dict[str, type[Kind]] = {"terrains": Terrain, "constructions": ConstructionKind, "banners": BannerKind}
# A construction's id names its line of Renown, beside these.
RESERVED_IDS = ("squares", "places", "victories", "permanents", "milestones")

_BUILT_ON = {ConstructionKind.PASS: (Terrain.MOUNTAIN,)}
_CONSTRUCTION_TRAITS = {
    ConstructionKind.PASS: (ConstructionTrait.CROSSING,),
    ConstructionKind.FORTRESS: (ConstructionTrait.ZONE, ConstructionTrait.REFUGE),
    ConstructionKind.CITY: (ConstructionTrait.REFUGE, ConstructionTrait.MORE_BANNERS, ConstructionTrait.SETTLEMENT),
    ConstructionKind.DOCK: (ConstructionTrait.EMBARKING, ConstructionTrait.SHORE),
}
_BANNER_TRAITS = {
    BannerKind.MAIN: (BannerTrait.MAIN,),
    BannerKind.SCOUT: (BannerTrait.FAST, BannerTrait.NO_MACHINES),
    BannerKind.ARTILLERY: (BannerTrait.MACHINES,),
}


def _terrains() -> dict[Terrain, TerrainRules]:
    return {terrain: TerrainRules(LETTER_OF_TERRAIN[terrain], GOING_OF_TERRAIN[terrain]) for terrain in Terrain}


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


def require_kind(kind: str | None, table: Collection[str], rule: Rule, **details: str) -> None:
    """Refuse a kind, named by a command, that has no row in the table."""
    if kind and kind not in table:
        raise Refusal("no_such_kind", rule, name=str(kind), kinds=", ".join(table), **details)


class Ruleset(Table, frozen=True, dict=True):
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
    banners: Annotated[dict[BannerKind, BannerRules], _KINDS] = field(default_factory=_banners)
    constructions: Annotated[dict[ConstructionKind, ConstructionRules], _KINDS] = field(default_factory=_constructions)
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

    # A club's own terrains, after the built-in ones
    terrains: Annotated[dict[Terrain, TerrainRules], _KINDS] = field(default_factory=_terrains)

    # Teams
    team_renown: TeamRenown = TeamRenown.SUM
    pair_allies: bool = True

    # Challenges
    mode: Mode = Mode.MARCHING
    games_per_round: Amount = 2  # 0 is no limit
    challenge_days: Annotated[int, Meta(ge=0, le=90)] = 3
    declining_forfeits: bool = False
    answer_hours: Count = 72
    reach: Reach = Reach.BORDER
    stakes: Stakes = Stakes.ANY
    claim_win: Amount = 0
    claim_draw: Amount = 0
    claim_loss: Amount = 0
    claim_neutral: Amount = 2
    claim_conquest: Amount = 3
    claim_garrison: Amount = 1

    # Switches for marching
    charges_per_general: Amount = 1  # 0 is no limit
    defences_per_general: Amount = 1  # 0 is no limit
    flight_from_assault: bool = False
    meeting: Meeting = Meeting.HALT

    # What a club uses
    has_heroes: bool = True
    has_forge: bool = True
    has_quests: bool = True
    has_resources: bool = True
    has_alliances: bool = True
    has_pairings: bool = True
    has_narrative: bool = True

    # How the season ends
    playoff_places: Literal[0, 2, 4, 8] = 4
    places_to_win: Amount = 0  # 0 for a season that always runs its length

    # Things to buy
    extra_points: Points = 0  # in a lot; 0 for none on sale
    lot_cost: Count = 2  # of the first; the second costs twice that, and so on
    lots_per_battle: Annotated[int, Meta(ge=1, le=10)] = 3
    gift_limit: Amount = 0  # for each general and round; 0 for no gifts

    # Whether a construction gives Renown to a holder who did not build it
    captures_give_renown: bool = True

    # Games that no round scheduled
    extra_games: Credit = Credit.NOTHING  # for those that players report

    def __post_init__(self) -> None:
        self._check_kinds()
        for table in (self.achievements, self.wounds, self.item_categories, self.grades, self.quests):
            ids = [row.id for row in table]
            if repeated := next((key for key in ids if ids.count(key) > 1), None):
                raise ValueError(f"two rows of one table have the id “{repeated}”")

    def _check_kinds(self) -> None:
        usual = _terrains()
        meanings = {row.letter: terrain for terrain, row in usual.items()}
        for terrain, row in self.terrains.items():
            if terrain == "ignore":  # in a map's legend, it looks through a tile
                raise ValueError("a terrain cannot have the id “ignore”")
            if (other := meanings.setdefault(row.letter, terrain)) != terrain:
                raise ValueError(f"the terrains “{other}” and “{terrain}” have the same letter, “{row.letter}”")
            if terrain in usual and (row.letter, row.going) != (usual[terrain].letter, usual[terrain].going):
                raise ValueError(f"the built-in terrain “{terrain}” keeps its letter and its going")
        for kind in self.constructions:
            if kind in RESERVED_IDS:
                raise ValueError(f"a construction cannot have the id “{kind}”")
            if unknown := [terrain for terrain in self.built_on(kind) if terrain not in meanings.values()]:
                raise ValueError(f"the construction “{kind}” is built on “{unknown[0]}”, which is no terrain")
        if sum(BannerTrait.MAIN in self.banner_traits(kind) for kind in self.banners) != 1:
            raise ValueError("exactly one kind of banner has the trait “main”")

    def built_on(self, kind: ConstructionKind) -> tuple[Terrain, ...]:
        """Empty for any land."""
        terrains = self.constructions[kind].built_on
        return _BUILT_ON.get(kind, ()) if terrains is None else terrains

    def construction_traits(self, kind: ConstructionKind) -> tuple[ConstructionTrait, ...]:
        traits = self.constructions[kind].traits
        return _CONSTRUCTION_TRAITS.get(kind, ()) if traits is None else traits

    def banner_traits(self, kind: BannerKind) -> tuple[BannerTrait, ...]:
        traits = self.banners[kind].traits
        return _BANNER_TRAITS.get(kind, ()) if traits is None else traits

    @cached_property
    def constructions_with(self) -> dict[ConstructionTrait, tuple[ConstructionKind, ...]]:
        return {
            trait: tuple(kind for kind in self.construction_kinds if trait in self.construction_traits(kind))
            for trait in ConstructionTrait
        }

    @cached_property
    def construction_kinds(self) -> tuple[ConstructionKind, ...]:
        """The built-in ones, and then the club's by id."""
        return (*ConstructionKind, *map(ConstructionKind.of, sorted(self.constructions.keys() - set(ConstructionKind))))

    @cached_property
    def main_banner(self) -> BannerKind:
        return next(BannerKind.of(kind) for kind in self.banners if BannerTrait.MAIN in self.banner_traits(kind))

    @cached_property
    def extra_banner_kinds(self) -> tuple[BannerKind, ...]:
        """Those that can be raised: the built-in ones, and then the club's by id."""
        kinds = (*BannerKind, *map(BannerKind.of, sorted(self.banners.keys() - set(BannerKind))))
        return tuple(kind for kind in kinds if kind != self.main_banner)

    @cached_property
    def own_terrains(self) -> tuple[OwnTerrain, ...]:
        rows = ((Terrain.of(terrain), row) for terrain, row in self.terrains.items())
        return tuple(OwnTerrain(terrain, row.letter, row.going) for terrain, row in rows if not terrain.is_built_in)

    def fit(self, board: Board) -> Board:
        """The board, with its letters meaning what they do in these rules."""
        return board if board.own_terrains == self.own_terrains else replace(board, own_terrains=self.own_terrains)

    def has(self, feature: Feature) -> bool:
        return bool(getattr(self, f"has_{feature}"))

    def require(self, feature: Feature, **details: str) -> None:
        if not self.has(feature):
            raise Refusal("switched_off", feature=feature, **details)

    @property
    def has_zones(self) -> bool:
        return bool(self.constructions_with[ConstructionTrait.ZONE])

    @property
    def has_playoff(self) -> bool:
        return self.playoff_places > 0

    @property
    def has_lists(self) -> bool:
        """Without heroes, the Forge still needs characters to bear its items."""
        return self.has_heroes or self.has_forge

    @property
    def has_tallies(self) -> bool:
        """Whether a side has anything of its own to add to a report."""
        return self.has_lists or self.has_quests

    @property
    def has_extra_points(self) -> bool:
        return self.has_resources and self.extra_points > 0

    @property
    def has_gifts(self) -> bool:
        return self.has_resources and self.gift_limit > 0

    def price(self, cost: int) -> int:
        return cost if self.has_resources else 0

    def paid_for(self, quest: Quest) -> Quest:
        """The quest, less the rewards that these rules have no use for."""
        return replace(
            quest,
            resources=self.price(quest.resources),
            forge_discount=self.price(quest.forge_discount) if self.has_forge else 0,
            double_games=quest.double_games if self.has_heroes else 0,
        )

    @property
    def has_challenges(self) -> bool:
        return self.mode is Mode.CHALLENGES

    @property
    def has_claims(self) -> bool:
        """Whether a claim could ever be paid for."""
        earned = self.claim_win or self.claim_draw or self.claim_loss
        return self.has_challenges and bool(earned or not (self.claim_neutral and self.claim_conquest))

    @property
    def has_plans(self) -> bool:
        """Whether a general has anything to choose for the close of a round of challenges."""
        return self.has_claims or (self.has_challenges and self.has_resources)

    @property
    def round_days(self) -> int:
        return self.order_days + self.battle_days

    @property
    def early_days(self) -> int:
        """Those whose challenges are checked together. They leave at least a day of the round."""
        return min(self.challenge_days, self.round_days - 1)


USUAL_RULES = Ruleset()
