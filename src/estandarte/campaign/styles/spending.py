"""What a bot with a style thinks worth having, and what it does with its resources."""

from estandarte.campaign.engine import Table
from estandarte.campaign.purchases import BuyPoints, GiveResources, left_to_give, lots_on_offer
from estandarte.campaign.renown import scores_for
from estandarte.campaign.ruleset import ConstructionKind, Ruleset
from estandarte.campaign.state import State
from estandarte.campaign.styles import NEUTRAL_LAND, Style, Styles

# In Renown.
A_RESOURCE = 0.25
A_GARRISON = 1

LAST_ROUNDS = 2  # in which nothing is kept back


def worth_of_place(state: State, general: str, style: Style, square: int) -> float:
    """Of taking it."""
    owner = state.owners.get(square)
    if owner == general or square not in state.board.land or state.are_teammates(general, owner):
        return 0
    if state.are_allied(general, owner):
        return -1
    worth = style.habits.rival_land if owner else NEUTRAL_LAND
    if place := state.places.get(square):
        worth += place.renown + place.income
    if built := state.constructions.get(square):
        row = state.rules.constructions[built.kind]
        worth += row.renown if scores_for(state, general, built) else row.income
    return worth


def worth_of_building(state: State, kind: ConstructionKind) -> float:
    """Of beginning one now. Nothing, if the season would end first."""
    row = state.rules.constructions[kind]
    paying_rounds = state.rules.rounds - state.round - row.rounds + 1
    if paying_rounds < 0:
        return 0
    return row.renown + A_RESOURCE * row.income * paying_rounds + (A_GARRISON if row.garrison else 0)


def buy_points(table: Table, number: int, styles: Styles) -> None:
    """Each side buys all that it can without touching what it keeps for building."""
    for general in table.state.battles[number].generals:
        if general in styles:
            state = table.state
            spare = state.generals[general].resources - _kept(state, styles[general])
            offers = lots_on_offer(state, state.battles[number], general)
            if lots := max((lots for lots, cost in offers.items() if cost <= spare), default=0):
                table.submit(BuyPoints(number, general, lots))


def give_gifts(table: Table, styles: Styles) -> None:
    """One who is richer than an ally by more than any construction costs shares the difference."""
    for general in styles:
        state = table.state
        if (left := left_to_give(state, general)) and (allies := state.allies_of(general)):
            poorest = min(map(state.general, allies), key=lambda ally: ally.resources)
            lead = state.generals[general].resources - poorest.resources
            if lead > max(1, _dearest(state.rules)):
                table.submit(GiveResources(general, poorest.id, min(left, lead // 2)))


def _kept(state: State, style: Style) -> float:
    return style.habits.keeps * _dearest(state.rules) if state.round + LAST_ROUNDS <= state.rules.rounds else 0


def _dearest(rules: Ruleset) -> int:
    return max(row.cost for row in rules.constructions.values())
