"""Battle stories and photos, which whoever can read the league can see."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from estandarte.formats.photos import Photo
from estandarte.web import clock
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattlePhoto, BattleStory, Seat, User
from estandarte.web.models.stories import PLAYOFF_ROUND
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import version_of

PHOTOS_FOR_A_SIDE = 6
LONGEST_STORY = 2000


@dataclass(frozen=True)
class SideStory:
    """One side's story and photos of one battle."""

    seat: Seat
    round: int
    battle: int

    @classmethod
    def of(cls, posted: BattlePhoto | BattleStory) -> "SideStory":
        return cls(posted.seat, posted.round, posted.battle)

    @property
    def story(self) -> BattleStory | None:
        return self.seat.stories.filter(round=self.round, battle=self.battle).first()

    @property
    def text(self) -> str:
        return story.text if (story := self.story) else ""

    @property
    def photos(self) -> QuerySet[BattlePhoto]:
        return self.seat.photos.filter(round=self.round, battle=self.battle)

    @property
    def version(self) -> str:
        return version_of(self.text, self.seat.story_deletions.filter(round=self.round, battle=self.battle).count())

    @property
    def url(self) -> str:
        """Of the page that shows it."""
        if self.round == PLAYOFF_ROUND:
            return self.seat.league.url("playoff_game", self.battle)
        return self.seat.league.url("battle", self.round, self.battle)

    def write(self, text: str | None, author: User | None) -> None:
        """None leaves the story as it is, and an empty text deletes it."""
        if text and text != self.text:
            written = {"league": self.seat.league, "author": author, "text": text, "written_at": clock.now()}
            self.seat.stories.update_or_create(round=self.round, battle=self.battle, defaults=written)
        elif text == "" and (story := self.story):
            self.delete(story)

    def delete(self, posted: BattlePhoto | BattleStory) -> None:
        posted.delete()
        self.seat.story_deletions.create(round=self.round, battle=self.battle)

    def add_photos(self, photos: Sequence[Photo], author: User | None) -> None:
        held = set(self.photos.values_list("digest", flat=True))
        new = {key: photo for photo in photos if (key := hashlib.sha256(photo.web.content).hexdigest()) not in held}
        if new and len(held) + len(new) > PHOTOS_FOR_A_SIDE:
            raise ActionRejected(too_many_photos())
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


@dataclass(frozen=True)
class ShownStory:
    """What `_story.html` draws."""

    story: BattleStory | None
    version: str | None  # if the viewer may delete it
    photos: list[tuple[BattlePhoto, bool]]  # each with whether the viewer may delete it

    @classmethod
    def to(cls, viewer: LeagueViewer, side: SideStory) -> "ShownStory":
        story, photos = side.story, [(photo, may_delete(viewer, photo)) for photo in side.photos]
        return cls(story, version_of(story.text) if story and may_delete(viewer, story) else None, photos)

    def __bool__(self) -> bool:
        return bool(self.story or self.photos)


def too_many_photos() -> str:
    return _("Each side can add up to %(limit)s photos of a battle.") % {"limit": PHOTOS_FOR_A_SIDE}


def may_delete(viewer: LeagueViewer, posted: BattlePhoto | BattleStory) -> bool:
    return viewer.is_director or (viewer.user is not None and posted.author_id == viewer.user.pk)
