"""What a general decides for their realm: banners, alliances and absences."""

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from estandarte.campaign.attendance import rounds_to_excuse
from estandarte.campaign.banners import allowances
from estandarte.campaign.state import IN_SEASON
from estandarte.narration.campaign.alliances import relations_of
from estandarte.web.api import schemas
from estandarte.web.api.access import GeneralId, Number, Slug, Token, not_found, responses, viewer_for
from estandarte.web.api.fields import Key
from estandarte.web.league.permissions import Access
from estandarte.web.membership.actions import declare_absence
from estandarte.web.realms import actions

router = Router(auth=Token(), tags=["Your realm"])
REALM = "/leagues/{slug}/realm"


class BannerRequest(schemas.Input):
    kind: Key | None = Field(description="Null withdraws the request.")


class Wish(schemas.Input):
    wanted: bool


class Alliance(BaseModel):
    general: str
    allied: bool
    you_want: bool
    they_want: bool


class Realm(BaseModel):
    general: str
    raising: str | None = Field(description="The kind of banner that you have asked for at the close.")
    banner_limit: int = Field(description="The extra banners that your land allows.")
    alliances: list[Alliance] = Field(description="With offers. Each begins or ends at the close.")
    absences: list[int]
    may_be_absent: list[int] = Field(description="The rounds for which that can still be said or taken back.")


@router.get(REALM, response=responses(Realm, 403))
def realm(request: HttpRequest, slug: Slug) -> Realm:
    """What you have asked for, offered and declared."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    state, general = viewer.state, viewer.state.generals[viewer.me]
    return Realm(
        general=general.id,
        raising=general.raising,
        banner_limit=allowances(state)[general.id].limit,
        alliances=[
            Alliance(general=other, allied=relation.allied, you_want=relation.wants, they_want=relation.wanted)
            for other, relation in relations_of(state, general.id).items()
        ],
        absences=sorted(general.absences),
        may_be_absent=list(rounds_to_excuse(state)) if state.phase in IN_SEASON else [],
    )


@router.put(f"{REALM}/new-banner", response=responses(Realm, 400, 403))
def raise_banner(request: HttpRequest, slug: Slug, given: BannerRequest) -> Realm:
    """Ask for a banner at the close."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    kind = next((kind for kind in viewer.state.rules.banners if kind == given.kind), None)
    if given.kind and not kind:
        raise not_found()
    actions.request_banner(viewer.actor(), kind)
    return realm(request, slug)


@router.put(f"{REALM}/alliances/{{general}}", response=responses(Realm, 400, 403))
def seek_alliance(request: HttpRequest, slug: Slug, general: GeneralId, given: Wish) -> Realm:
    """Offer, accept or keep an alliance, or else withdraw, decline or end it."""
    actions.seek_alliance(viewer_for(request, slug, Access.PLAYER).actor(), general, given.wanted)
    return realm(request, slug)


@router.put(f"{REALM}/absences/{{round}}", response=responses(Realm, 400, 403))
def absence(request: HttpRequest, slug: Slug, round: Number, given: Wish) -> Realm:
    """Say that you will be away for a round, or take that back."""
    declare_absence(viewer_for(request, slug, Access.PLAYER).actor(), round, given.wanted)
    return realm(request, slug)
