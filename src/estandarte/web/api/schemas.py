"""What the API takes and gives. These are its promise, so none of them is an engine's struct."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

ORDER = r"^(hold|raze|build [a-z0-9_-]{1,40}|(move|charge|support)( [0-9]{1,5}){1,80})$"
GENERAL = r"^[A-Za-z0-9]{1,12}$"

GeneralId = Annotated[str, Field(pattern=GENERAL, examples=["g1"])]
RuleId = Annotated[str | None, Field(description="Its anchor on the league's rules page.", examples=["R-04"])]
Words = Annotated[str, Field(description="For people, in the language of Accept-Language. The wording may change.")]
Phase = Annotated[str, Field(description="muster, orders, battles, playoff or finished.")]
ConstructionKind = Annotated[str, Field(description="pass, fortress, city, dock, or the id of a club's own.")]


def whole_number(value: object) -> object:
    """In JSON, 2.0 is the integer 2."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


class Error(BaseModel):
    code: str
    rule: RuleId
    message: Words


class LeagueSummary(BaseModel):
    slug: str
    name: str
    public: bool
    you: str | None = Field(description="Your general, if you have one.")


class Kind(BaseModel):
    id: str
    name: Words


class TerrainKind(Kind):
    letter: str
    going: str = Field(description="easy, difficult, water or impassable.")


class ConstructionKindRules(Kind):
    cost: int
    rounds: int
    garrison: int
    defences: int
    income: int
    renown: int
    built_on: list[str] = Field(description="Terrains. Empty for any land.")
    traits: list[str]


class BannerKindRules(Kind):
    points: int
    budget: int
    difficult_cost: int
    traits: list[str]


class Kinds(BaseModel):
    terrains: list[TerrainKind]
    constructions: list[ConstructionKindRules]
    banners: list[BannerKindRules]


class Switches(BaseModel):
    """Those in force this round."""

    charges_per_general: int = Field(description="0 is no limit.")
    defences_per_general: int = Field(description="0 is no limit.")
    flight_from_assault: bool
    inactive_land_immune: bool
    meeting: str = Field(description="halt or battle.")
    playoff_places: int
    places_to_win: int = Field(description="0 for a season that always runs its length.")


class League(LeagueSummary):
    description: str
    time_zone: str
    round: int = Field(description="0 before the start.")
    rounds: int
    phase: Phase
    deadline: datetime | None
    mode: str = Field(description="marching or challenges.")
    next_step: str | None = Field(
        description="What the deadline brings: resolve, check_challenges, forfeit_unanswered or close."
    )
    closes_at: datetime | None
    features: list[str] = Field(
        description="Those in use, of heroes, forge, quests, resources, alliances, pairings, narrative and playoff."
    )
    switches: Switches
    champion: str | None = Field(description="Null until the league is finished.")


class Map(BaseModel):
    """Squares are numbered from 1 in reading order. Regions make one row."""

    width: int
    height: int
    rows: list[str] = Field(
        description="A letter for each square: . plain, h hill, f forest, m mountain, ~ water, or one from /kinds."
    )


class Place(BaseModel):
    square: int
    terrain: str
    neighbours: list[int] = Field(description="The places one step away, lowest first.")
    name: str = Field(description="Empty if it has none.")
    note: str
    renown: int = Field(description="What its holder adds to objective Renown.")
    income: int = Field(description="What its holder adds to base income.")


class Board(BaseModel):
    shape: str = Field(
        description="square, hex-rows-odd, hex-rows-even, hex-columns-odd, hex-columns-even or regions.",
    )
    places: list[Place] = Field(description="Every place, in order from 1.")


class General(BaseModel):
    id: str
    name: str
    faction: str
    home: int = Field(description="0 for none, in a challenge league.")
    active: bool
    resources: int = Field(description="Always 0 in a league without them.")
    allies: list[str]
    squares: list[int]


class Banner(BaseModel):
    id: str
    general: str
    kind: str = Field(description="main, secondary, scout, artillery, or the id of a club's own.")
    square: int


class Construction(BaseModel):
    square: int
    kind: ConstructionKind
    general: str
    rounds_left: int = Field(description="0 once it is finished.")


