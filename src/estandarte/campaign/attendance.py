"""Missed rounds, declared absences, inactivity and coming back."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.income import Turnout
from estandarte.campaign.state import IN_SEASON, ChallengeStatus, State
from estandarte.refusal import Refusal


class MissedRoundsCounted(Event, frozen=True, tag="missed_rounds_counted"):
    general: str
    missed: int

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, missed=self.missed)


class ActivityChanged(Event, frozen=True, tag="activity_changed"):
    general: str
    active: bool
    by_director: bool

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, active=self.active, missed=0)


class SetActivity(Command, frozen=True, tag="set_activity"):
    general: str
    active: bool

    def decide(self, draft: Draft) -> None:
        draft.state.require(*IN_SEASON)
        general = draft.state.general(self.general)
        if general.active != self.active or general.missed:
            draft.emit(ActivityChanged(self.general, self.active, by_director=True, rule=Rule.INACTIVITY))


class AbsenceDeclared(Event, frozen=True, tag="absence_declared"):
    general: str
    round: int
    absent: bool

    def record(self, draft: Draft) -> None:
        others = set(draft.state.generals[self.general].absences) - {self.round}
        draft.update_general(self.general, absences=tuple(sorted(others | {self.round} if self.absent else others)))


class DeclareAbsence(Command, frozen=True, tag="declare_absence"):
    """Declare, or take back, an absence from a round whose pairings are not yet made."""

    general: str
    round: int
    absent: bool = True

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON)
        absences = state.general(self.general).absences
        if self.round > state.rules.rounds:
            raise Refusal("no_such_round", Rule.SEASON, round=self.round)
        if self.round not in rounds_to_excuse(state):
            raise Refusal("absence_too_late", Rule.ABSENCE, round=self.round)
        if self.absent == (self.round in absences):
            return
        if self.absent and len(absences) >= state.rules.absences:
            raise Refusal("too_many_absences", Rule.ABSENCE, limit=state.rules.absences)
        draft.emit(AbsenceDeclared(self.general, self.round, self.absent, rule=Rule.ABSENCE))


def rounds_to_excuse(state: State) -> range:
    """Those whose games are not yet made."""
    return range(state.round + (not state.before_games), state.rules.rounds + 1)


def offered_in_vain(state: State) -> set[str]:
    """Those who made a challenge or an offer this round, did not withdraw it, and have no game."""
    offers = (each for each in state.challenges.values() if not each.report)
    offered = {each.challenger for each in offers if each.status is not ChallengeStatus.WITHDRAWN}
    return offered - {general for battle in state.battles.values() for general in battle.generals}


def excused_by_postponement(state: State) -> set[str]:
    """Not those who leave an earlier postponed battle unplayed, or one postponement after another would excuse all."""
    waiting = {general for battle in state.battles.values() if battle.waits for general in battle.generals}
    return waiting.difference(*(battle.generals for battle in state.battles.values() if battle.postponed_from))


def absentees(state: State) -> set[str]:
    """Those who would miss the round if it closed now."""
    excused = offered_in_vain(state)
    if not state.rules.has_pairings:  # nobody is promised a game
        excused = set(state.seats).difference(*(battle.generals for battle in state.battles.values()))
    excused |= excused_by_postponement(state)
    expected = (each for each in state.generals.values() if state.round not in (*each.absences, each.excused))
    return {each.id for each in expected if each.active} - Turnout(state).present - excused


def would_go_inactive(state: State, general: str) -> bool:
    """If the round closed now."""
    return state.generals[general].missed + 1 >= state.rules.missed_rounds and general in absentees(state)


def take_attendance(draft: Draft) -> None:
    state = draft.state
    present, absent = Turnout(state).present, absentees(state)
    for general in [state.generals[name] for name in state.seats if state.generals[name].active]:
        if general.id in present:
            if general.missed:
                draft.emit(MissedRoundsCounted(general.id, 0, rule=Rule.INACTIVITY))
        elif general.id in absent:
            draft.emit(MissedRoundsCounted(general.id, general.missed + 1, rule=Rule.INACTIVITY))
            if general.missed + 1 >= state.rules.missed_rounds:
                draft.emit(ActivityChanged(general.id, False, by_director=False, rule=Rule.INACTIVITY))
