"""What the orders, games and claims of a round came to, and why."""

from msgspec.structs import replace

from estandarte.campaign.challenges.plans import PlanOpened, plan_receipt
from estandarte.campaign.orders import receipt
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed
from estandarte.narration.campaign.general_reports import GeneralReport, general_reports
from estandarte.web.challenges import secret_plans
from estandarte.web.league import scenes
from estandarte.web.league.history import RoundHistory, of_kind
from estandarte.web.league.store import LeagueRecord


def of_generals(this_round: RoundHistory) -> list[GeneralReport]:
    """After a round of challenges, the reader's own has their plan, and what failed of it."""
    resolution, close = this_round.resolution, this_round.close
    if resolution:
        return general_reports(this_round.voice, resolution.events, close.events if close else ())
    return general_reports(this_round.voice, (), secret_plans.closing_events(this_round)) if close else []


def of_marches(this_round: RoundHistory, resolution: LeagueRecord) -> dict[str, object]:
    viewer, outcomes = this_round.viewer, of_kind(resolution, OrderResolved)
    [revealed] = of_kind(resolution, OrdersRevealed)
    return {
        "map": scenes.svg(scenes.with_outcomes(scenes.scene_of(viewer, this_round.resolved), outcomes)),
        "receipts": [
            (
                this_round.voice.whose_banner(event.banner),
                f"{salt} {this_round.number} {event.banner} {event.order}",
                receipt(salt, this_round.number, event.banner, event.order),
            )
            for event in outcomes
            if event.order and (salt := revealed.salts.get(event.banner))
        ],
    }


def of_challenges(this_round: RoundHistory) -> dict[str, object]:
    viewer, closing = this_round.viewer, secret_plans.closing_events(this_round)
    staked = tuple(battle.stake for battle in this_round.battles if battle.stake)
    opened = next((event for event in closing if isinstance(event, PlanOpened)), None)
    return {
        "map": scenes.svg(replace(scenes.scene_of(viewer, this_round.closed), battles=staked)),
        "plan_receipt": opened and plan_receipt(opened.salt, this_round.number, opened.general, opened.plan),
    }
