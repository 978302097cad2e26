"""A general's secret plan for the close: places to claim, and a site to begin.

Like orders, plans live outside the state and enter with a command, `Close`. Unlike orders, they are never all made
public, so whatever shows a journal must pass it through `visible_events` and `Close.as_seen_by`.
"""

import hashlib
from collections.abc import Iterable

from msgspec import Struct

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Event
from estandarte.campaign.orders import Objection
from estandarte.campaign.ruleset import ConstructionKind, Feature, require_kind
from estandarte.campaign.state import State
from estandarte.refusal import Refusal

LONGEST_CLAIM_LIST = 100


class NewSite(Struct, frozen=True):
    kind: ConstructionKind
    square: int


class Plan(Struct, frozen=True, omit_defaults=True):
    claims: tuple[int, ...] = ()  # in order of preference
    site: NewSite | None = None

    def __str__(self) -> str:
        site = ("build", self.site.kind, self.site.square) if self.site else ()
        return " ".join(map(str, ("claim", *self.claims, *site)))


def check_plan(state: State, general: str, plan: Plan) -> None:
    """Refuse one that `Close` would. A plan that merely fails is allowed, since the map may yet change."""
    state.general(general)
    if len(plan.claims) > LONGEST_CLAIM_LIST:
        raise Refusal("claim_list_too_long", Rule.CLAIMS, limit=LONGEST_CLAIM_LIST)
    if plan.site:
        state.rules.require(Feature.RESOURCES)
        require_kind(plan.site.kind, state.rules.constructions, Rule.NEW_SITES)


def plan_receipt(salt: str, round_number: int, general: str, plan: Plan) -> str:
    return hashlib.sha256(f"{salt} {round_number} {general} {plan}".encode()).hexdigest()


class PrivateEvent(Event, frozen=True):
    """For its general alone. It changes nothing, so a journal folds to the same state without it."""

    general: str


class PlanOpened(PrivateEvent, frozen=True, tag="plan_opened"):
    plan: Plan
    salt: str  # to check the receipt with


class ClaimFailed(PrivateEvent, frozen=True, tag="claim_failed"):
    square: int
    objection: Objection


class SiteRefused(PrivateEvent, frozen=True, tag="site_refused"):
    site: NewSite
    objection: Objection


def visible_events(events: Iterable[Event], reader: str | None) -> list[Event]:
    return [event for event in events if not isinstance(event, PrivateEvent) or event.general == reader]
