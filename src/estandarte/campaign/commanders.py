"""Whose commander can have fought in a battle.

The commands themselves trust the survivors that they are given: a campaign file states them as fact, and a correction
submits old commands again. Whoever takes a new claim from a player asks `check_survivors` as well.
"""

from estandarte.campaign.battles import battle_for
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import ReportResult, RuleOnBattle
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.state import Side, State
from estandarte.refusal import Refusal


def may_have_commander(state: State, side: Side) -> bool:
    """The commander marches with the main banner, and may lead any game that is off the map.

    Survival only earns income, so in a league without resources nobody is asked.
    """
    if not state.rules.has_resources:
        return False
    if side.square is None:
        return True
    present = (side.banner, side.support, side.reinforcement)
    return any(state.is_main(banner) and banner.id in present for banner in state.banners_of(side.general))


def survival_pays(state: State, side: Side) -> bool:
    """Whether a form need ask about this side's commander."""
    return state.rules.commander_income > 0 and may_have_commander(state, side)


def check_survivors(state: State, command: Command) -> None:
    """Refuse a report, ruling or tally that names a commander who was not there. Any other command passes.

    None of the three moves a banner, so `state` may be the one before the command or the one after it.
    """
    match command:
        case ReportResult() | RuleOnBattle():
            survivors = command.result.survivors
        case FileTally(survived=True):
            survivors = (command.general,)
        case _:
            return
    if survivors:
        state.rules.require(Feature.RESOURCES)
    for side in battle_for(state, command.battle).sides:
        if side.general in survivors and not may_have_commander(state, side):
            raise Refusal("commander_did_not_fight", Rule.INCOME)
