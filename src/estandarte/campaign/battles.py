"""A battle before it is fought: standing, reinforcements and the scenario."""

from msgspec.structs import replace

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.state import Banner, Battle, Phase, Proposal, Side, State
from estandarte.refusal import Refusal


def battle_for(state: State, number: int, general: str | None = None) -> Battle:
    """The battle that a command names, which `general` must be fighting."""
    if number not in state.battles or not state.battles[number].postponed_from:  # that one waits for no orders
        state.require(Phase.BATTLES)
    if number not in state.battles:
        raise Refusal("no_such_battle", Rule.REPORTS)
    if general is not None and general not in state.battles[number].generals:
        raise Refusal("not_in_battle", Rule.REPORTS)
    return state.battles[number]


def require_unreported(battle: Battle) -> None:
    if battle.report:
        raise Refusal("already_reported", Rule.REPORTS)


def require_choice_of_flight(battle: Battle, general: str) -> None:
    if not battle.allows_flight or general != battle.sides[1].general:
        raise Refusal("cannot_flee", Rule.FLIGHT)
    if battle.stood:
        raise Refusal("already_stood", Rule.FLIGHT)
    if battle.report and (battle.report.final or battle.report.author == general):  # the attacker's word is not enough
        raise Refusal("already_reported", Rule.REPORTS)


class BattleMade(Event, frozen=True, tag="battle_made"):
    battle: Battle

    def record(self, draft: Draft) -> None:
        draft.state.battles[self.battle.number] = self.battle
        draft.update(battles_made=max(draft.state.battles_made, self.battle.number))


class Stood(Event, frozen=True, tag="stood"):
    battle: int
    general: str

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, stood=True)


class Stand(Command, frozen=True, tag="stand"):
    battle: int
    general: str

    def decide(self, draft: Draft) -> None:
        require_choice_of_flight(battle_for(draft.state, self.battle, self.general), self.general)
        draft.emit(Stood(self.battle, self.general, rule=Rule.FLIGHT))


class Reinforced(Event, frozen=True, tag="reinforced"):
    battle: int
    general: str
    banner: str
    points: int

    def record(self, draft: Draft) -> None:
        sides = (
            replace(side, reinforcement=self.banner, points=side.points + self.points)
            if side.general == self.general
            else side
            for side in draft.state.battles[self.battle].sides
        )
        draft.update_battle(self.battle, sides=tuple(sides))


class Reinforce(Command, frozen=True, tag="reinforce"):
    banner: str
    square: int  # of the banner or garrison helped

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(Phase.BATTLES)
        if self.banner not in state.banners:
            raise Refusal("no_such_banner", Rule.REINFORCEMENT)
        for battle in state.battles.values():
            for side in battle.sides:
                if side.square == self.square:
                    if bar := _bar_to_lending(state, state.banners[self.banner], battle, side):
                        raise Refusal(bar, Rule.REINFORCEMENT, square=self.square)
                    points = state.rules.reinforcement_points
                    draft.emit(Reinforced(battle.number, side.general, self.banner, points, rule=Rule.REINFORCEMENT))
                    return
        raise Refusal("nobody_to_reinforce", Rule.REINFORCEMENT, square=self.square)


def possible_lenders(state: State, battle: Battle, side: Side) -> list[Banner]:
    if state.phase is not Phase.BATTLES:
        return []
    friends = (side.general, *state.allies_of(side.general))
    banners = (banner for general in friends for banner in state.banners_of(general))
    return [banner for banner in banners if not _bar_to_lending(state, banner, battle, side)]


def _bar_to_lending(state: State, banner: Banner, battle: Battle, side: Side) -> str | None:
    lender = state.generals[banner.general]
    if lender.id != side.general and not (lender.active and state.are_allied(lender.id, side.general)):
        return "not_an_ally"
    if side.square not in state.board.neighbours[banner.square]:
        return "not_next_to_battle"
    for other in state.battles.values():
        if any(banner.id in (force.banner, force.support, force.reinforcement) for force in other.sides):
            return "banner_committed"
    if side.support or side.reinforcement:
        return "already_helped"
    return "already_reported" if battle.report else None


class ScenarioProposed(Event, frozen=True, tag="scenario_proposed"):
    battle: int
    general: str
    scenario: str

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, proposal=Proposal(self.general, self.scenario))


class ScenarioAgreed(Event, frozen=True, tag="scenario_agreed"):
    battle: int
    scenario: str

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, scenario=self.scenario, proposal=None)


class ChooseScenario(Command, frozen=True, tag="choose_scenario"):
    """Propose a scenario. Naming the one that the opponent proposed agrees to it."""

    battle: int
    general: str
    scenario: str

    def decide(self, draft: Draft) -> None:
        battle = battle_for(draft.state, self.battle, self.general)
        require_unreported(battle)
        opponent = battle.opponent_of(self.general)
        if opponent is None or self.scenario == battle.scenario or battle.proposal == Proposal(opponent, self.scenario):
            if battle.proposal or self.scenario != battle.scenario:
                draft.emit(ScenarioAgreed(self.battle, self.scenario, rule=Rule.SCENARIO))
        elif battle.proposal != Proposal(self.general, self.scenario):
            draft.emit(ScenarioProposed(self.battle, self.general, self.scenario, rule=Rule.SCENARIO))
