"""What each side says of a battle, as its page shows it."""

from dataclasses import dataclass

from msgspec.structs import replace

from estandarte.campaign.heroes.records import Account, Fall, Fighter, Tally
from estandarte.campaign.heroes.wounds import wound_for
from estandarte.campaign.state import Battle, State
from estandarte.narration.campaign.heroes.tallies import TallyLine, challenge_lines, roll_choices, tally_lines
from estandarte.web.battles import versions
from estandarte.web.battles.stories import ShownStory, SideStory
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.permissions import may_judge
from estandarte.web.league.store import journal


@dataclass(frozen=True)
class SideReport:
    general: str
    is_filed: bool
    lines: list[TallyLine]
    rerolls: list[tuple[Fighter, Fall, str]]  # those that the viewer may pay for, each with its version
    told: ShownStory


def state_of(round_: RoundHistory, battle: Battle) -> State:
    """The last that held the battle, with any late result laid over it."""
    state = journal.state_before(round_.game, round_.close.sequence) if round_.close else round_.viewer.state
    if (late := round_.late_results.get(battle.number)) and late.aftermath:
        state = replace(state, aftermaths=state.aftermaths | {battle.number: late.aftermath})
    return state


def accounts_of(state: State, battle: Battle) -> dict[str, Account]:
    aftermath = state.aftermaths.get(battle.number) if battle.result.played else None
    return {general: aftermath.account(general) if aftermath else Account() for general in battle.generals}


def of_battle(round_: RoundHistory, battle: Battle) -> dict[str, object]:
    """The context of `_result.html`."""
    state = state_of(round_, battle)
    aftermath = state.aftermaths.get(battle.number) if battle.result.played else None
    accounts = accounts_of(state, battle)
    return {
        "round": round_,
        "battle": battle,
        "side_reports": [_side(round_, battle, state, general, account) for general, account in accounts.items()],
        "challenges": list(challenge_lines(state, battle, aftermath)) if aftermath else [],
        "roll_choices": roll_choices(state.rules),
    }


def _side(round_: RoundHistory, battle: Battle, state: State, general: str, account: Account) -> SideReport:
    viewer, fighters = round_.viewer, state.companies[general].fighters
    side = SideStory(viewer.seat_of[general], round_.number, battle.number)
    may_reroll = not (round_.close or account.rerolled) and (viewer.me == general or may_judge(viewer, battle.players))
    rerolls = [
        (fighters[fall.fighter], fall, versions.of_fall(state, battle.number, general, fall.fighter))
        for fall in (account.tally or Tally()).fallen
        if may_reroll and not wound_for(state.rules, fall.roll).harmless
    ]
    lines = list(tally_lines(state, general, account))
    return SideReport(general, account.tally is not None, lines, rerolls, ShownStory.to(viewer, side))