class Position(BaseModel):
    round: int
    phase: Phase
    initiative: list[str]
    generals: list[General]
    banners: list[Banner]
    constructions: list[Construction]


class Standing(BaseModel):
    rank: int
    general: str
    name: str
    renown: int
    sources: dict[str, int] = Field(description="The points from each source. They add up to the Renown.")


class Event(BaseModel):
    at: datetime
    type: str
    rule: RuleId
    generals: list[str]
    text: Words


class ResolvedOrder(BaseModel):
    banner: str
    order: str | None
    outcome: str = Field(description="done, halted, pinned, turned_away or refused.")
    entered: list[int]
    salt: str | None = Field(description="To check a receipt with.")


class Round(BaseModel):
    number: int
    resolved: bool
    closed: bool
    orders: list[ResolvedOrder] = Field(description="Empty until the resolution.")
    events: list[Event]


class Side(BaseModel):
    general: str
    points: int
    banner: str | None
    lots: int = Field(0, description="Of extra points bought, which `points` includes.")


class Report(BaseModel):
    ending: str = Field(description="won, drawn, fled, forfeited or unplayed.")
    winner: str | None
    survivors: list[str]
    author: str | None = Field(description="Null for a director's ruling.")
    status: str = Field(description="unanswered, disputed, confirmed or ruled.")
    revision: int
    note: str
    amended: bool = Field(description="Changed since it was disputed. It stays disputed until it is confirmed.")


class Battle(BaseModel):
    round: int
    number: int
    kind: str = Field(description="field, assault, pairing, raid or challenge.")
    square: int | None
    stake: int | None = Field(description="The place that it is played for, in a challenge league.")
    scenario: str
    sides: list[Side] = Field(description="The attacker first. A raid has one.")
    report: Report | None
    meeting: bool = Field(description="A field battle between two marches, with no charge.")
    postponement_asked_by: str | None = Field(description="A general who waits for the opponent to agree.")
    postponed: bool = Field(description="This round's close leaves it to the next round, with the same number.")
    postponed_from: int | None = Field(description="The round that it was carried over from.")
    volunteer: str | None = Field(description="Who plays the neutral force, or an inactive general.")


class LedgerLine(BaseModel):
    round: int = Field(description="0 for the opening treasury.")
    amount: int
    balance: int
    cause: str
    rule: RuleId
    text: Words


class BannerOrder(BaseModel):
    banner: str
    order: str | None = Field(description="Null if there is none, or if it is sealed.")
    sealed: bool = Field(description="It counts and can be replaced, but not read.")
    version: str = Field(description="Send it back to replace this order. Empty if there is none.")
    receipt: str | None = Field(description="SHA-256 of the salt, round, banner and order, with spaces between.")
    saved_at: datetime | None


class BrokenOrder(BaseModel):
    banner: str
    order: str
    code: str
    rule: RuleId
    message: Words


class SavedOrder(BannerOrder):
    broken: list[BrokenOrder] = Field(
        [], description="Your other orders that would now be refused, or support no charge. Left out if empty."
    )


class Option(BaseModel):
    order: str
    square: int = Field(description="Where the order ends, or what it attacks.")
    movement: int


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewOrder(Input):
    order: str = Field(pattern=ORDER, examples=["move 23 24"])
    version: str = Field(max_length=64, description="Of the order that this replaces. Empty if there is none.")


class NewName(Input):
    name: str = Field(max_length=60, description="An empty one takes yours away.")


class PlaceName(BaseModel):
    square: int
    name: str


class BannerName(BaseModel):
    banner: str
    name: str


class Names(BaseModel):
    places: list[PlaceName]
    banners: list[BannerName]


class NewReport(Input):
    ending: Literal["won", "drawn", "forfeited", "unplayed"]
    winner: GeneralId | None = Field(None, description="Null for no winner, or in a raid for the neutral force.")
    survivors: list[GeneralId] = Field([], max_length=2, description="Those whose commander fought and survived.")


class Confirmation(Input):
    revision: int = Field(ge=1, le=10**6, examples=[1], description="Of the report that you read.")

    _whole = field_validator("revision", mode="before")(whole_number)


class Dispute(Confirmation):
    note: str = Field("", max_length=300, pattern=r"^[^\x00]*$")
