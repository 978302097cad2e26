"""What a charge would meet and win, if nobody else gave an order."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from estandarte.campaign.battles import BattleMade
from estandarte.campaign.charges import Engagements
from estandarte.campaign.checking import check_orders
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft
from estandarte.campaign.orders import Order
from estandarte.campaign.round_events import with_event_points
from estandarte.campaign.settlement import settle_battles
from estandarte.campaign.state import Battle, Ending, Report, ReportStatus, Result
from estandarte.campaign.survey import Survey
from estandarte.campaign.territory import ConstructionCaptured, SquaresTaken


class ChargePreview(Struct, frozen=True):
    battle: Battle
    taken: SquaresTaken | None  # by a win
    captured: tuple[ConstructionCaptured, ...]


def preview_charge(survey: Survey, orders: Mapping[str, Order], banner: str) -> ChargePreview | None:
    """`orders` are one general's. None unless they send that banner into a battle, to charge or to support."""
    state, refusals = survey.state, check_orders(survey, orders)
    obeying = [each for each in state.banners_by_initiative() if each.id in orders and each.id not in refusals]
    engagements = Engagements(survey, obeying, {each.id: orders[each.id] for each in obeying})
    for battle in engagements.battles:
        attacker = battle.sides[0]
        if banner in (attacker.banner, attacker.support):
            won = Report(Result(Ending.WON, attacker.general), None, ReportStatus.RULED)
            draft = Draft(replace(state, battles={}))
            draft.emit(BattleMade(replace(battle, report=won), rule=Rule.CHARGES))
            settle_battles(draft)
            taken = next((event for event in draft.events if isinstance(event, SquaresTaken)), None)
            captured = tuple(event for event in draft.events if isinstance(event, ConstructionCaptured))
            return ChargePreview(with_event_points(state, battle), taken, captured)
    return None
