"""How a game comes about: a challenge, an offer to anyone, a game already played, or the director's pairing.

Each is given its number by its command, and its battle has the same one. So when a correction submits the round's
commands again and one is refused, the others still name the same games.
"""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from estandarte.campaign.battles import BattleMade, require_unreported
from estandarte.campaign.challenges.checking import GameChecker
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes import aftermath
from estandarte.campaign.orders import Objection
from estandarte.campaign.pairing import PairingCancelled
from estandarte.campaign.purchases import refund_points
from estandarte.campaign.reports import Reported, check_result
from estandarte.campaign.round_events import with_event_points
from estandarte.campaign.state import (
    Battle,
    BattleKind,
    ChallengeStatus,
    Ending,
    GameChallenge,
    Phase,
    Report,
    ReportStatus,
    Result,
    Side,
    State,
)
from estandarte.refusal import Refusal

MOST_CHALLENGES = 100  # by one general in one round, withdrawn ones included


def next_number(state: State) -> int:
    return state.battles_made + 1


def challenges_in(state: State, *statuses: ChallengeStatus) -> list[GameChallenge]:
    """In the order made."""
    return [
        state.challenges[number] for number in sorted(state.challenges) if state.challenges[number].status in statuses
    ]


class ChallengeEvent(Event, frozen=True):
    """It holds the challenge as it stands afterwards."""

    challenge: GameChallenge

    def record(self, draft: Draft) -> None:
        draft.state.challenges[self.challenge.number] = self.challenge
        draft.update(battles_made=max(draft.state.battles_made, self.challenge.number))


class ChallengeIssued(ChallengeEvent, frozen=True, tag="challenge_issued"):
    """A challenge, an offer, or a report of a game already played."""


class ChallengeAccepted(ChallengeEvent, frozen=True, tag="challenge_accepted"):
    pass


class ChallengeChecked(ChallengeEvent, frozen=True, tag="challenge_checked"):
    """One from the early days has passed its check, or is refused."""

    objection: Objection | None = None


class ChallengeEnded(ChallengeEvent, frozen=True, tag="challenge_ended"):
    """Its status says how."""


class IssueChallenge(Command, frozen=True, tag="issue_challenge"):
    number: int
    general: str
    opponent: str
    stake: int | None = None

    def decide(self, draft: Draft) -> None:
        _issue(draft, GameChallenge(self.number, self.general, self.opponent, self.stake, _first_status(draft.state)))


class OfferGame(Command, frozen=True, tag="offer_game"):
    """An offer holds neither its stake nor a game of the round until someone takes it."""

    number: int
    general: str
    stake: int | None = None

    def decide(self, draft: Draft) -> None:
        if any(offer.challenger == self.general for offer in challenges_in(draft.state, ChallengeStatus.OFFERED)):
            raise Refusal("already_offered", Rule.CHALLENGES)
        _issue(draft, GameChallenge(self.number, self.general, None, self.stake, ChallengeStatus.OFFERED, offer=True))


class ReportPlayedGame(Command, frozen=True, tag="report_played_game"):
    """It is no game until the opponent agrees that it was played, so silence cannot make it stand."""

    number: int
    general: str
    opponent: str
    result: Result
    stake: int | None = None

    def decide(self, draft: Draft) -> None:
        if not self.result.played:
            raise Refusal("game_not_played", Rule.CHALLENGES)
        report, status = Report(self.result, self.general, ReportStatus.UNANSWERED), _first_status(draft.state)
        challenge = GameChallenge(self.number, self.general, self.opponent, self.stake, status, report=report)
        _issue(draft, challenge)
        check_result(_battle_of(draft.state, challenge), self.result)


class TakeOffer(Command, frozen=True, tag="take_offer"):
    """Whoever made the offer is the challenger."""

    number: int
    general: str

    def decide(self, draft: Draft) -> None:
        state = draft.state
        offer = _challenge(state, self.number)
        if offer.opponent == self.general:
            return
        if offer.status is not ChallengeStatus.OFFERED:
            raise Refusal("challenge_closed", Rule.CHALLENGES)
        _require_allowed(state, offer.challenger, self.general, offer.stake)
        _accept(draft, replace(offer, opponent=self.general, status=_first_status(state)))


class AcceptChallenge(Command, frozen=True, tag="accept_challenge"):
    """For a game already played this confirms the result too, unless there is a reason to `dispute` it."""

    number: int
    general: str
    dispute: str | None = None

    def decide(self, draft: Draft) -> None:
        challenge = _received(draft.state, self.number, self.general)
        if challenge.accepted:
            return
        _require_unanswered(challenge)
        if challenge.report:
            status = ReportStatus.CONFIRMED if self.dispute is None else ReportStatus.DISPUTED
            challenge = replace(challenge, report=replace(challenge.report, status=status, note=self.dispute or ""))
        _accept(draft, challenge)


class DeclineChallenge(Command, frozen=True, tag="decline_challenge"):
    number: int
    general: str

    def decide(self, draft: Draft) -> None:
        challenge = _received(draft.state, self.number, self.general)
        if challenge.status is ChallengeStatus.DECLINED:
            return
        _require_unanswered(challenge)
        if challenge.status is ChallengeStatus.WAITING and challenge.may_bind(draft.state.rules):
            raise Refusal("decline_after_check", Rule.DECLINING)
        end_challenges(draft, [challenge], ChallengeStatus.DECLINED, forfeit=challenge.binding)


