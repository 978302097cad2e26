"""What the orders, games and claims of a round came to, and why."""

from msgspec.structs import replace

from estandarte.campaign.challenges.plans import PlanOpened, plan_receipt
from estandarte.campaign.orders import receipt
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed
from estandarte.narration.campaign.general_reports import general_reports
from estandarte.web.challenges import secret_plans
from estandarte.web.league import scenes
from estandarte.web.league.history import RoundHistory, of_kind
from estandarte.web.league.store import LeagueRecord


def of_marches(this_round: RoundHistory, resolution: LeagueRecord) -> dict[str, object]:
    viewer, outcomes = this_round.viewer, of_kind(resolution, OrderResolved)
    reports = general_reports(this_round.voice, resolution.events, this_round.close.events if this_round.close else ())
    [revealed] = of_kind(resolution, OrdersRevealed)
    return {
        "map": scenes.svg(scenes.with_outcomes(scenes.scene_of(viewer, this_round.resolved), outcomes)),
        "mine": next((report for report in reports if report.general == viewer.me), None),
        "reports": reports,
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
    """The reader's own part has their plan, and what failed of it."""
    viewer, closing = this_round.viewer, secret_plans.closing_events(this_round)
    reports = general_reports(this_round.voice, (), closing)
    staked = tuple(battle.stake for battle in this_round.battles if battle.stake)
    opened = next((event for event in closing if isinstance(event, PlanOpened)), None)
    return {
        "map": scenes.svg(replace(scenes.scene_of(viewer, this_round.closed), battles=staked)),
        "mine": next((report for report in reports if report.general == viewer.me), None),
        "reports": reports,
        "plan_receipt": opened and plan_receipt(opened.salt, this_round.number, opened.general, opened.plan),
    }
