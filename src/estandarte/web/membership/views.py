"""The director's pages about people: everyone, and each seat."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from estandarte.campaign.attendance import DeclareAbsence, SetActivity
from estandarte.campaign.latecomers import roomiest_homes
from estandarte.campaign.state import IN_SEASON
from estandarte.cartography.scene import Mark
from estandarte.web.league import scenes
from estandarte.web.league.form_fields import explaining
from estandarte.web.league.legacy import attempting, submit_command
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.membership import actions as membership
from estandarte.web.membership import claims
from estandarte.web.membership.forms import HandoverForm, LatecomerForm
from estandarte.web.models import League, Seat, User
from estandarte.web.models.accounts import name_key
from estandarte.web.models.leagues import new_token
from estandarte.web.signup import actions as signup

SUGGESTED_HOMES = 3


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
    )


@require_safe
@league_page(Access.DIRECTOR, started=False)
def person(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    return _seat_page(request, viewer, _seat(viewer, seat_id))


def _seat(viewer: LeagueViewer, seat_id: int) -> Seat:
    return get_object_or_404(viewer.league.seats, pk=seat_id)


def _director(viewer: LeagueViewer) -> User:
    assert viewer.user is not None
    return viewer.user


def _seat_page(request: HttpRequest, viewer: LeagueViewer, seat: Seat, **forms: object) -> HttpResponse:
    state = viewer.state
    context: dict[str, object] = {
        "seat": seat,
        "general": state.generals.get(seat.general),
        "link": seat.user_id is None and claims.link_for(seat),
        "in_season": state.phase in IN_SEASON,
        "handover_form": HandoverForm(viewer),
    }
    if seat.waiting and state.phase in IN_SEASON:
        homes = roomiest_homes(state, SUGGESTED_HOMES)
        marked = replace(scenes.scene_of(viewer), marks=tuple(Mark(home, "home", str(home)) for home in homes))
        form = LatecomerForm(viewer, initial={"home": next(iter(homes), None)})
        context |= {"homes": homes, "map": scenes.svg(marked), "latecomer_form": form}
    return render_page(request, viewer, "membership/seat.html", **context | forms)


@require_POST
@league_page(Access.DIRECTOR)
def hand_over(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    seat = get_object_or_404(viewer.league.seats.exclude(general=""), pk=seat_id)
    if (form := HandoverForm(viewer, request.POST)).is_valid():
        holder, successor = _number(request, "holder"), form.cleaned_data["successor"]
        done = (
            _("The faction is handed over.") if successor else _("The seat is free. Send its link to the new player.")
        )
        with attempting(viewer, request, done):
            membership.hand_over(seat, _director(viewer), holder, successor, reactivate=form.cleaned_data["reactivate"])
        return redirect(viewer.league.url("person", seat_id))
    return _seat_page(request, viewer, seat, handover_form=form)


@require_POST
@league_page(Access.DIRECTOR)
def seat_latecomer(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    seat, back = _seat(viewer, seat_id), redirect(viewer.league.url("person", seat_id))
    if not seat.waiting:  # a second tap
        return back
    if (form := LatecomerForm(viewer, request.POST)).is_valid():
        with explaining(form, viewer):
            membership.seat_latecomer(seat, _director(viewer), **form.cleaned_data)
            messages.success(request, _("%(name)s is on the map.") % {"name": seat.name})
            return back
    return _seat_page(request, viewer, seat, latecomer_form=form)


@require_POST
@league_page(Access.DIRECTOR)
def set_activity(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    submit_command(
        viewer, request, SetActivity(_seat(viewer, seat_id).general, request.POST.get("active") == "yes"), _("Saved.")
    )
    return redirect(viewer.league.url("person", seat_id))


@require_POST
@league_page(Access.DIRECTOR)
def absence_of(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    _declare_absence(request, viewer, _seat(viewer, seat_id).general)
    return redirect(viewer.league.url("person", seat_id))


@require_POST
@league_page(Access.PLAYER)
def own_absence(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    _declare_absence(request, viewer, viewer.me)
    return redirect(viewer.league.url("general", viewer.me))


def _declare_absence(request: HttpRequest, viewer: LeagueViewer, general: str) -> None:
    if round_number := _number(request, "round"):
        submit_command(
            viewer, request, DeclareAbsence(general, round_number, request.POST.get("away") == "yes"), _("Saved.")
        )
    else:
        messages.error(request, _("Choose a round."))


def _number(request: HttpRequest, name: str) -> int | None:
    text = request.POST.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 18 else None


@require_POST
@league_page(Access.DIRECTOR, started=False)
def renew_link(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    claims.renew(_seat(viewer, seat_id))
    messages.success(request, _("There is a new link. The old one no longer works."))
    return redirect(viewer.league.url("person", seat_id))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def new_invitation(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    League.objects.filter(pk=viewer.league.pk).update(invitation=new_token())
    messages.success(request, _("There is a new invitation link. The old one no longer works."))
    return redirect(viewer.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def remove_seat(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    with attempting(viewer, request, _("Removed.")):
        signup.leave(viewer.league, seat_id)
    return redirect(viewer.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def appoint(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    seat = get_object_or_404(viewer.league.seats.exclude(user=None), pk=seat_id)
    with attempting(viewer, request, _("Saved.")):
        membership.appoint(seat, _director(viewer))
    return redirect(viewer.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def dismiss(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if (director := viewer.league.directors.filter(pk=_number(request, "director") or 0).first()) is None:
        return redirect(viewer.league.url("people"))
    with attempting(viewer, request, _("Saved.")) as attempt:
        membership.dismiss(viewer.league, director)
    if attempt.succeeded and director == viewer.user:
        return redirect(viewer.league.url() if viewer.seat else "league:index")
    return redirect(viewer.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def invite_director(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if "withdraw" in request.POST:
        viewer.league.claims.filter(seat=None).delete()
    else:
        claims.invite_director(viewer.league)
    return redirect(f"{viewer.league.url('people')}#directors")
