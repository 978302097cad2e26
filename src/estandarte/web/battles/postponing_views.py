"""Asking for, granting and dropping a postponement."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.campaign.state import Battle
from estandarte.web.battles import actions
from estandarte.web.battles.forms import PostponementForm
from estandarte.web.battles.views import battle_page
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer


def _where_it_stands(battle: Battle) -> str:
    if battle.postponed:
        return _("The battle is postponed.")
    if battle.postponement_asked_by:
        return _("Your opponent can now agree to postpone it.")
    return _("The battle is still due at this round's close.")


@require_POST
@league_page(Access.PLAYER)
def as_general(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    wanted = "drop" not in request.POST
    return submit_button(
        request,
        lambda: actions.seek_postponement(viewer.actor(), round_number, number, wanted, sent_version(request)),
        done=_where_it_stands,
        then=viewer.league.url("battle", round_number, number),
    )


@require_POST
@league_page(Access.DIRECTOR)
def as_director(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    form, wanted = PostponementForm(request.POST, prefix="postponement"), "drop" not in request.POST
    return submit_form(
        request,
        form,
        lambda: actions.rule_on_postponement(
            viewer.actor(), round_number, number, wanted, form.cleaned_data["note"], sent_version(request)
        ),
        done=_where_it_stands,
        then=viewer.league.url("battle", round_number, number),
    ) or battle_page(request, viewer, round_number, number, postponement_form=form)
