"""What every adjustment has in common."""

from estandarte.campaign import playoff
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.state import IN_SEASON, Phase
from estandarte.refusal import Refusal

RULE = Rule.CORRECTIONS


class AdjustmentEvent(Event, frozen=True):
    """A fact that no rule brought about, only the director's word."""


class Adjusted(AdjustmentEvent, frozen=True, tag="adjusted"):
    """It comes before the facts that it gives the reason for."""

    reason: str


class Adjustment(Command, frozen=True, kw_only=True):
    reason: str

    def decide(self, draft: Draft) -> None:
        draft.state.require(*IN_SEASON, Phase.PLAYOFF, Phase.FINISHED)
        if not self.reason.strip():
            raise Refusal("reason_needed", RULE)
        undrawn = draft.state.season_over and draft.state.playoff is None
        contest = playoff.contested(draft.state) if undrawn else None
        draft.emit(self.announcement())
        self.adjust(draft)
        if contest and contest != playoff.contested(draft.state):  # a tie has changed, or who wins with no play-off
            playoff.end_season(draft)

    def announcement(self) -> Event:
        return Adjusted(self.reason, rule=RULE)

    def adjust(self, draft: Draft) -> None:
        """Emit the facts, or refuse."""
        raise NotImplementedError


def require_change(changed: object) -> None:
    if not changed:
        raise Refusal("nothing_to_adjust", RULE)
