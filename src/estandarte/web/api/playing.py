"""What a general can do: order, report, and answer a report."""

from typing import Annotated

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Query, Router

from estandarte.campaign.checking import futile_orders, order_options
from estandarte.campaign.orders import parse_order
from estandarte.campaign.routes import Navigator
from estandarte.campaign.state import Ending, Phase, Result, general_of
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web.api import schemas
from estandarte.web.api.access import BannerId, Number, Slug, Token, not_found, responses, viewer_for
from estandarte.web.api.reading import battle_schema
from estandarte.web.battles.actions import confirm_result, dispute_result, report_result
from estandarte.web.battles.postponing import present_round
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.permissions import Access
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.orders import secret_orders
from estandarte.web.orders.actions import cancel_order, save_order
from estandarte.web.orders.secret_orders import OwnOrder
from estandarte.web.rejections import ActionRejected, NotAllowed

router = Router(auth=Token(), tags=["Playing"])

BATTLE = "/leagues/{slug}/rounds/{round}/battles/{battle}"


@router.get("/leagues/{slug}/orders", response=responses(list[schemas.BannerOrder], 403))
def own_orders(request: HttpRequest, slug: Slug) -> list[schemas.BannerOrder]:
    """Each of your banners with its unresolved order. Empty outside the orders phase."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    saved, banners = _saved(viewer), viewer.state.banners_of(viewer.me) if viewer.state.phase is Phase.ORDERS else []
    return [_as_seen(banner.id, saved.get(banner.id)) for banner in banners]


@router.get("/leagues/{slug}/banners/{banner}/options", response=responses(list[schemas.Option], 403))
def options(request: HttpRequest, slug: Slug, banner: BannerId) -> list[schemas.Option]:
    """What one of your banners can be told, given your other orders. Each square comes with its cheapest route."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    require_own_banner(viewer, banner)
    if viewer.state.phase is not Phase.ORDERS:
        return []
    survey, standing = survey_of(viewer.state), viewer.state.banners[banner]
    navigator, others = Navigator(survey, standing), secret_orders.readable(_saved(viewer))
    return [
        schemas.Option(
            order=str(order), square=(standing.square, *order.route)[-1], movement=navigator.spent(order.route)
        )
        for order, refusal in order_options(survey, standing, others).items()
        if refusal is None
    ]


@router.put(
    "/leagues/{slug}/rounds/{round}/orders/{banner}",
    response=responses(schemas.SavedOrder, 400, 403),
    exclude_defaults=True,
)
def give_order(
    request: HttpRequest, slug: Slug, round: Number, banner: BannerId, given: schemas.NewOrder
) -> schemas.SavedOrder:
    """Save a banner's order, and get its receipt. Sending the same order again changes nothing."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    require_own_banner(viewer, banner)
    if round > viewer.state.round:
        raise not_found()
    saved = save_order(viewer.actor(), round, banner, parse_order(given.order, constructions=None), given.version)
    return schemas.SavedOrder(**dict(_as_seen(banner, saved)), broken=_broken_orders(viewer, banner))


@router.delete("/leagues/{slug}/rounds/{round}/orders/{banner}", response=responses(schemas.BannerOrder, 403))
def withdraw_order(
    request: HttpRequest, slug: Slug, round: Number, banner: BannerId, version: Annotated[str, Query(max_length=64)]
) -> schemas.BannerOrder:
    """Leave a banner with no order. `version` is that of the one that it has."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    require_own_banner(viewer, banner)
    cancel_order(viewer.actor(), round, banner, version)
    return _as_seen(banner, None)


@router.post(f"{BATTLE}/report", response=responses(schemas.Battle, 400, 403))
def report(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: schemas.NewReport) -> schemas.Battle:
    """Report your battle. You can change the report until it is confirmed or ruled on."""
    actor = actor_for_battle(request, slug, round, battle)
    result = Result(Ending(given.ending), given.winner, tuple(sorted(set(given.survivors))))
    return battle_schema(report_result(actor, round, battle, result), round)


@router.post(f"{BATTLE}/confirm", response=responses(schemas.Battle, 400, 403))
def confirm(
    request: HttpRequest, slug: Slug, round: Number, battle: Number, given: schemas.Confirmation
) -> schemas.Battle:
    """Accept your opponent's report, with all that its battle page shows."""
    actor = actor_for_battle(request, slug, round, battle)
    return battle_schema(confirm_result(actor, round, battle, given.revision), round)


@router.post(f"{BATTLE}/dispute", response=responses(schemas.Battle, 400, 403))
def dispute(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: schemas.Dispute) -> schemas.Battle:
    """Send your opponent's report to the director."""
    actor = actor_for_battle(request, slug, round, battle)
    return battle_schema(dispute_result(actor, round, battle, given.revision, given.note.strip()), round)


def actor_for_battle(request: HttpRequest, slug: str, round_number: int, number: int) -> Actor:
    viewer = viewer_for(request, slug, Access.PLAYER)
    if (present := present_round(viewer.league, round_number, number)) != round_number:
        reason = _("That battle was postponed. It has the same number in round %(round)s.") % {"round": present}
        raise ActionRejected(reason, code="postponed")
    RoundHistory(viewer, round_number).battle(number)  # one that never was is a 404, and one of an earlier round a 409
    return viewer.actor()


def _saved(viewer: LeagueViewer) -> dict[str, OwnOrder]:
    assert viewer.seat is not None
    return secret_orders.own_orders(viewer.seat, viewer.state)


def _broken_orders(viewer: LeagueViewer, just_saved: str) -> list[schemas.BrokenOrder]:
    orders = secret_orders.readable(_saved(viewer))
    return [
        schemas.BrokenOrder(
            banner=banner,
            order=str(orders[banner]),
            code=objection.code,
            rule=objection.rule,
            message=explain_objection(objection, viewer.voice),
        )
        for banner, objection in futile_orders(survey_of(viewer.state), orders).items()
        if banner != just_saved
    ]


def require_own_banner(viewer: LeagueViewer, banner: str) -> None:
    if banner not in viewer.state.banners:
        raise not_found()
    if general_of(banner) != viewer.me:
        raise NotAllowed(_("That banner is not yours."))


def _as_seen(banner: str, saved: OwnOrder | None) -> schemas.BannerOrder:
    if saved is None:
        return schemas.BannerOrder(banner=banner, order=None, sealed=False, version="", receipt=None, saved_at=None)
    return schemas.BannerOrder(
        banner=banner,
        order=str(saved.order) if saved.order else None,
        sealed=saved.order is None,
        version=saved.version,
        receipt=saved.receipt or None,
        saved_at=saved.saved_at,
    )
