"""What the calendar does to challenges: the early days begin and end, silence forfeits, and the rest lapse."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import zip_longest
from typing import TypeVar

from msgspec.structs import replace

from estandarte.campaign import calendar
from estandarte.campaign.challenges.checking import GameChecker
from estandarte.campaign.challenges.games import (
    ChallengeChecked,
    challenges_in,
    end_challenges,
    make_game,
    require_challenges,
)
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.state import ChallengeStatus, Ending, GameChallenge, Phase, State
from estandarte.refusal import Refusal

T = TypeVar("T")


def in_turns(state: State, lists: Mapping[str, Sequence[T]]) -> Iterator[tuple[str, T]]:
    """One item of each general's list, in initiative order, round and round until all are spent."""
    turns = ([(general, item) for item in lists.get(general, ())] for general in state.initiative)
    return (turn for lap in zip_longest(*turns) for turn in lap if turn)


class ChallengesOpened(Event, frozen=True, tag="challenges_opened"):
    """A round of challenges has no orders, so its games can be played from the start."""

    early_days: bool

    def record(self, draft: Draft) -> None:
        draft.update(phase=Phase.BATTLES, early_days=self.early_days)


class EarlyDaysEnded(Event, frozen=True, tag="early_days_ended"):
    def record(self, draft: Draft) -> None:
        draft.update(early_days=False)


class CheckChallenges(Command, frozen=True, tag="check_challenges"):
    """End the early days."""

    at: datetime | None = None

    def decide(self, draft: Draft) -> None:
        require_challenges(draft.state)
        if not draft.state.early_days:
            raise Refusal("early_days_over", Rule.EARLY_CHALLENGES)
        _check_together(draft)
        calendar.end_early_days(draft, self.at)


def _check_together(draft: Draft) -> None:
    draft.emit(EarlyDaysEnded(rule=Rule.EARLY_CHALLENGES))
    waiting: dict[str, list[GameChallenge]] = {}
    for challenge in challenges_in(draft.state, ChallengeStatus.WAITING):
        waiting.setdefault(challenge.challenger, []).append(challenge)
    challenged: set[str | None] = set()
    for general, challenge in in_turns(draft.state, waiting):
        if objection := GameChecker(draft.state, general).check(challenge.opponent, challenge.stake):
            refused = replace(challenge, status=ChallengeStatus.REFUSED)
            draft.emit(ChallengeChecked(refused, objection, rule=objection.rule))
            continue
        binding = challenge.may_bind(draft.state.rules) and challenge.opponent not in challenged
        if binding:
            challenged.add(challenge.opponent)
        status = ChallengeStatus.AGREED if challenge.accepted else ChallengeStatus.OPEN
        draft.emit(ChallengeChecked(replace(challenge, status=status, binding=binding), rule=Rule.EARLY_CHALLENGES))
        if challenge.accepted:
            make_game(draft, challenge, challenge.report)


class ForfeitUnanswered(Command, frozen=True, tag="forfeit_unanswered"):
    """The time to answer binding challenges is up. Unlike the other steps, it cannot be taken early."""

    at: datetime | None = None

    def decide(self, draft: Draft) -> None:
        require_challenges(draft.state)
        if not _answers_overdue(draft.state, self.at):
            raise Refusal("answers_not_due", Rule.DECLINING, hours=draft.state.rules.answer_hours)
        end_challenges(draft, draft.state.binding_challenges(), ChallengeStatus.IGNORED, forfeit=True)


def _answers_overdue(state: State, at: datetime | None) -> bool:
    due = state.schedule.answers_due if state.schedule else None
    return not state.early_days and (at is None or due is None or at >= due)


class StakesBarred(Event, frozen=True, tag="stakes_barred"):
    general: str
    other: str
    round: int

    def record(self, draft: Draft) -> None:
        for one, other in ((self.general, self.other), (self.other, self.general)):
            draft.update_general(one, stakes_barred=draft.state.generals[one].stakes_barred | {other: self.round})


def end_games(draft: Draft, at: datetime | None) -> None:
    """Before a close settles the results. An unanswered challenge held its stake, so it bars like a game."""
    if draft.state.early_days:
        raise Refusal("early_days_open", Rule.EARLY_CHALLENGES)
    if _answers_overdue(draft.state, at):
        end_challenges(draft, draft.state.binding_challenges(), ChallengeStatus.IGNORED, forfeit=True)
    state = draft.state
    unplayed = [each for each in state.battles_to_settle() if each.result.ending is Ending.UNPLAYED]
    pairs = [battle.generals for battle in unplayed if battle.stake]
    pairs += [challenge.generals for challenge in challenges_in(state, ChallengeStatus.OPEN) if challenge.stake]
    end_challenges(draft, challenges_in(state, ChallengeStatus.OFFERED, ChallengeStatus.OPEN), ChallengeStatus.LAPSED)
    for one, other in sorted({(min(pair), max(pair)) for pair in pairs}):
        draft.emit(StakesBarred(one, other, state.round + 1, rule=Rule.STAKES))
