"""What a general can do without marching: transfer, disband, and take a standing instruction."""

from collections.abc import Iterator
from itertools import permutations

from estandarte.generals.armies import lose_from, own_army, send_home
from estandarte.generals.commands import Action, Disband, Instruct, Transfer
from estandarte.generals.events import Instructed, Transferred
from estandarte.generals.history import Draft
from estandarte.generals.state import Army, Holding, State
from estandarte.refusal import Refusal


def transfers(state: State, seat: int) -> Iterator[Transfer]:
    gathered: dict[str, dict[int | None, Army | Holding]] = {
        place: {None: state.held[place]} for place in state.buildings(state.side)
    }
    for number in state.roster:
        if not (army := state.army(state.side, number)).transferred:
            gathered.setdefault(army.at, {})[number] = army
    for parties in gathered.values():
        for giver, receiver in permutations(parties, 2):
            for regiments, car in loads(parties[giver], parties[receiver]):
                yield Transfer(seat, giver, receiver, regiments, car)


def loads(giver: Army | Holding, receiver: Army | Holding) -> Iterator[tuple[int, bool]]:
    """Each number of regiments that one can hand to the other, with the car or without."""
    for car in (False, True) if giver.car else (False,):
        for regiments in range(0 if car else 1, giver.regiments + 1):
            if not (giver.car and _strands_car(giver, receiver, regiments, car)):
                yield regiments, car


def _strands_car(giver: Army | Holding, receiver: Army | Holding, regiments: int, car: bool) -> bool:
    """A car belongs to an army or a building, never to a general alone."""
    if car:
        return isinstance(receiver, Army) and receiver.regiments + regiments == 0
    return giver.car and isinstance(giver, Army) and regiments == giver.regiments


def transfer(draft: Draft, command: Transfer) -> None:
    state = draft.state
    generals = [own_army(state, number) for number in (command.giver, command.receiver) if number is not None]
    if command.giver == command.receiver:
        raise Refusal("nobody_to_transfer_with", "regiments")
    place = generals[0].at
    if generals[-1].at != place:
        raise Refusal("not_together", "transfers")
    if len(generals) == 1 and place not in state.buildings(state.side):
        raise Refusal("not_in_a_building", "regiments", general=generals[0].number)
    for army in generals:
        if army.transferred:
            raise Refusal("already_transferred", "transfer_limit", general=army.number)
    giver = state.held[place] if command.giver is None else generals[0]
    receiver = state.held[place] if command.receiver is None else generals[-1]
    if command.car and not giver.car:
        raise Refusal("no_car_to_give", "car")
    if command.regiments < (0 if command.car else 1):
        raise Refusal("nothing_to_transfer", "transfers")
    if command.regiments > giver.regiments:
        raise Refusal("not_so_many_to_give", "transfers", regiments=giver.regiments)
    if _strands_car(giver, receiver, command.regiments, command.car):
        raise Refusal("car_without_army", "car_cost")
    draft.record(Transferred(state.side, place, command.giver, command.receiver, command.regiments, command.car))
    if command.giver is not None and command.regiments == giver.regiments:
        send_home(draft, draft.state.army(state.side, command.giver))


def other_orders(state: State, seat: int) -> Iterator[Action]:
    for army in state.armies:
        if army.side == state.side and army.regiments:
            yield Disband(seat, army.number)
            yield from (Instruct(seat, army.number, flee_at) for flee_at in instructions(state, army))


def instructions(state: State, army: Army) -> list[int]:
    """The standing instructions that a general could be given now in place of the one that he has."""
    if army.instructed or not army.regiments:
        return []
    return [flee_at for flee_at in range(state.strength(army.side, army.at) + 1) if flee_at != army.flee_at]


def instruct(draft: Draft, command: Instruct) -> None:
    state = draft.state
    army = _with_regiments(state, command.general)
    if army.instructed:
        raise Refusal("already_instructed", "instruction", general=army.number)
    if command.flee_at == army.flee_at:
        raise Refusal("same_instruction", "instruction", general=army.number)
    if command.flee_at not in instructions(state, army):
        raise Refusal("bad_instruction", "instruction", regiments=state.strength(army.side, army.at))
    draft.record(Instructed(army.side, army.number, command.flee_at))


def disband(draft: Draft, command: Disband) -> None:
    army = _with_regiments(draft.state, command.general)
    lose_from(draft, army, army.regiments, "disbanding")


def _with_regiments(state: State, number: int) -> Army:
    army = own_army(state, number)
    if not army.regiments:
        raise Refusal("no_regiments", "going_home", general=number)
    return army
