"""A new league's first steps: choosing a format, and giving it a name and a size."""

from functools import cache

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_cookie

from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import MIN_GENERALS
from estandarte.league_formats import LeagueFormat, league_formats
from estandarte.league_formats.boards import Setup
from estandarte.league_formats.pictures import draw_picture
from estandarte.narration.campaign.how_to_play import how_to_play
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import before_the_start
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.league.wording import worded_for
from estandarte.web.models import League
from estandarte.web.signup import actions
from estandarte.web.signup.forms import FormatLeagueForm, LeagueForm
from estandarte.web.site import limits
from estandarte.web.site.requests import reader_language, signed_in_user


@login_required
def create(request: HttpRequest) -> HttpResponse:
    limits.require_league_creator(signed_in_user(request))
    if "format" in request.GET:
        return _create_in_format(request, _format_or_404(request.GET["format"]))
    if request.method == "POST":
        return _create_without_format(request)
    offered = [each for each in league_formats().values() if not each.variant_of]
    return render(request, "signup/formats.html", {"formats": offered})


def _create_in_format(request: HttpRequest, chosen: LeagueFormat) -> HttpResponse:
    sample = _sample(chosen.id)
    with worded_for(sample.board.shape, format_id=chosen.id):
        form = FormatLeagueForm(chosen, request.POST or None)
        return submit_form(
            request,
            form,
            lambda: actions.create_in_format(form.instance, signed_in_user(request), chosen, form.rules()),
            then=lambda league: league.url("direct"),
        ) or render(
            request,
            "signup/create.html",
            {
                "form": form,
                "format": chosen,
                "related": [each for each in league_formats().values() if chosen.is_related_to(each)],
                "steps": how_to_play(chosen.rules, teams=bool(sample.teams), places=sample.places.values()),
            },
        )


def _create_without_format(request: HttpRequest) -> HttpResponse:
    """What the first release's form sends: it gets the default rules, on squares."""
    form = LeagueForm(request.POST, instance=League())
    return submit_form(
        request,
        form,
        lambda: actions.create(form.instance, signed_in_user(request), Ruleset()),
        then=lambda league: league.url("direct"),
    ) or render(request, "signup/create_without_format.html", {"form": form})


@require_POST
@before_the_start
def redraw_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """For the league's places, or with `fit` for those who have signed up."""
    return submit_button(
        request,
        lambda: actions.redraw_map(viewer.actor(), fit="fit" in request.POST, version=sent_version(request)),
        done=_("The league has a new map."),
        then=viewer.league.url("direct"),
    )


@require_safe
@cache_control(private=True, max_age=24 * 3600)
@vary_on_cookie
def picture(request: HttpRequest, format_id: str) -> HttpResponse:
    return HttpResponse(_picture(_format_or_404(format_id).id, reader_language()), content_type="image/svg+xml")


def _format_or_404(format_id: str) -> LeagueFormat:
    if found := league_formats().get(format_id):
        return found
    raise Http404


@cache
def _sample(format_id: str) -> Setup:
    return league_formats()[format_id].setup(MIN_GENERALS, 0)


@cache
def _picture(format_id: str, language: str) -> str:
    with worded_for(_sample(format_id).board.shape, language, format_id=format_id):
        return draw_picture(league_formats()[format_id])
