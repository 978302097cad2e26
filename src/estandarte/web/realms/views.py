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
from estandarte.narration.campaign.ledger import describe_ledger_line
from estandarte.web.league.form_fields import SeatForm
from estandarte.web.league.history import whole_season
from estandarte.web.league.legacy import attempting, submit_command
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.seats import require_free_name
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.signup import actions as signup

RAISABLE = [kind for kind in BannerKind if kind is not BannerKind.MAIN]


@require_safe
@league_page(Access.READER)
def standings(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    state = viewer.state
    qualified = {place.score.general for place in renown.qualifying(state) if place.rank <= places(state)}
    table = [(place, state.generals[place.score.general]) for place in renown.standings(state)]
    if len(qualified) > 2 * places(state):  # at the start everyone ties, and the mark would say nothing
        qualified = set()
    return render_page(request, viewer, "realms/standings.html", table=table, qualified=qualified)


@dataclass
class LedgerPage:
    round: int
    lines: list[tuple[str, Booked]] = field(default_factory=list)
    change: int = 0
    balance: int = 0


def ledger(viewer: LeagueViewer, general: str) -> list[LedgerPage]:
    """Newest first."""
    pages: list[LedgerPage] = []
    for round_number, line in whole_season(viewer, Booked):
        if line.general == general:
            if not pages or pages[-1].round != round_number:
                pages.append(LedgerPage(round_number, balance=pages[-1].balance if pages else 0))
            pages[-1].lines.append((describe_ledger_line(line), line))
            pages[-1].change += line.amount
            pages[-1].balance += line.amount
    return pages[::-1]


@require_safe
@league_page(Access.READER)
def realm(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    state = viewer.state
    if general not in state.generals:
        raise Http404
    allowance, relations = allowances(state)[general], _relations(state, general)
    strangers = [seat for other, seat in viewer.seat_of.items() if other != general and other not in relations]
    return render_page(
        request,
        viewer,
        "realms/realm.html",
        general=state.generals[general],
        seat=viewer.seat_of[general],
        seat_form=SeatForm(instance=viewer.seat),
        acting=general == viewer.me and state.phase in IN_SEASON,
        place=next(place for place in renown.standings(state) if place.score.general == general),
        banners=[
            (banner, terms.capitalised(viewer.voice.banner(banner.id)), state.rules.banners[banner.kind])
            for banner in state.banners_of(general)
        ],
        allowance=allowance,
        extra=len(extra_banners(state, general)),
        next_banner_at=(allowance.limit + 1) * state.rules.squares_per_banner,
        kinds=[(kind, terms.capitalised(terms.banner(kind)), state.rules.banners[kind]) for kind in RAISABLE],
        relations=relations,
        strangers=sorted(strangers, key=lambda seat: seat.name.casefold()),
        ledger=ledger(viewer, general),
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
def raise_banner(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    kind = next((kind for kind in RAISABLE if kind == request.POST.get("kind")), None)
    done = _("The banner will be raised at the close, if you have the land then.") if kind else _("Saved.")
    submit_command(viewer, request, RequestBanner(viewer.me, kind), done)
    return redirect(viewer.league.url("general", viewer.me))


@require_POST
@league_page(Access.PLAYER)
def alliance(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    wish = SeekAlliance(viewer.me, request.POST.get("other", "")[:20], request.POST.get("wanted") == "yes")
    submit_command(viewer, request, wish, _("Saved. Alliances begin and end at the close."))
    return redirect(viewer.league.url("general", viewer.me))


@require_POST
@league_page(Access.PLAYER)
def rename(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = SeatForm(request.POST)
    if not form.is_valid():
        messages.error(request, " ".join(str(error) for errors in form.errors.values() for error in errors))
    elif viewer.seat:
        with attempting(viewer, request, _("Saved.")), signup.locked(viewer.league) as league:
            require_free_name(league, form.cleaned_data["name"], viewer.seat)
            league.seats.filter(pk=viewer.seat.pk).update(**form.cleaned_data)
    return redirect(viewer.league.url("general", viewer.me))
