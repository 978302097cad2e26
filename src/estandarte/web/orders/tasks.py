"""What a general is told of their orders."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from estandarte.campaign.checking import check_orders
from estandarte.campaign.state import Phase
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders


def entered_orders(viewer: LeagueViewer) -> Iterator[Task]:
    for banner, own in secret_orders.of_viewer(viewer).sound.items():
        if own.entered_by:
            text = _("%(director)s entered the order of your %(banner)s. Check that it is what you sent")
            names = {"director": own.entered_by, "banner": viewer.voice.banner(banner)}
            url = f"{viewer.league.url('orders')}?banner={banner}"
            yield Task(text % names, url, _("Review"), viewer.deadline, optional=True)


def missing_orders(viewer: LeagueViewer) -> Iterator[Task]:
    state, url = viewer.state, viewer.league.url("orders")
    if not (viewer.seat and viewer.general and viewer.general.active and state.phase is Phase.ORDERS):
        return
    if not (free := {banner.id for banner in state.banners_of(viewer.me)} - survey_of(state).locks.banners):
        return
    saved, damaged, _orphans = secret_orders.of_viewer(viewer)
    if damaged:
        text = _("One of your saved orders has been damaged on the server. Give it again, or its banner will hold")
        yield Task(text, url, _("Give orders"), viewer.deadline)
    elif missing := len(free - saved.keys()):
        text = ngettext("Give an order to %(count)s banner", "Give orders to %(count)s banners", missing)
        text = _("Give your banner an order") if len(state.banners_of(viewer.me)) == 1 else text % {"count": missing}
        yield Task(text, url, _("Give orders"), viewer.deadline)
    elif check_orders(survey_of(state), secret_orders.readable(saved)):
        yield Task(_("One of your orders can no longer be carried out"), url, _("Change it"), viewer.deadline)
    else:
        yield Task(_("Your orders are in. You can still change them"), url, _("Review"), viewer.deadline, done=True)
