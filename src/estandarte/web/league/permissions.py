"""Who may do what in a league. Pages ask so as to offer it, and the lock asks again before it is done."""

from collections.abc import Collection
from enum import StrEnum

from django.utils.translation import gettext as _

from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import NotAllowed


class Access(StrEnum):
    ANYONE = "anyone"  # who holds an invitation or a link
    READER = "reader"  # anyone, if the league is public
    MEMBER = "member"  # a director, or anyone with a seat or on the waiting list
    PLAYER = "player"  # a general on the map
    DIRECTOR = "director"


def has_access(viewer: LeagueViewer, access: Access) -> bool:
    if access is Access.DIRECTOR:
        return viewer.is_director
    if access is Access.PLAYER:
        return bool(viewer.me)
    is_open = access is Access.ANYONE or (access is Access.READER and viewer.league.public)
    return is_open or viewer.is_director or viewer.seat is not None


def require_access(viewer: LeagueViewer, access: Access) -> None:
    if not has_access(viewer, access):
        if access is Access.DIRECTOR:
            raise NotAllowed(_("Only the league's directors can do that."))
        raise NotAllowed(_("Only the league's generals can do that."))


def may_act_for(viewer: LeagueViewer, general: str) -> bool:
    return general in viewer.seat_of and (viewer.me == general or viewer.is_director)


def require_may_act_for(viewer: LeagueViewer, general: str) -> None:
    if not may_act_for(viewer, general):
        raise NotAllowed(_("Only this army's general or a director can do that."))


def is_fellow_member(viewer: LeagueViewer) -> bool:
    """Who may read contact lines and comments. Anyone who comes by the invitation can join the waiting list."""
    return viewer.is_director or (viewer.seat is not None and not viewer.seat.waiting)


def may_judge(viewer: LeagueViewer, generals: Collection[str]) -> bool:
    """A director's own game goes to a co-director who is not in it, where there is one."""
    playing = {viewer.seat_of[general].user_id for general in generals}
    return viewer.is_director and (viewer.own_general not in generals or viewer.director_ids <= playing)


def require_judge(viewer: LeagueViewer, generals: Collection[str]) -> None:
    require_access(viewer, Access.DIRECTOR)
    if not may_judge(viewer, generals):
        raise NotAllowed(_("This is your own game, so a co-director must rule on it."))
