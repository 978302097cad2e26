"""Two optional uses for resources: extra points for a battle, and gifts to allies."""

from msgspec.structs import replace

from estandarte.campaign.battles import battle_for, require_unreported
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.ruleset import Feature, Ruleset
from estandarte.campaign.state import IN_SEASON, Battle, General, State
from estandarte.campaign.treasury import Booked, Entry
from estandarte.refusal import Refusal


def price_of_lots(rules: Ruleset, lots: int) -> int:
    """Each costs more than the last, so that a full treasury buys an edge and not the game."""
    return rules.lot_cost * lots * (lots + 1) // 2


def lots_on_offer(state: State, battle: Battle, general: str) -> dict[int, int]:
    """Each total that the general's side could still be brought to, with what is left to pay for it."""
    rules = state.rules
    if not rules.has_extra_points or battle.report or general not in battle.generals:
        return {}
    if not state.generals[general].active:
        return {}
    bought = battle.side_of(general).lots
    paid = price_of_lots(rules, bought)
    return {lots: price_of_lots(rules, lots) - paid for lots in range(bought + 1, rules.lots_per_battle + 1)}


class PointsBought(Event, frozen=True, tag="points_bought"):
    battle: int
    general: str
    lots: int
    points: int

    def record(self, draft: Draft) -> None:
        sides = (
            replace(side, lots=side.lots + self.lots, points=side.points + self.points)
            if side.general == self.general
            else side
            for side in draft.state.battles[self.battle].sides
        )
        draft.update_battle(self.battle, sides=tuple(sides))


class BuyPoints(Command, frozen=True, tag="buy_points"):
    """Bring a side up to `lots` in all, so that asking twice buys once."""

    battle: int
    general: str
    lots: int

    def decide(self, draft: Draft) -> None:
        state, rules, rule = draft.state, draft.state.rules, Rule.EXTRA_POINTS
        rules.require(Feature.EXTRA_POINTS)
        battle = battle_for(state, self.battle, self.general)
        bought = battle.side_of(self.general).lots
        if not 1 <= self.lots <= rules.lots_per_battle:
            raise Refusal("lot_count", rule, limit=rules.lots_per_battle)
        if self.lots <= bought:
            return
        require_unreported(battle)
        cost = price_of_lots(rules, self.lots) - price_of_lots(rules, bought)
        _require_funds(state.generals[self.general], cost, rule)
        lots = self.lots - bought
        draft.emit(Booked(self.general, -cost, Entry.EXTRA_POINTS, rule=rule))
        draft.emit(PointsBought(self.battle, self.general, lots, lots * rules.extra_points, rule=rule))


def refund_points(draft: Draft, battle: Battle) -> None:
    """For a game that will not be played."""
    for side in battle.sides:
        if side.lots:
            paid = price_of_lots(draft.state.rules, side.lots)
            draft.emit(Booked(side.general, paid, Entry.EXTRA_POINTS, rule=Rule.EXTRA_POINTS))


def refund_unplayed(draft: Draft) -> None:
    for battle in draft.state.battles_to_settle():
        if not battle.result.played:
            refund_points(draft, battle)


def left_to_give(state: State, general: str) -> int:
    """In this round, within the limit and the treasury."""
    giver = state.generals[general]
    if not (state.rules.has_gifts and giver.active):
        return 0
    return max(0, min(state.rules.gift_limit - giver.given, giver.resources))


class GiftGiven(Event, frozen=True, tag="gift_given"):
    general: str
    other: str
    amount: int

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, given=draft.state.generals[self.general].given + self.amount)


class GiveResources(Command, frozen=True, tag="give_resources"):
    general: str
    other: str
    amount: int

    def decide(self, draft: Draft) -> None:
        state, rule = draft.state, Rule.GIFTS
        state.require(*IN_SEASON)
        state.rules.require(Feature.GIFTS)
        giver, other = state.general(self.general), state.general(self.other)
        if not state.are_allied(giver.id, other.id):
            raise Refusal("gift_to_stranger", rule, general=other.id)
        left = state.rules.gift_limit - giver.given
        if not 1 <= self.amount <= left:
            raise Refusal("gift_size", rule, limit=state.rules.gift_limit, left=left)
        _require_funds(giver, self.amount, rule)
        draft.emit(GiftGiven(giver.id, other.id, self.amount, rule=rule))
        draft.emit(Booked(giver.id, -self.amount, Entry.GIFT, rule=rule))
        draft.emit(Booked(other.id, self.amount, Entry.GIFT, rule=rule))


def _require_funds(general: General, cost: int, rule: Rule) -> None:
    if not general.active:
        raise Refusal("inactive_treasury", rule, general=general.id)
    if cost > general.resources:
        raise Refusal("treasury_too_small", rule, needed=cost, available=general.resources)
