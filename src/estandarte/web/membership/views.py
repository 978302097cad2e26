"""The page behind a one-time link, and the director's pages about people."""

from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from estandarte.campaign.latecomers import roomiest_homes
from estandarte.campaign.state import IN_SEASON
from estandarte.cartography.scene import Mark
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league import scenes
from estandarte.web.league.form_fields import SeatForm
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.membership import actions, claims
from estandarte.web.membership.forms import AbsenceForm, DismissalForm, HandoverForm, LatecomerForm
from estandarte.web.models import Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.site.errors import error_page
from estandarte.web.site.requests import signed_in_user, user_of
from estandarte.web.teams.lineup import team_for_latecomer

SUGGESTED_HOMES = 3


def claim(request: HttpRequest, token: str) -> HttpResponse:
    if (link := claims.find(token)) is None:
        spent = _("That link has been used or replaced. Ask the director for another.")
        return error_page(request, 404, _("This link no longer works"), spent)
    league, seat, user = link.league, link.seat, user_of(request)
    data = request.POST if user and request.method == "POST" else None
    form: forms.BaseForm = forms.Form(data)
    if seat and user:
        form = SeatForm(data, initial={"name": claims.name_to_offer(seat, user), "faction": seat.faction})
    playing = seat and user and league.seats.filter(user=user, waiting=False).exists()
    return submit_form(
        request,
        form,
        lambda: actions.use_link(link, signed_in_user(request), **form.cleaned_data),
        done=_("The seat is yours.") if seat else _("You are now a director."),
        then=league.url("home" if seat else "direct"),
    ) or render(request, "membership/claim.html", {"league": league, "seat": seat, "form": form, "playing": playing})


