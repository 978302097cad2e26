"""A general's consent to show orders or plans to teammates. `secret_orders` and `secret_plans` read them."""

from estandarte.campaign.state import IN_SEASON
from estandarte.campaign.teams import ShareOrders
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.versions import version_of


def sharing_version(viewer: LeagueViewer) -> str:
    """The people who would see them."""
    return version_of([(mate, viewer.seat_of[mate].user_id) for mate in viewer.state.teammates_of(viewer.me)])


def stop_sharing(locked: LockedLeague, *generals: str) -> None:
    if locked.state.phase in IN_SEASON:
        for general in generals:
            if locked.state.generals[general].shares_orders:
                locked.submit(ShareOrders(general, shared=False), even_if_archived=True)


def stop_sharing_in_team(locked: LockedLeague, general: str) -> None:
    """Someone new may be in that general's seat. A director could have put them there, and nobody consented to them."""
    if general:
        stop_sharing(locked, general, *locked.state.teammates_of(general))
