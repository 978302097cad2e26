"""What a general may stake, claim and build now, and why not. Nothing here depends on another general's plan."""

from collections.abc import Iterable
from typing import NamedTuple

from estandarte.campaign.challenges.checking import Frontier, GameChecker, check_new_site
from estandarte.campaign.challenges.plans import ClaimFailed, Plan, SiteRefused
from estandarte.campaign.challenges.spoils import Claimed, Spoils, begin_sites
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.orders import Objection
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import State


def opponent_options(state: State, general: str, stake: int | None = None) -> dict[str, Objection | None]:
    """Every other general, in seat order, with the objection to challenging them for that stake."""
    checker = GameChecker(state, general)
    return {other: checker.check(other, stake) for other in state.seats if other != general}


def stake_options(state: State, general: str, opponent: str | None = None) -> dict[int, Objection | None]:
    """Every place. With no opponent, a held one is judged as a challenge to its holder."""
    checker = GameChecker(state, general)
    return {square: checker.check(opponent, square) for square in state.board.squares}


def without_a_game(state: State) -> list[str]:
    """Those who are expected this round, and have neither a game nor a challenge that may become one."""
    pending = (challenge for challenge in state.challenges.values() if challenge.is_pending)
    engaged = {general for battle in state.battles.values() if not battle.postponed_from for general in battle.generals}
    engaged.update(general for challenge in pending for general in challenge.generals)
    expected = (each for each in map(state.general, state.seats) if each.active and state.round not in each.absences)
    return [general.id for general in expected if general.id not in engaged]


class PlanOutcome(NamedTuple):
    claims: list[Objection | None]  # for each of the list
    site: Objection | None


def plan_outcome(events: Iterable[Event], general: str) -> PlanOutcome:
    """From the events of a close."""
    claims: list[Objection | None] = []
    site = None
    for event in events:
        if isinstance(event, Claimed | ClaimFailed) and event.general == general:
            claims.append(event.objection if isinstance(event, ClaimFailed) else None)
        elif isinstance(event, SiteRefused) and event.general == general:
            site = event.objection
    return PlanOutcome(claims, site)


class PlanPreview:
    """A plan tried on today's results, as if the round closed now and nobody else claimed anything."""

    def __init__(self, state: State, general: str, plan: Plan | None = None) -> None:
        draft, plans = Draft(state), {general: plan or Plan()}
        self._general, self._spoils = general, Spoils(state)
        self.points = self._spoils.points[general]
        self._spoils.award_stakes(draft)
        self._spoils.try_claims(draft, plans)
        self.points_left = self._spoils.points[general]
        self.state = Draft(draft.state).state  # after the claims, and before the site
        begin_sites(draft, plans)
        self.outcome = plan_outcome(draft.events, general)

    def claim_options(self) -> dict[int, Objection | None]:
        """Every place, were it added to the end of the list."""
        state, frontier = self.state, Frontier(self.state, self._general)
        return {square: self._spoils.check(state, frontier, self._general, square) for square in state.board.squares}

    def site_options(self, square: int) -> dict[ConstructionKind, Objection | None]:
        kinds = self.state.rules.construction_kinds if self.state.rules.has_resources else ()
        return {kind: check_new_site(self.state, self._general, kind, square) for kind in kinds}
