"""The standings, and each general's page: Renown, banners, alliances and ledger."""

from dataclasses import dataclass, field

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign import renown
from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.banners import RequestBanner, allowances, extra_banners
from estandarte.campaign.playoff import places
from estandarte.campaign.ruleset import BannerKind
from estandarte.campaign.state import IN_SEASON, State
from estandarte.campaign.treasury import Booked
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.ledger import purpose
from estandarte.web.league import muster
from estandarte.web.league.forms import SeatForm
from estandarte.web.league.history import whole_season
from estandarte.web.league.visits import Access, Visit, league_page

RAISABLE = [kind for kind in BannerKind if kind is not BannerKind.MAIN]


@require_safe
@league_page(Access.READER)
def standings(request: HttpRequest, visit: Visit) -> HttpResponse:
    state = visit.state
    qualified = {place.score.general for place in renown.qualifying(state) if place.rank <= places(state)}
    table = [(place, state.generals[place.score.general]) for place in renown.standings(state)]
    if len(qualified) > 2 * places(state):  # at the start everyone ties, and the mark would say nothing
        qualified = set()
    return visit.page(request, "league/standings.html", table=table, qualified=qualified)


@dataclass
class LedgerPage:
    round: int
    lines: list[tuple[str, Booked]] = field(default_factory=list)
    change: int = 0
    balance: int = 0


def ledger(visit: Visit, general: str) -> list[LedgerPage]:
    """Newest first."""
    pages: list[LedgerPage] = []
    for round_number, line in whole_season(visit, Booked):
        if line.general == general:
            if not pages or pages[-1].round != round_number:
                pages.append(LedgerPage(round_number, balance=pages[-1].balance if pages else 0))
            pages[-1].lines.append((purpose(line), line))
            pages[-1].change += line.amount
            pages[-1].balance += line.amount
    return pages[::-1]


@require_safe
@league_page(Access.READER)
def realm(request: HttpRequest, visit: Visit, general: str) -> HttpResponse:
    state = visit.state
    if general not in state.generals:
        raise Http404
    allowance, relations = allowances(state)[general], _relations(state, general)
    strangers = [seat for other, seat in visit.seat_of.items() if other != general and other not in relations]
    return visit.page(
        request,
        "league/realm.html",
        general=state.generals[general],
        seat=visit.seat_of[general],
        seat_form=SeatForm(instance=visit.seat),
        acting=general == visit.me and state.phase in IN_SEASON,
        place=next(place for place in renown.standings(state) if place.score.general == general),
        banners=[
            (banner, terms.capitalised(visit.voice.banner(banner.id)), state.rules.banners[banner.kind])
            for banner in state.banners_of(general)
        ],
        allowance=allowance,
        extra=len(extra_banners(state, general)),
        next_banner_at=(allowance.limit + 1) * state.rules.squares_per_banner,
        kinds=[(kind, terms.capitalised(terms.banner(kind)), state.rules.banners[kind]) for kind in RAISABLE],
        relations=relations,
        strangers=sorted(strangers, key=lambda seat: seat.name.casefold()),
        ledger=ledger(visit, general),
    )


def _relations(state: State, name: str) -> dict[str, tuple[str, bool]]:
    """How the general stands with each other one, and whether the general wants the alliance."""
    general, found = state.generals[name], {}
    for other in state.seats:
        wants, wanted = other in general.courting, name in state.generals[other].courting
        if other in general.allies:
            found[other] = _("Ally") if wants and wanted else _("The alliance ends at the close"), wants
        elif wants and wanted:
            found[other] = _("The alliance begins at the close"), wants
        elif wants or wanted:
            found[other] = _("Has been offered an alliance") if wants else _("Offers an alliance"), wants
    return found


@require_POST
@league_page(Access.PLAYER)
def raise_banner(request: HttpRequest, visit: Visit) -> HttpResponse:
    kind = next((kind for kind in RAISABLE if kind == request.POST.get("kind")), None)
    done = _("The banner will be raised at the close, if you have the land then.") if kind else _("Saved.")
    visit.submit(request, RequestBanner(visit.me, kind), done)
    return redirect(visit.league.url("general", visit.me))


@require_POST
@league_page(Access.PLAYER)
def alliance(request: HttpRequest, visit: Visit) -> HttpResponse:
    wish = SeekAlliance(visit.me, request.POST.get("other", "")[:20], request.POST.get("wanted") == "yes")
    visit.submit(request, wish, _("Saved. Alliances begin and end at the close."))
    return redirect(visit.league.url("general", visit.me))


@require_POST
@league_page(Access.PLAYER)
def rename(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = SeatForm(request.POST)
    if not form.is_valid():
        messages.error(request, " ".join(str(error) for errors in form.errors.values() for error in errors))
    elif visit.seat:
        with visit.attempt(request, _("Saved.")), muster.locked(visit.league) as league:
            muster.require_free_name(league, form.cleaned_data["name"], visit.seat)
            league.seats.filter(pk=visit.seat.pk).update(**form.cleaned_data)
    return redirect(visit.league.url("general", visit.me))