@require_safe
@league_page(Access.DIRECTOR, started=False)
def people(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league, generals = viewer.league, viewer.state.generals
    playing = sorted((seat for seat in viewer.seats if not seat.waiting), key=lambda seat: name_key(seat.name))
    return render_page(
        request,
        viewer,
        "membership/people.html",
        playing=[(seat, generals.get(seat.general)) for seat in playing],
        waiting=[seat for seat in viewer.seats if seat.waiting],
        unclaimed=[(seat, claims.link_for(seat)) for seat in viewer.seats if seat.user_id is None],
        directors=league.directors.order_by("name"),
        director_link=league.claims.filter(seat=None).first(),
        director_link_version=actions.director_link_version(league),
    )


@require_safe
@league_page(Access.DIRECTOR, started=False)
def person(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    return _seat_page(request, viewer, get_object_or_404(viewer.league.seats, pk=seat_id))


def _seat_on_the_map(viewer: LeagueViewer, seat_id: int) -> Seat:
    return get_object_or_404(viewer.league.seats.exclude(general=""), pk=seat_id)


def _seat_page(
    request: HttpRequest,
    viewer: LeagueViewer,
    seat: Seat,
    handover: HandoverForm | None = None,
    latecomer: LatecomerForm | None = None,
) -> HttpResponse:
    state, general = viewer.state, viewer.state.generals.get(seat.general)
    context: dict[str, object] = {
        "seat": seat,
        "general": general,
        "link": seat.user_id is None and claims.link_for(seat),
        "in_season": state.phase in IN_SEASON,
        "handover_form": handover or HandoverForm(viewer, initial={"reactivate": True}),
        "holder_version": actions.holder_version(seat),
        "activity_version": general and actions.activity_version(general),
    }
    if seat.waiting and state.phase in IN_SEASON:
        homes = roomiest_homes(state, SUGGESTED_HOMES)
        marked = replace(scenes.scene_of(viewer), marks=tuple(Mark(home, "home", str(home)) for home in homes))
        suggested = {"home": next(iter(homes), None), "team": team_for_latecomer(viewer, seat)}
        form = latecomer or LatecomerForm(viewer, initial=suggested)
        context |= {"homes": homes, "map": scenes.svg(marked), "latecomer_form": form}
    return render_page(request, viewer, "membership/seat.html", **context)


@require_POST
@league_page(Access.DIRECTOR)
def hand_over(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    seat, form = _seat_on_the_map(viewer, seat_id), HandoverForm(viewer, request.POST)

    def act() -> str:
        successor, reactivate = form.cleaned_data["successor"], form.cleaned_data["reactivate"]
        actions.hand_over(viewer.actor(seat.general), successor, reactivate, sent_version(request))
        return (
            _("The faction is handed over.") if successor else _("The seat is free. Send its link to the new player.")
        )

    page = viewer.league.url("person", seat_id)
    return submit_form(request, form, act, done=str, then=page) or _seat_page(request, viewer, seat, handover=form)


@require_POST
@league_page(Access.DIRECTOR)
def seat_latecomer(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    seat, form = get_object_or_404(viewer.league.seats, pk=seat_id), LatecomerForm(viewer, request.POST)
    return submit_form(
        request,
        form,
        lambda: actions.seat_latecomer(viewer.actor(), seat_id, **form.cleaned_data),
        done=_("%(name)s is on the map.") % {"name": seat.name},
        then=viewer.league.url("person", seat_id),
    ) or _seat_page(request, viewer, seat, latecomer=form)


@require_POST
@league_page(Access.DIRECTOR)
def set_activity(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    actor, active = viewer.actor(_seat_on_the_map(viewer, seat_id).general), request.POST.get("active") == "yes"
    act = partial(actions.set_activity, actor, active, sent_version(request))
    return submit_button(request, act, done=_("Saved."), then=viewer.league.url("person", seat_id))


@require_POST
@league_page(Access.DIRECTOR)
def absence_of(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    actor = viewer.actor(_seat_on_the_map(viewer, seat_id).general)
    return _declare_absence(request, actor, viewer.league.url("person", seat_id))


@require_POST
@league_page(Access.PLAYER)
def own_absence(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return _declare_absence(request, viewer.actor(), viewer.league.url("general", viewer.me))


def _declare_absence(request: HttpRequest, actor: Actor, page: str) -> HttpResponse:
    form = AbsenceForm(request.POST)
    return submit_button(
        request,
        lambda: actions.declare_absence(actor, form.cleaned_data["round"], form.cleaned_data["away"]),
        form=form,
        done=_("Saved."),
        then=page,
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def renew_link(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    act = partial(actions.renew_link, viewer.actor(), get_object_or_404(viewer.league.seats, pk=seat_id))
    done = _("There is a new link. The old one no longer works.")
    return submit_button(request, act, done=done, then=viewer.league.url("person", seat_id))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def new_invitation(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    act = partial(actions.renew_invitation, viewer.actor())
    done = _("There is a new invitation link. The old one no longer works.")
    return submit_button(request, act, done=done, then=viewer.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def remove_seat(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    act = partial(actions.remove_seat, viewer.actor(), seat_id, sent_version(request))
    return submit_button(request, act, done=_("Removed."), then=viewer.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def appoint(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    seat = get_object_or_404(viewer.league.seats, pk=seat_id)
    act = partial(actions.appoint, viewer.actor(), seat.pk, sent_version(request))
    return submit_button(request, act, done=_("Saved."), then=viewer.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def dismiss(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = DismissalForm(request.POST)
    if form.is_valid() and form.cleaned_data["director"] == request.user.pk:
        page = viewer.league.url() if viewer.seat else reverse("league:index")
    else:
        page = viewer.league.url("people")
    return submit_button(
        request,
        lambda: actions.dismiss(viewer.actor(), form.cleaned_data["director"]),
        form=form,
        done=_("Saved."),
        then=page,
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def invite_director(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    wanted = "withdraw" not in request.POST
    act = partial(actions.set_director_link, viewer.actor(), wanted=wanted, version=sent_version(request))
    return submit_button(request, act, then=f"{viewer.league.url('people')}#directors")
