"""A director's switch to the pages of a player who only answers by message.

The session says whose pages to draw. A form says whom it was drawn for, so a switch in another tab, or while it waited
for a signal, never makes it someone else's.
"""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from estandarte.web.forms.sent import ACTING_FIELD
from estandarte.web.league import notes
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import require_may_act_for
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, Seat
from estandarte.web.rejections import ActionRejected

# The routes that follow the switch. None shows a secret: orders and claims have their own write-only forms.
ROUTES = frozenset(
    """
    general raise_banner alliance give rename own_absence arms contacts company
    battles battle sheet stand flee reinforce buy_points scenario propose_date answer_date postpone volunteer
    report_result answer side battle_story
    extra_games report_extra_game confirm_extra_game strike_extra_game
    playoff playoff_game playoff_report playoff_story
    """.split()  # noqa: SIM905 - a line for each subject
)


def _key(league: League) -> str:
    return f"acting for in {league.pk}"


def switch(request: HttpRequest, league: League, general: str) -> None:
    """An empty `general` switches back."""
    if general:
        request.session[_key(league)] = general
    else:
        request.session.pop(_key(league), None)


def switched_to(request: HttpRequest, viewer: LeagueViewer) -> str:
    general = request.session.get(_key(viewer.league), "")
    is_allowed = general and viewer.is_director and general in viewer.seat_of and general != viewer.own_general
    return general if is_allowed else ""


def follow_switch(request: HttpRequest, viewer: LeagueViewer) -> None:
    if not (request.resolver_match and request.resolver_match.url_name in ROUTES):
        return
    general = request.POST.get(ACTING_FIELD, "") if request.method == "POST" else switched_to(request, viewer)
    if general and general != viewer.own_general:
        require_may_act_for(viewer, general)
        viewer.acting_for = vars(request)[ACTING_FIELD] = general


def seat_acted_for(locked: LockedLeague) -> Seat:
    """For what a player can also do before they have a general."""
    if general := locked.acting.general:
        require_may_act_for(locked, general)
        return locked.seat_of[general]
    if locked.seat is None:
        raise ActionRejected(_("Only the league's generals can do that."))
    return locked.seat


def note_unjournalled(locked: LockedLeague) -> None:
    """The journal signs its own entries. A date, a story or a coat of arms leaves none."""
    if locked.acting.on_request and not locked.recorded:
        notes.add(locked, "acted_for", locked.seat_of[locked.acting.general])
