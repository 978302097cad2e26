"""A director enters an order that a player sent by message."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from estandarte.campaign.ruleset import Mode
from estandarte.campaign.state import Phase, general_of
from estandarte.web.forms.submitting import submit_form, turn_back
from estandarte.web.league import scenes
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import actions
from estandarte.web.orders.forms import ProxyOrderForm
from estandarte.web.site.caching import secret_page


@require_http_methods(["GET", "POST"])
@secret_page
@league_page(Access.DIRECTOR, mode=Mode.MARCHING)
def proxy_order(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """The form has no version, which would tell whether the banner has an order."""
    if viewer.state.phase is not Phase.ORDERS:
        return turn_back(request, _("The deadline for these orders has passed."), viewer.league.url("direct"))
    form = ProxyOrderForm(viewer, request.POST or None)

    def enter() -> dict[str, str]:
        banner, order = form.cleaned_data["banner"], form.cleaned_data["action"]
        actions.save_order(viewer.actor(general_of(banner)), form.cleaned_data["round"], banner, order)
        return {"banner": viewer.voice.whose_banner(banner), "order": viewer.voice.order(order)}

    done = _("Entered. %(banner)s: %(order)s.")
    return submit_form(request, form, enter, done=lambda entered: done % entered, then=request.path) or render_page(
        request, viewer, "orders/for_player.html", form=form, map=scenes.svg(scenes.scene_of(viewer))
    )
