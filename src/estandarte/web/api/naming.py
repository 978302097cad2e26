"""What places and banners are called."""

from django.http import HttpRequest
from ninja import Router

from estandarte.web.api import schemas
from estandarte.web.api.access import BannerId, Number, Slug, Token, no_token, responses, viewer_for
from estandarte.web.api.playing import require_own_banner
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.names.actions import give_names

router = Router(auth=Token(), tags=["Names"])

NAMES = "/leagues/{slug}/names"


@router.get(NAMES, auth=[Token(), no_token], response=responses(schemas.Names), openapi_extra={"security": [{}]})
def names(request: HttpRequest, slug: Slug) -> schemas.Names:
    """Every place and banner that has a name."""
    return _names(viewer_for(request, slug, started=False))


@router.put(f"{NAMES}/places/{{square}}", response=responses(schemas.Names, 400, 403))
def name_city(request: HttpRequest, slug: Slug, square: Number, given: schemas.NewName) -> schemas.Names:
    """Name a city that you hold."""
    give_names(viewer_for(request, slug, Access.PLAYER).actor(), {square: given.name}, {})
    return _names(viewer_for(request, slug))


@router.put(f"{NAMES}/banners/{{banner}}", response=responses(schemas.Names, 400, 403))
def name_banner(request: HttpRequest, slug: Slug, banner: BannerId, given: schemas.NewName) -> schemas.Names:
    """Name one of your banners."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    require_own_banner(viewer, banner)
    give_names(viewer.actor(), {}, {banner: given.name})
    return _names(viewer_for(request, slug))


def _names(viewer: LeagueViewer) -> schemas.Names:
    standing = (banner for banner in viewer.state.banners if banner in viewer.banner_names)
    return schemas.Names(
        places=[schemas.PlaceName(square=square, name=name) for square, name in sorted(viewer.place_names.items())],
        banners=[schemas.BannerName(banner=banner, name=viewer.banner_names[banner]) for banner in standing],
    )
