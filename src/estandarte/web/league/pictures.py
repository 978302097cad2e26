"""A league's pictures, and one as its map's backdrop."""

from django.utils.translation import gettext as _

from estandarte.cartography.layout import Layout
from estandarte.cartography.scene import Backdrop
from estandarte.formats.maps.pictures import COPIES
from estandarte.formats.photos import PHOTO_TYPE
from estandarte.web.models import League, MapPicture
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import version_of


def kept_picture(league: League, digest: str) -> MapPicture:
    if (picture := league.pictures.filter(digest=digest).first()) is None:
        raise ActionRejected(_("That picture is no longer kept. Send it again."))
    return picture


def picture_version(league: League) -> str:
    return version_of(league.picture, league.layout)


def backdrop_of(league: League, picture: str, layout: Layout | None) -> Backdrop | None:
    """For a page. `picture` is a digest, or empty."""
    return linked_backdrop(league, picture, _size(layout)) if picture and layout else None


def linked_backdrop(league: League, picture: str, size: tuple[int, int]) -> Backdrop:
    small, *larger = [league.url("map_picture", picture, name) for name in COPIES]
    sides = [limit.side for limit in COPIES.values()]
    return Backdrop(small, size, tuple(zip(sides[:-1], larger, strict=True)))


def embedded_backdrop(league: League, layout: Layout | None, copy: str) -> Backdrop | None:
    """For a poster. `copy` is one of `COPIES`."""
    if not (league.picture and layout):
        return None
    content = league.pictures.filter(digest=league.picture).values_list(copy, flat=True).first()
    return Backdrop.embedded(bytes(content), PHOTO_TYPE, _size(layout)) if content else None


def _size(layout: Layout) -> tuple[int, int]:
    return round(layout.size[0]), round(layout.size[1])
