"""After the marches: a banner that a rival beat to a square fights for it, in a league that says so."""

from collections.abc import Iterable

from estandarte.campaign.battles import BattleMade
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft
from estandarte.campaign.round_events import with_event_points
from estandarte.campaign.state import Banner, Battle, BattleKind, Side, State


def fight_meetings(draft: Draft, halts: Iterable[tuple[str, int | None]]) -> None:
    """`halts` are the banners whose `move` was halted, each with the square that it stopped before, earliest first."""
    state = draft.state
    banner_at: dict[int | None, Banner] = {banner.square: banner for banner in state.banners.values()}
    sides = (side for battle in state.battles.values() for side in battle.sides)
    engaged = {banner for side in sides for banner in (side.banner, side.support)}
    for name, square in halts:
        halted, met = state.banners[name], banner_at.get(square)
        if met is None or engaged & {halted.id, met.id}:
            continue
        if met.general != halted.general and not state.are_allied(halted.general, met.general):
            engaged |= {halted.id, met.id}
            both = _side(state, halted, (met.square,)), _side(state, met, ())
            battle = Battle(draft.state.battles_made + 1, BattleKind.FIELD, both, met.square, meeting=True)
            draft.emit(BattleMade(with_event_points(state, battle), rule=Rule.MEETINGS))


def _side(state: State, banner: Banner, route: tuple[int, ...]) -> Side:
    return Side(banner.general, state.rules.banners[banner.kind].points, banner.square, banner.id, route=route)
