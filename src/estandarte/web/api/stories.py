"""Stories and photos, of a battle or of a play-off game."""

import base64
from typing import Annotated

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from estandarte.formats.errors import BadInput
from estandarte.formats.photos import Photo, read_photo
from estandarte.web.api import schemas
from estandarte.web.api.access import OPEN, Number, RowId, Slug, Token, not_found, responses, viewer_for
from estandarte.web.api.fields import AS_PARAGRAPHS, Done, Version
from estandarte.web.api.playing import BATTLE, actor_for_battle
from estandarte.web.api.playoff import GAME
from estandarte.web.battles import actions, versions
from estandarte.web.battles.stories import LONGEST_STORY, PHOTOS_FOR_A_SIDE, SideStory
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.permissions import Access
from estandarte.web.playoff.actions import tell_game
from estandarte.web.playoff.games import PlayoffGame
from estandarte.web.rejections import ActionRejected

router = Router(auth=Token(), tags=["After a battle"])


class NewStory(schemas.Input):
    story: Annotated[str, Field(max_length=LONGEST_STORY), AS_PARAGRAPHS] | None = Field(
        None, description="Null leaves it as it is, and an empty one deletes it."
    )
    photos: list[str] = Field([], max_length=PHOTOS_FOR_A_SIDE, description="To add, each in base64.")
    version: Version = None

    def pictures(self) -> list[Photo]:
        read = []
        for index, photo in enumerate(self.photos):
            try:
                read.append(read_photo(base64.b64decode(photo)))
            except (BadInput, ValueError) as fault:
                raise ActionRejected(f"photos.{index}: {fault}", code="bad_photo") from None
        return read


class StoryPhoto(BaseModel):
    id: int
    url: str = Field(description="On the site, where a members-only league asks its reader to sign in.")


class Story(BaseModel):
    general: str
    text: str
    photos: list[StoryPhoto]
    version: str


def _story(side: SideStory, version: str) -> Story:
    photos = [StoryPhoto(id=photo.pk, url=photo.url) for photo in side.photos]
    return Story(general=side.seat.general, text=side.text, photos=photos, version=version)


@router.get(f"{BATTLE}/stories", response=responses(list[Story]), **OPEN)
def stories(request: HttpRequest, slug: Slug, round: Number, battle: Number) -> list[Story]:
    """Each side's."""
    fought = RoundHistory(viewer := viewer_for(request, slug), round).battle(battle)
    sides = (SideStory(viewer.seat_of[general], round, battle) for general in fought.generals)
    return [_story(side, versions.of_story(fought, side)) for side in sides]


@router.put(f"{BATTLE}/story", response=responses(list[Story], 400, 403))
def tell_battle(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: NewStory) -> list[Story]:
    """Write your side's story and add photos, also after the close."""
    actor = actor_for_battle(request, slug, round, battle)
    actions.tell_battle(actor, round, battle, given.story, given.pictures(), given.version)
    return stories(request, slug, round, battle)


@router.get(f"{GAME}/stories", response=responses(list[Story]), **OPEN)
def playoff_stories(request: HttpRequest, slug: Slug, game: Number) -> list[Story]:
    """Each side's."""
    played = PlayoffGame(viewer_for(request, slug), game)
    return [_story(played.story_of(general), played.story_version(general)) for general in played.match.generals]


@router.put(f"{GAME}/story", response=responses(list[Story], 400, 403))
def tell_playoff_game(request: HttpRequest, slug: Slug, game: Number, given: NewStory) -> list[Story]:
    """Write your side's story and add photos."""
    tell_game(viewer_for(request, slug, Access.PLAYER).actor(), game, given.story, given.pictures(), given.version)
    return playoff_stories(request, slug, game)


@router.delete("/leagues/{slug}/photos/{photo_id}", response=responses(Done, 403))
def delete_photo(request: HttpRequest, slug: Slug, photo_id: RowId) -> Done:
    """One that you posted, or any if you are a director."""
    viewer = viewer_for(request, slug, Access.MEMBER)
    if not viewer.league.photos.filter(pk=photo_id).exists():
        raise not_found()
    actions.delete_photo(viewer.actor(), photo_id)
    return Done()
