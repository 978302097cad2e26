"""What a general may want to do for their realm before the close."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign.attendance import would_go_inactive
from estandarte.campaign.banners import allowances, extra_banners
from estandarte.campaign.citations import Rule
from estandarte.campaign.state import IN_SEASON
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer


def banners_and_alliances(viewer: LeagueViewer) -> Iterator[Task]:
    state, general = viewer.state, viewer.general
    if not (general and general.active and state.phase in IN_SEASON and state.schedule):
        return
    url, close = viewer.league.url("general", general.id), state.schedule.close_due
    may_raise = not (general.raising or state.rules.has_challenges)
    if may_raise and len(extra_banners(state, general.id)) < allowances(state)[general.id].limit:
        yield Task(_("You have land enough to raise a banner"), f"{url}#banners", _("Choose"), close, optional=True)
    for suitor in state.seats:
        if general.id in state.generals[suitor].courting and suitor not in (*general.courting, *general.allies):
            text = _("%(general)s offers you an alliance") % {"general": viewer.voice.general(suitor)}
            yield Task(text, f"{url}#alliances", _("Answer"), close, optional=True)
    for ally in general.allies:
        if general.id not in state.generals[ally].courting:
            text = _("%(general)s ends your alliance at the close") % {"general": viewer.voice.general(ally)}
            yield Task(text, f"{url}#alliances", _("Open"), close, warning=True)


def inactivity(viewer: LeagueViewer) -> Iterator[Task]:
    state = viewer.state
    if viewer.general and state.phase in IN_SEASON and would_go_inactive(state, viewer.me):
        text = _("Play a game this round, or your faction becomes inactive")
        yield Task(
            text, f"{viewer.league.url('rules')}#{Rule.INACTIVITY}", _("See why"), viewer.close_due, warning=True
        )