class WithdrawChallenge(Command, frozen=True, tag="withdraw_challenge"):
    """Or an offer, or a report of a game, while nobody has answered it."""

    number: int
    general: str

    def decide(self, draft: Draft) -> None:
        challenge = _challenge(draft.state, self.number)
        if challenge.challenger != self.general:
            raise Refusal("not_challenger", Rule.CHALLENGES)
        if challenge.status is not ChallengeStatus.WITHDRAWN:
            _require_unanswered(challenge)
            end_challenges(draft, [challenge], ChallengeStatus.WITHDRAWN)


class ArrangeGame(Command, frozen=True, tag="arrange_game"):
    """The director's pairing. It is checked at once, in the early days too, with `general` as the challenger."""

    number: int
    general: str
    opponent: str
    stake: int | None = None

    def decide(self, draft: Draft) -> None:
        state = draft.state
        _require_new(state, self.number)
        _require_allowed(state, self.general, self.opponent, self.stake)
        if state.round in state.generals[self.general].absences:
            raise Refusal("absent", Rule.CHALLENGES, general=self.general)
        sides = tuple(Side(general, state.rules.pairing_points) for general in (self.general, self.opponent))
        battle = Battle(self.number, BattleKind.PAIRING, sides, stake=self.stake)
        draft.emit(BattleMade(with_event_points(state, battle), rule=Rule.CHALLENGES))


class CancelGame(Command, frozen=True, tag="cancel_game"):
    """The director strikes out a game with no report, or a challenge that is not yet a game."""

    number: int

    def decide(self, draft: Draft) -> None:
        require_challenges(draft.state)
        if battle := draft.state.battles.get(self.number):
            require_unreported(battle)
            draft.emit(PairingCancelled(battle, rule=Rule.CHALLENGES))
            refund_points(draft, battle)
        elif not _challenge(draft.state, self.number).is_pending:
            raise Refusal("challenge_closed", Rule.CHALLENGES)
        if challenge := draft.state.challenges.get(self.number):
            end_challenges(draft, [challenge], ChallengeStatus.CANCELLED)


def make_game(draft: Draft, challenge: GameChallenge, report: Report | None, rule: Rule = Rule.CHALLENGES) -> None:
    draft.emit(BattleMade(_battle_of(draft.state, challenge), rule=Rule.CHALLENGES))
    if report:
        draft.emit(Reported(challenge.number, challenge.opponent, report, rule=rule))
        aftermath.apply(draft, challenge.number)


def end_challenges(
    draft: Draft, challenges: Iterable[GameChallenge], status: ChallengeStatus, *, forfeit: bool = False
) -> None:
    rule = Rule.DECLINING if forfeit else Rule.CHALLENGES
    for challenge in challenges:
        draft.emit(ChallengeEnded(replace(challenge, status=status), rule=rule))
        if forfeit:
            result = Result(Ending.FORFEITED, challenge.challenger)
            make_game(draft, challenge, Report(result, challenge.opponent, ReportStatus.CONFIRMED), rule)


def require_challenges(state: State) -> None:
    if not state.rules.has_challenges:
        raise Refusal("no_challenges", Rule.ROUND)
    state.require(Phase.BATTLES)


def _first_status(state: State) -> ChallengeStatus:
    return ChallengeStatus.WAITING if state.early_days else ChallengeStatus.OPEN


def _issue(draft: Draft, challenge: GameChallenge) -> None:
    state = draft.state
    _require_new(state, challenge.number)
    _require_allowed(state, challenge.challenger, challenge.opponent, challenge.stake)
    if sum(each.challenger == challenge.challenger for each in state.challenges.values()) >= MOST_CHALLENGES:
        raise Refusal("too_many_challenges", Rule.CHALLENGES, limit=MOST_CHALLENGES)
    draft.emit(ChallengeIssued(challenge, rule=Rule.EARLY_CHALLENGES if challenge.is_waiting else Rule.CHALLENGES))


def _accept(draft: Draft, challenge: GameChallenge) -> None:
    status = ChallengeStatus.WAITING if challenge.is_waiting else ChallengeStatus.AGREED
    draft.emit(ChallengeAccepted(replace(challenge, status=status, accepted=True), rule=Rule.CHALLENGES))
    if not challenge.is_waiting:
        make_game(draft, challenge, challenge.report)


def _battle_of(state: State, challenge: GameChallenge) -> Battle:
    sides = tuple(Side(general, state.rules.pairing_points) for general in challenge.generals)
    return with_event_points(state, Battle(challenge.number, BattleKind.CHALLENGE, sides, stake=challenge.stake))


def _require_new(state: State, number: int) -> None:
    require_challenges(state)
    if number < next_number(state):
        raise Refusal("number_taken", Rule.CHALLENGES, number=number)


def _require_allowed(state: State, challenger: str, opponent: str | None, stake: int | None) -> None:
    checker = GameChecker(state, state.general(challenger).id)
    if objection := checker.check(None if opponent is None else state.general(opponent).id, stake):
        details = {key: value for key, value in asdict(objection).items() if value is not None}
        raise Refusal(**details)


def _challenge(state: State, number: int) -> GameChallenge:
    require_challenges(state)
    if number not in state.challenges:
        raise Refusal("no_such_challenge", Rule.CHALLENGES)
    return state.challenges[number]


def _received(state: State, number: int, general: str) -> GameChallenge:
    challenge = _challenge(state, number)
    if challenge.opponent != general:
        raise Refusal("not_challenged", Rule.CHALLENGES)
    return challenge


def _require_unanswered(challenge: GameChallenge) -> None:
    if challenge.accepted or not challenge.is_pending:
        raise Refusal("challenge_closed", Rule.CHALLENGES)
