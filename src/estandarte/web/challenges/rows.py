"""Pending challenges as one general finds them, each with the answers that they can give."""

from dataclasses import dataclass

from estandarte.campaign.challenges.checking import GameChecker
from estandarte.campaign.challenges.games import challenges_in
from estandarte.campaign.state import ChallengeStatus, GameChallenge
from estandarte.narration.campaign.challenges.choices import describe_pending
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web.league.citations import CitedText
from estandarte.web.league.viewer import LeagueViewer


@dataclass(frozen=True)
class ChallengeRow:
    challenge: GameChallenge
    text: str
    remarks: list[str]
    may_accept: bool
    may_decline: bool
    may_withdraw: bool
    may_take: bool
    obstacle: CitedText | None  # to taking an offer


def pending_rows(viewer: LeagueViewer, general: str) -> list[ChallengeRow]:
    """`general` is empty for a reader who can answer none."""
    pending = challenges_in(viewer.state, ChallengeStatus.OFFERED, ChallengeStatus.WAITING, ChallengeStatus.OPEN)
    return [_row(viewer, general, challenge) for challenge in pending]


def _row(viewer: LeagueViewer, general: str, challenge: GameChallenge) -> ChallengeRow:
    state, unanswered = viewer.state, not challenge.accepted
    received = unanswered and challenge.opponent == general
    on_offer = bool(general) and challenge.opponent is None and challenge.challenger != general
    objection = GameChecker(state, challenge.challenger).check(general, challenge.stake) if on_offer else None
    text, *remarks = describe_pending(challenge, viewer.voice)
    return ChallengeRow(
        challenge,
        text,
        remarks,
        may_accept=received,
        may_decline=received and not (challenge.is_waiting and challenge.may_bind(state.rules)),
        may_withdraw=unanswered and challenge.challenger == general,
        may_take=on_offer and not objection,
        obstacle=CitedText(explain_objection(objection, viewer.voice), objection.rule) if objection else None,
    )
