"""Battle stories and photos, which whoever can read the league can see."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.cache import get_conditional_response
from django.utils.http import quote_etag
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.formats.photos import PHOTO_TYPE, Photo
from estandarte.web import clock
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattlePhoto, BattleStory, Seat, User
from estandarte.web.rejections import ActionRejected

PHOTOS_FOR_A_SIDE = 6
LONGEST_STORY = 2000


@dataclass(frozen=True)
class SideStory:
    """One side's story and photos of one battle."""

    seat: Seat
    round: int
    battle: int

    @property
    def story(self) -> BattleStory | None:
        return self.seat.stories.filter(round=self.round, battle=self.battle).first()

    @property
    def photos(self) -> QuerySet[BattlePhoto]:
        return self.seat.photos.filter(round=self.round, battle=self.battle)

    def write(self, text: str, author: User | None) -> None:
        """No text leaves the story as it is: deleting is a step of its own."""
        if text and text != getattr(self.story, "text", None):
            written = {"league": self.seat.league, "author": author, "text": text, "written_at": clock.now()}
            self.seat.stories.update_or_create(round=self.round, battle=self.battle, defaults=written)

    def add(self, photos: Sequence[Photo], author: User | None) -> None:
        held = set(self.photos.values_list("digest", flat=True))
        new = {key: photo for photo in photos if (key := hashlib.sha256(photo.web.content).hexdigest()) not in held}
        if new and len(held) + len(new) > PHOTOS_FOR_A_SIDE:
            raise ActionRejected(
                _("Each side can add up to %(limit)s photos of a battle.") % {"limit": PHOTOS_FOR_A_SIDE}
            )
        for digest, photo in new.items():
            self.seat.photos.create(
                league=self.seat.league,
                round=self.round,
                battle=self.battle,
                author=author,
                image=photo.web.content,
                thumbnail=photo.thumbnail.content,
                width=photo.web.width,
                height=photo.web.height,
                digest=digest,
            )


def may_delete(viewer: LeagueViewer, posted: BattlePhoto | BattleStory) -> bool:
    return viewer.is_director or (viewer.user is not None and posted.author_id == viewer.user.pk)


@require_safe
@league_page(Access.READER)
def photo(request: HttpRequest, viewer: LeagueViewer, photo_id: int, small: bool = False) -> HttpResponse:
    """Browsers ask again each time, so a deleted photo or a league gone private stops showing at once."""
    found = get_object_or_404(viewer.league.photos, pk=photo_id)
    tag = quote_etag(found.digest)
    return get_conditional_response(request, etag=tag) or HttpResponse(
        bytes(found.thumbnail if small else found.image), content_type=PHOTO_TYPE, headers={"ETag": tag}
    )


@require_POST
@league_page(Access.READER)
def delete_photo(request: HttpRequest, viewer: LeagueViewer, photo_id: int) -> HttpResponse:
    return _delete(request, viewer, get_object_or_404(viewer.league.photos, pk=photo_id))


@require_POST
@league_page(Access.READER)
def delete_story(request: HttpRequest, viewer: LeagueViewer, story_id: int) -> HttpResponse:
    return _delete(request, viewer, get_object_or_404(viewer.league.stories, pk=story_id))


def _delete(request: HttpRequest, viewer: LeagueViewer, posted: BattlePhoto | BattleStory) -> HttpResponse:
    if not may_delete(viewer, posted):
        raise PermissionDenied(_("Only its author or a director can delete that."))
    posted.delete()
    messages.success(request, _("Deleted."))
    return redirect(viewer.league.url("battle", posted.round, posted.battle))
