"""What the player to act is offered: the places to tap on the board, and the panel beside it.

The address holds what has been tapped so far (`general`, `place`), so every step works as a plain link.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from estandarte.cartography.generals.position import BoardOverlay, Tap
from estandarte.generals import movement, orders, turns
from estandarte.generals.battle import refuges
from estandarte.generals.game import step
from estandarte.generals.state import Army, Holding, State
from estandarte.narration.generals import tips
from estandarte.narration.generals.position import BattleForecast, battle_forecast, march_consequences
from estandarte.narration.generals.refusals import explain_refusal


class TransferOffer(NamedTuple):
    label: str
    giver: int | None
    receiver: int | None
    most: int
    car: bool


class GeneralButton(NamedTuple):
    army: Army
    can_march: bool


@dataclass
class Controls:
    step: str
    overlay: BoardOverlay = field(default_factory=BoardOverlay)
    generals: list[GeneralButton] = field(default_factory=list)
    army: Army | None = None
    hindrance: str = ""
    """Why the chosen general cannot march."""
    place: str = ""
    consequences: list[str] = field(default_factory=list)
    forecast: BattleForecast | None = None
    pick_up: TransferOffer | None = None
    transfers: list[TransferOffer] = field(default_factory=list)
    instructions: list[int] = field(default_factory=list)
    may_buy_car: bool = False

    @property
    def can_march(self) -> bool:
        return any(button.can_march for button in self.generals)


def offer(state: State, tapped: Mapping[str, object]) -> Controls:
    controls, place = Controls(step(state)), str(tapped.get("place", ""))
    if state.battle:
        _offer_battle(controls, state, state.army(state.side, state.battle.general), place)
    elif controls.step == "reinforcements":
        _offer_buildings(controls, state, place)
    elif controls.step in ("opening", "orders"):
        _offer_generals(controls, state, str(tapped.get("general", "")))
        if controls.army:
            _offer_marches(controls, state, controls.army, place)
        if controls.army and controls.step == "orders":
            _offer_orders(controls, state, controls.army)
    return controls


def tip(state: State, controls: Controls) -> str:
    """One at a time, for what is on the board and in the panel now."""
    if urgent := tips.on_position(state, sees_odds=controls.forecast is not None):
        return urgent
    if controls.step == "reinforcements":
        return tips.on_reinforcements(sees_car=bool(controls.place) and controls.may_buy_car)
    return tips.on_orders(state, controls.army, can_pick_up=bool(controls.pick_up), can_march=controls.can_march)


def _link(**tapped: object) -> str:
    return f"?{urlencode(tapped)}"


def _offer_buildings(controls: Controls, state: State, place: str) -> None:
    buildings = turns.supplied(state, state.side)
    controls.place = place if place in buildings else buildings[0] if len(buildings) == 1 else ""
    controls.may_buy_car = turns.may_buy_car(state)
    for building in buildings:
        tap = Tap(
            _link(place=building),
            pgettext("Generals", "Reinforce"),
            "chosen" if building == controls.place else "target",
        )
        controls.overlay.taps[building] = tap


def _offer_battle(controls: Controls, state: State, army: Army, place: str) -> None:
    controls.army = controls.overlay.selected = army
    controls.forecast = battle_forecast(state, army, army.at)
    for refuge in refuges(state, army.side, army.at):
        controls.overlay.taps[refuge] = Tap(
            _link(place=refuge), pgettext("Generals", "Flee"), "chosen" if refuge == place else "target"
        )
        if refuge == place:
            controls.place, controls.overlay.route = place, (army.at, place)
    if army.car and not state.car_roads_left(army.side):
        controls.consequences.append(_("The car can go no further this turn, so it will be lost."))


def _on_duty(state: State) -> list[Army]:
    """Those with regiments and, if there are any in the base to give him, the first of those who wait there."""
    armies = [state.army(state.side, number) for number in state.roster]
    waiting = [army for army in armies if not army.regiments]
    called_up = (
        waiting[:1] if state.phase == "turn" and state.strength(state.side, state.board.bases[state.side]) else []
    )
    return [army for army in armies if army.regiments or army in called_up]


def _offer_generals(controls: Controls, state: State, general: str) -> None:
    for army in _on_duty(state):
        hindrance = movement.why_not_march(state, army)
        can_march = not hindrance or (hindrance.code == "no_regiments" and not army.transferred)
        controls.generals.append(GeneralButton(army, can_march))
        if str(army.number) == general or (state.phase == "opening" and can_march):
            controls.army = controls.overlay.selected = army
            controls.hindrance = explain_refusal(hindrance) if hindrance else ""
    if state.phase == "opening":
        return
    # Tapping a place again takes the next general who stands there.
    armies = [button.army for button in sorted(controls.generals, key=lambda button: not button.can_march)]
    after = armies.index(controls.army) + 1 if controls.army else 0
    for army in armies[after:] + armies[:after]:
        href = "?" if army == controls.army else _link(general=army.number)
        label = _("General %(number)d") % {"number": army.number}
        controls.overlay.taps.setdefault(army.at, Tap(href, label, "general"))


def _offer_marches(controls: Controls, state: State, army: Army, place: str) -> None:
    for to, route in movement.reach(state, army).items():
        href = _link(general=army.number, place=to)
        forecast = battle_forecast(state, army, to)
        tap = (
            Tap(href, pgettext("Generals", "Attack"), "attack", forecast.win)
            if forecast
            else Tap(href, pgettext("Generals", "March"), "target")
        )
        if to == place:
            tap = tap._replace(kind="chosen")
            controls.place, controls.forecast, controls.overlay.route = to, forecast, route
            controls.consequences = [] if forecast else march_consequences(state, army, to)
        controls.overlay.taps[to] = tap


def _offer_orders(controls: Controls, state: State, army: Army) -> None:
    if choices := orders.instructions(state, army):
        controls.instructions = sorted([army.flee_at, *choices])
    if army.transferred:
        return

    def offer_transfer(label: str, giver: Army | Holding, receiver: Army | Holding) -> list[TransferOffer]:
        numbers = [party.number if isinstance(party, Army) else None for party in (giver, receiver)]
        possible = any(orders.loads(giver, receiver))
        return [TransferOffer(label, numbers[0], numbers[1], giver.regiments, giver.car)] if possible else []

    if holding := state.held.get(army.at):
        controls.pick_up = next(iter(offer_transfer(_("Pick up"), holding, army)), None)
        controls.transfers += offer_transfer(_("Leave as garrison"), army, holding)
    for other, _can_march in controls.generals:
        if other.at == army.at and other != army and not other.transferred:
            controls.transfers += offer_transfer(
                _("Give to general %(number)d") % {"number": other.number}, army, other
            )
            controls.transfers += offer_transfer(
                _("Take from general %(number)d") % {"number": other.number}, other, army
            )
