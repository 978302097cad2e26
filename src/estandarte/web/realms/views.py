"""The standings, and each general's page: Renown, banners, alliances and ledger."""

from copy import copy

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign import renown
from estandarte.campaign.banners import allowances, extra_banners
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.playoff import places
from estandarte.campaign.ruleset import Feature, Mode
from estandarte.campaign.state import IN_SEASON
from estandarte.campaign.treasury import Booked
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.alliances import relations_of
from estandarte.narration.campaign.kind_labels import describe_traits
from estandarte.narration.campaign.kind_names import any_of
from estandarte.narration.campaign.ledger import ledger_by_round, ledgers_by_general
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.form_fields import SeatForm
from estandarte.web.league.history import whole_season
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.realms import actions
from estandarte.web.realms.arms import ArmsForm
from estandarte.web.realms.forms import GiftForm
from estandarte.web.realms.standings import compared_round, rows
from estandarte.web.versions import version_of


@require_safe
@league_page(Access.READER)
def standings(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    state = viewer.state
    crowns = places(state) or 1
    qualified = {place.score.general for place in renown.title_race(state) if place.rank <= crowns}
    if len(qualified) > 2 * crowns:  # at the start everyone ties, and the mark would say nothing
        qualified = set()
    context = {"table": rows(viewer), "qualified": qualified, "compared_round": compared_round(viewer)}
    return render_page(request, viewer, "realms/standings.html", **context)


@require_safe
@league_page(Access.READER)
def realm(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    if general not in viewer.state.generals:
        raise Http404
    return _realm_page(request, viewer, general)


def _realm_page(
    request: HttpRequest, viewer: LeagueViewer, general: str, form: SeatForm | None = None, gift: GiftForm | None = None
) -> HttpResponse:
    state, rules, seat = viewer.state, viewer.state.rules, viewer.seat_of[general]
    allowance, relations = allowances(state)[general], relations_of(state, general)
    known = {general, *relations, *state.teammates_of(general)}
    strangers = [viewer.seat_of[other] for other in state.seats if other not in known]
    acting = general == viewer.me and state.phase in IN_SEASON
    return render_page(
        request,
        viewer,
        "realms/realm.html",
        general=state.generals[general],
        seat=seat,
        seat_form=form or SeatForm(instance=seat),
        seat_version=version_of(seat.name, seat.faction),
        raising_version=version_of(state.generals[general].raising),
        acting=acting,
        gift_form=acting and rules.has_gifts and state.allies_of(general) and (gift or GiftForm(viewer)),
        gift_version=version_of(state.generals[general].given),
        place=next(place for place in renown.standings(state) if place.score.general == general),
        banners=[
            (banner, terms.capitalised(viewer.voice.banner(banner.id)), state.rules.banners[banner.kind])
            for banner in state.banners_of(general)
        ],
        held=[square for square, owner in sorted(state.owners.items()) if owner == general],
        allowance=allowance,
        extra=len(extra_banners(state, general)),
        next_banner_at=(allowance.limit + 1) * state.rules.squares_per_banner,
        kinds=[
            (
                kind,
                terms.capitalised(terms.banner(kind, rules)),
                rules.banners[kind],
                describe_traits(rules.banner_traits(kind), rules),
            )
            for kind in rules.extra_banner_kinds
        ],
        weighty=any_of(rules.constructions_with[ConstructionTrait.MORE_BANNERS], rules),
        relations=[(other, relation, version_of(relation)) for other, relation in relations.items()],
        strangers=sorted(strangers, key=lambda stranger: stranger.name.casefold()),
        ledger=ledger_by_round(ledgers_by_general(whole_season(viewer, Booked, general), state.rules)[general])[::-1],
    )


@require_POST
@league_page(Access.PLAYER, mode=Mode.MARCHING)
def raise_banner(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    kind = next((kind for kind in viewer.state.rules.extra_banner_kinds if kind == request.POST.get("kind")), None)
    return submit_button(
        request,
        lambda: actions.request_banner(viewer.actor(), kind, sent_version(request)),
        done=_("The banner will be raised at the close, if you have the land then.") if kind else _("Saved."),
        then=viewer.league.url("general", viewer.me),
    )


@require_POST
@league_page(Access.PLAYER, needs=Feature.ALLIANCES)
def alliance(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    other, wanted = request.POST.get("other", "")[:20], request.POST.get("wanted") == "yes"
    return submit_button(
        request,
        lambda: actions.seek_alliance(viewer.actor(), other, wanted, sent_version(request)),
        done=_("Saved. Alliances begin and end at the close."),
        then=viewer.league.url("general", viewer.me),
    )


@require_POST
@league_page(Access.PLAYER, needs=Feature.GIFTS)
def give(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form, seen = GiftForm(viewer, request.POST), sent_version(request)
    return submit_form(
        request,
        form,
        lambda: actions.give_resources(viewer.actor(), form.cleaned_data["to"], form.cleaned_data["amount"], seen),
        done=_("The gift has arrived."),
        then=viewer.league.url("general", viewer.me),
    ) or _realm_page(request, viewer, viewer.me, gift=form)


@require_POST
@league_page(Access.PLAYER)
def rename(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = SeatForm(request.POST, instance=copy(viewer.my_seat))  # validating writes what was typed on the instance
    return submit_form(
        request,
        form,
        lambda: actions.rename_general(viewer.actor(), **form.cleaned_data, version=sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("general", viewer.me),
    ) or _realm_page(request, viewer, viewer.me, form)


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.MEMBER, started=False)
def arms(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """A query draws a choice without saving it."""
    if (seat := viewer.my_seat) is None:
        raise Http404
    form = ArmsForm(viewer, seat, request.POST or request.GET or None)
    saved = request.method == "POST" and submit_form(
        request,
        form,
        lambda: actions.choose_arms(viewer.actor(), form.arms, sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("general", viewer.me) if viewer.me else viewer.league.url(),
    )
    return saved or render_page(request, viewer, "realms/arms.html", form=form, version=version_of(seat.shield))
