"""What the orders, games and claims of a round came to, and why."""

from django.utils.safestring import SafeString
from msgspec.structs import replace

from estandarte.campaign.challenges.plans import PlanOpened, plan_receipt
from estandarte.campaign.orders import receipt
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed
from estandarte.narration.campaign.general_reports import GeneralReport, general_reports
from estandarte.web.challenges import secret_plans
from estandarte.web.league import scenes
from estandarte.web.league.history import RoundHistory, of_kind


def of_generals(this_round: RoundHistory) -> list[GeneralReport]:
    """After a round of challenges, the reader's own has their plan, and what failed of it."""
    resolution, close = this_round.resolution, this_round.close
    if resolution:
        return general_reports(this_round.voice, resolution.events, close.events if close else ())
    return general_reports(this_round.voice, (), secret_plans.closing_events(this_round)) if close else []


def map_of(this_round: RoundHistory) -> SafeString | None:
    viewer = this_round.viewer
    if this_round.resolution:
        outcomes = of_kind(this_round.resolution, OrderResolved)
        return scenes.svg(scenes.with_outcomes(scenes.scene_of(viewer, this_round.resolved), outcomes))
    if this_round.close:
        staked = tuple(battle.stake for battle in this_round.battles if battle.stake)
        return scenes.svg(replace(scenes.scene_of(viewer, this_round.closed), battles=staked))
    return None


def order_receipts(this_round: RoundHistory) -> list[tuple[str, str, str]]:
    """Each with its banner, and the line of which it is the hash."""
    return [
        (
            this_round.voice.whose_banner(event.banner),
            f"{salt} {this_round.number} {event.banner} {event.order}",
            receipt(salt, this_round.number, event.banner, event.order),
        )
        for revealed in of_kind(this_round.resolution, OrdersRevealed)
        for event in of_kind(this_round.resolution, OrderResolved)
        if event.order and (salt := revealed.salts.get(event.banner))
    ]


def own_plan_receipt(this_round: RoundHistory) -> str | None:
    closing = secret_plans.closing_events(this_round) if has_plans(this_round) else ()
    opened = next((event for event in closing if isinstance(event, PlanOpened)), None)
    return plan_receipt(opened.salt, this_round.number, opened.general, opened.plan) if opened else None


def has_plans(this_round: RoundHistory) -> bool:
    """It is a closed round of challenges."""
    return bool(this_round.close and not this_round.resolution)
