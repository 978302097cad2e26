"""What each form of a battle's page rests on."""

from estandarte.campaign.heroes.records import Account, Tally
from estandarte.campaign.state import Battle, State
from estandarte.web.battles.dates import is_proposed
from estandarte.web.battles.stories import SideStory
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattleDate
from estandarte.web.versions import version_of


def account_of(state: State, number: int, general: str) -> Account:
    return aftermath.account(general) if (aftermath := state.aftermaths.get(number)) else Account()


def of_scenario(battle: Battle) -> str:
    return version_of(battle.scenario, battle.proposal)


def of_report(battle: Battle) -> str:
    """A correction can give the battle's number to other generals."""
    return version_of(battle.generals, battle.report)


def of_side(viewer: LeagueViewer, battle: Battle, general: str) -> str:
    story = SideStory(viewer.seat_of[general], viewer.state.round, battle.number)
    return version_of(of_report(battle), account_of(viewer.state, battle.number, general).tally, story.version)


def of_story(battle: Battle, story: SideStory) -> str:
    return version_of(battle.generals, story.version)


def of_fall(state: State, number: int, general: str, fighter: str) -> str:
    tally = account_of(state, number, general).tally or Tally()
    return version_of([fall for fall in tally.fallen if fall.fighter == fighter])


def of_date(date: BattleDate) -> str:
    proposal = is_proposed(date) and (date.proposed_by, date.proposed_start, date.proposed_place)
    return version_of(date.generals, date.start, date.place, proposal)
