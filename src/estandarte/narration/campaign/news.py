"""Which of a league's events are worth telling the whole club, and under which headings."""

from collections.abc import Sequence

from estandarte.campaign import playoff
from estandarte.campaign.adjustments.base import Adjusted
from estandarte.campaign.battles import BattleMade
from estandarte.campaign.calendar import CloseHeld, Scheduled
from estandarte.campaign.challenges.games import ChallengeChecked, ChallengeEnded, ChallengeIssued
from estandarte.campaign.draft import Event
from estandarte.campaign.extra_games import ExtraGameChanged
from estandarte.campaign.late_results.entering import LateExtraGameEntered, LateResultEntered
from estandarte.campaign.latecomers import JoinedLate
from estandarte.campaign.pairing import PairingCancelled
from estandarte.campaign.postponements import BattleCarriedOver, BattlePostponed, PostponementDropped
from estandarte.campaign.reports import BattleReopened, Reported
from estandarte.campaign.round_events import EventAnnounced, EventBegan, EventWithdrawn
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Phase
from estandarte.campaign.teams import TeamChanged
from estandarte.campaign.territory import ConstructionCaptured, SquaresTaken
from estandarte.campaign.works import ConstructionFinished, ConstructionRazed
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.voice import Voice

HeadedLines = dict[str, list[str]]

_ON_THE_MAP = (SquaresTaken, ConstructionCaptured, ConstructionFinished, ConstructionRazed)
_OF_THE_PLAYOFF = (
    playoff.SeasonEnded,
    playoff.BracketDrawn,
    playoff.QualifierReplaced,
    playoff.MatchWon,
    playoff.TitleWon,
)
_NEWS = (
    BattleMade,
    BattleReopened,
    PairingCancelled,
    Scheduled,
    CloseHeld,
    Adjusted,
    LateResultEntered,
    JoinedLate,
    EventAnnounced,
    EventWithdrawn,
    *_OF_THE_PLAYOFF,
)


def is_news(event: Event) -> bool:
    """Worth a post of its own, between a resolution and a close. A result is, once it is final."""
    if isinstance(event, ChallengeChecked):
        return bool(event.objection) or not event.challenge.accepted  # one that was accepted makes a battle
    if isinstance(event, ExtraGameChanged | LateExtraGameEntered):
        return event.game.stands
    if isinstance(event, ChallengeIssued | ChallengeEnded | BattlePostponed):
        return True
    if isinstance(event, PostponementDropped):
        return event.general is None
    return event.report.final if isinstance(event, Reported) else isinstance(event, _NEWS)


def resolution_news(events: Sequence[Event], voice: Voice) -> HeadedLines:
    return {
        _("Battles"): _described(events, voice, BattleMade),
        _("On the map"): _described(events, voice, *_ON_THE_MAP),
    }


def close_news(events: Sequence[Event], voice: Voice) -> HeadedLines:
    return {
        _("Results"): _described(events, voice, BattleSettled, BattleCarriedOver),
        _("On the map"): _described(events, voice, *_ON_THE_MAP),
        _("Changes of team"): _described(events, voice, TeamChanged),
        _("In the new round"): _described(events, voice, EventBegan),
    }


def playoff_news(events: Sequence[Event], voice: Voice) -> HeadedLines:
    rules = voice.state.rules
    heading = terms.phase(Phase.PLAYOFF, rules) if rules.has_playoff else _("The title")
    return {heading: _described(events, voice, *_OF_THE_PLAYOFF)}


def _described(events: Sequence[Event], voice: Voice, *kinds: type[Event]) -> list[str]:
    return [describe_event(event, voice) for event in events if isinstance(event, kinds)]
