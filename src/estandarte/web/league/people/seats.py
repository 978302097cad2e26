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
from estandarte.web.league import claims, muster, scenes
from estandarte.web.league.people import roll
from estandarte.web.league.people.forms import HandoverForm, LatecomerForm
from estandarte.web.league.picking import explaining
from estandarte.web.league.visits import Access, Visit, league_page
from estandarte.web.models import League, Seat, User
from estandarte.web.models.accounts import name_key
from estandarte.web.models.leagues import new_token

SUGGESTED_HOMES = 3


@require_safe
@league_page(Access.DIRECTOR, started=False)
def people(request: HttpRequest, visit: Visit) -> HttpResponse:
    league, generals = visit.league, visit.state.generals
    playing = sorted((seat for seat in visit.seats if not seat.waiting), key=lambda seat: name_key(seat.name))
    return visit.page(
        request,
        "league/direct/people.html",
        playing=[(seat, generals.get(seat.general)) for seat in playing],
        waiting=[seat for seat in visit.seats if seat.waiting],
        unclaimed=[(seat, claims.link_for(seat)) for seat in visit.seats if seat.user_id is None],
        directors=league.directors.order_by("name"),
        director_link=league.claims.filter(seat=None).first(),
    )


@require_safe
@league_page(Access.DIRECTOR, started=False)
def person(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    return _seat_page(request, visit, _seat(visit, seat_id))


def _seat(visit: Visit, seat_id: int) -> Seat:
    return get_object_or_404(visit.league.seats, pk=seat_id)


def _director(visit: Visit) -> User:
    assert visit.user is not None
    return visit.user


def _seat_page(request: HttpRequest, visit: Visit, seat: Seat, **forms: object) -> HttpResponse:
    state = visit.state
    context: dict[str, object] = {
        "seat": seat,
        "general": state.generals.get(seat.general),
        "link": seat.user_id is None and claims.link_for(seat),
        "in_season": state.phase in IN_SEASON,
        "handover_form": HandoverForm(visit),
    }
    if seat.waiting and state.phase in IN_SEASON:
        homes = roomiest_homes(state, SUGGESTED_HOMES)
        marked = replace(scenes.scene_of(visit), marks=tuple(Mark(home, "home", str(home)) for home in homes))
        form = LatecomerForm(visit, initial={"home": next(iter(homes), None)})
        context |= {"homes": homes, "map": scenes.svg(marked), "latecomer_form": form}
    return visit.page(request, "league/people/seat.html", 200, **context | forms)


@require_POST
@league_page(Access.DIRECTOR)
def hand_over(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    seat = get_object_or_404(visit.league.seats.exclude(general=""), pk=seat_id)
    if (form := HandoverForm(visit, request.POST)).is_valid():
        holder, successor = _number(request, "holder"), form.cleaned_data["successor"]
        done = (
            _("The faction is handed over.") if successor else _("The seat is free. Send its link to the new player.")
        )
        with visit.attempt(request, done):
            roll.hand_over(seat, _director(visit), holder, successor, reactivate=form.cleaned_data["reactivate"])
        return redirect(visit.league.url("person", seat_id))
    return _seat_page(request, visit, seat, handover_form=form)


@require_POST
@league_page(Access.DIRECTOR)
def seat_latecomer(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    seat, back = _seat(visit, seat_id), redirect(visit.league.url("person", seat_id))
    if not seat.waiting:  # a second tap
        return back
    if (form := LatecomerForm(visit, request.POST)).is_valid():
        with explaining(form, visit):
            roll.seat_latecomer(seat, _director(visit), **form.cleaned_data)
            messages.success(request, _("%(name)s is on the map.") % {"name": seat.name})
            return back
    return _seat_page(request, visit, seat, latecomer_form=form)


@require_POST
@league_page(Access.DIRECTOR)
def set_activity(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    visit.submit(request, SetActivity(_seat(visit, seat_id).general, request.POST.get("active") == "yes"), _("Saved."))
    return redirect(visit.league.url("person", seat_id))


@require_POST
@league_page(Access.DIRECTOR)
def absence_of(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    _declare_absence(request, visit, _seat(visit, seat_id).general)
    return redirect(visit.league.url("person", seat_id))


@require_POST
@league_page(Access.PLAYER)
def own_absence(request: HttpRequest, visit: Visit) -> HttpResponse:
    _declare_absence(request, visit, visit.me)
    return redirect(visit.league.url("general", visit.me))


def _declare_absence(request: HttpRequest, visit: Visit, general: str) -> None:
    if round_number := _number(request, "round"):
        visit.submit(request, DeclareAbsence(general, round_number, request.POST.get("away") == "yes"), _("Saved."))
    else:
        messages.error(request, _("Choose a round."))


def _number(request: HttpRequest, name: str) -> int | None:
    text = request.POST.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 18 else None


@require_POST
@league_page(Access.DIRECTOR, started=False)
def renew_link(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    claims.renew(_seat(visit, seat_id))
    messages.success(request, _("There is a new link. The old one no longer works."))
    return redirect(visit.league.url("person", seat_id))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def new_invitation(request: HttpRequest, visit: Visit) -> HttpResponse:
    League.objects.filter(pk=visit.league.pk).update(invitation=new_token())
    messages.success(request, _("There is a new invitation link. The old one no longer works."))
    return redirect(visit.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def remove_seat(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    with visit.attempt(request, _("Removed.")):
        muster.leave(visit.league, seat_id)
    return redirect(visit.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def appoint(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    seat = get_object_or_404(visit.league.seats.exclude(user=None), pk=seat_id)
    with visit.attempt(request, _("Saved.")):
        roll.appoint(seat, _director(visit))
    return redirect(visit.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def dismiss(request: HttpRequest, visit: Visit) -> HttpResponse:
    if (director := visit.league.directors.filter(pk=_number(request, "director") or 0).first()) is None:
        return redirect(visit.league.url("people"))
    with visit.attempt(request, _("Saved.")) as attempt:
        roll.dismiss(visit.league, director)
    if attempt.succeeded and director == visit.user:
        return redirect(visit.league.url() if visit.seat else "league:index")
    return redirect(visit.league.url("people"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def invite_director(request: HttpRequest, visit: Visit) -> HttpResponse:
    if "withdraw" in request.POST:
        visit.league.claims.filter(seat=None).delete()
    else:
        claims.invite_director(visit.league)
    return redirect(f"{visit.league.url('people')}#directors")
