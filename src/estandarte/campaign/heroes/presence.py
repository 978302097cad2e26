"""Which heroes and units can have fought in a battle.

As with commanders, `FileTally` trusts the names that it is given, because a campaign file states them as fact. Whoever
takes a new tally from a player asks `check_presence` first.
"""

from estandarte.campaign.battles import battle_for
from estandarte.campaign.citations import Rule
from estandarte.campaign.heroes.armies import likely_present
from estandarte.campaign.heroes.forge import beaten_general, claimed_challenges
from estandarte.campaign.heroes.records import Challenge, Fighter
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.state import Battle, State
from estandarte.refusal import Refusal


def may_have_fought(state: State, battle: Battle, general: str) -> list[Fighter]:
    """Those of the banners that were there, and any already on record, whose list may have changed since."""
    company, keys = state.companies[general], [fighter.id for fighter in likely_present(state, battle, general)]
    if aftermath := state.aftermaths.get(battle.number):
        keys += aftermath.tally(general).fought
        keys += (fighter.id for fighter in company.in_order() if aftermath.game in fighter.games)
        keys += (key for owner, key in _duellists(battle, claimed_challenges(state, battle)) if owner == general)
    return [company.fighters[key] for key in dict.fromkeys(keys)]


def check_presence(state: State, command: FileTally) -> None:
    """Refuse a tally that names, on either side, a hero or unit of a banner that did not fight."""
    battle, tally = battle_for(state, command.battle, command.general), command.tally
    present = {(general, one.id) for general in battle.generals for one in may_have_fought(state, battle, general)}
    for general, key in (*((command.general, key) for key in tally.fought), *_duellists(battle, [*tally.challenges])):
        if (general, key) not in present:
            raise Refusal("banner_did_not_fight", Rule.TALLIES, name=state.company(general).fighter(key).name)


def _duellists(battle: Battle, challenges: list[Challenge]) -> list[tuple[str, str]]:
    """Each with their general. The neutral champion is left out."""
    victors = ((one.general, one.victor) for one in challenges)
    vanquished = ((beaten_general(battle, one), one.vanquished) for one in challenges)
    return [(general, key) for general, key in (*victors, *vanquished) if general and key]
