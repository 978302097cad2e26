"""What one reader finds on a league's notice board."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import QuerySet

from estandarte.campaign.round_events import coming_events, is_fixed
from estandarte.campaign.state import RoundEvent
from estandarte.narration.campaign.round_events import event_effects
from estandarte.web import clock
from estandarte.web.league.permissions import Access, has_access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BoardItem

Kind = BoardItem.Kind
ON_HOME_FOR = timedelta(days=14)
MOST_ON_HOME = 3


def items(viewer: LeagueViewer) -> QuerySet[BoardItem]:
    everything = viewer.league.board_items.all()
    return everything if has_access(viewer, Access.MEMBER) else everything.filter(members_only=False)


def announcements(viewer: LeagueViewer) -> QuerySet[BoardItem]:
    """The newest first."""
    return items(viewer).filter(kind=Kind.ANNOUNCEMENT).reverse()


def recent_announcements(viewer: LeagueViewer) -> QuerySet[BoardItem]:
    return announcements(viewer).filter(posted_at__gt=clock.now() - ON_HOME_FOR)[:MOST_ON_HOME]


def pages_and_links(viewer: LeagueViewer) -> QuerySet[BoardItem]:
    return items(viewer).exclude(kind=Kind.ANNOUNCEMENT)


class ShownEvent(NamedTuple):
    event: RoundEvent
    effects: str
    may_withdraw: bool


def events(viewer: LeagueViewer) -> list[ShownEvent]:
    state = viewer.state
    return [
        ShownEvent(event, event_effects(event, viewer.voice), not is_fixed(state, event))
        for event in coming_events(state)
    ]


def near_events(viewer: LeagueViewer) -> list[ShownEvent]:
    """Those of this round and the next."""
    return [shown for shown in events(viewer) if shown.event.round <= viewer.state.round + 1]
