"""The one event that changes a treasury, so that a ledger is just a list of them."""

from enum import StrEnum

from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.ruleset import ConstructionKind


class Entry(StrEnum):
    OPENING = "opening"
    CONSTRUCTIONS = "constructions"
    PLACES = "places"
    INACTIVE = "inactive"
    MINIMUM = "minimum"
    PLAYED = "played"
    VICTORY = "victory"
    COMMANDER = "commander"
    AID = "aid"
    SITE = "site"
    RAZING = "razing"
    REPLACEMENT = "replacement"
    FORGING = "forging"
    REROLL = "reroll"
    QUEST = "quest"
    ADJUSTMENT = "adjustment"
    LATE_RESULT = "late_result"  # its `count` is the round; with none, it collects a debt
    EXTRA_POINTS = "extra_points"
    GIFT = "gift"
    EVENT = "event"


INCOME = (
    Entry.CONSTRUCTIONS,
    Entry.PLACES,
    Entry.INACTIVE,
    Entry.MINIMUM,
    Entry.PLAYED,
    Entry.VICTORY,
    Entry.COMMANDER,
    Entry.AID,
    Entry.EVENT,
)


class Booked(Event, frozen=True, omit_defaults=True, tag="booked"):
    general: str
    amount: int
    cause: Entry
    construction: ConstructionKind | None = None
    count: int | None = None
    square: int | None = None
    note: str = ""  # the reason for an adjustment, or the title of an event

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, resources=draft.state.generals[self.general].resources + self.amount)
