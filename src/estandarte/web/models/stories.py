"""What players add to a battle's report. It stays outside the journal, so that it can be deleted."""

from django.conf import settings
from django.db import models

from estandarte.web import clock
from estandarte.web.models.leagues import League, Seat

PLAYOFF_ROUND = 0  # its games are numbered as the bracket lists them


class BattleStory(models.Model):
    """One side's account of a battle, which is known by its round and its number within that round."""

    league = models.ForeignKey(League, models.CASCADE, related_name="stories")
    round = models.PositiveIntegerField()
    battle = models.PositiveIntegerField()
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="stories")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="battle_stories")
    text = models.TextField()
    written_at = models.DateTimeField(default=clock.now)

    class Meta:
        ordering = ["round", "battle", "pk"]
        constraints = [models.UniqueConstraint(fields=["seat", "round", "battle"], name="one_story_for_a_side")]


class PhotosWithoutPixels(models.Manager["BattlePhoto"]):
    def get_queryset(self) -> models.QuerySet["BattlePhoto"]:
        return super().get_queryset().defer("image", "thumbnail")


class BattlePhoto(models.Model):
    """Both pictures are JPEGs from `formats.photos`, and are loaded only when asked for."""

    league = models.ForeignKey(League, models.CASCADE, related_name="photos")
    round = models.PositiveIntegerField()
    battle = models.PositiveIntegerField()
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="photos")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="battle_photos")
    image = models.BinaryField()
    thumbnail = models.BinaryField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    digest = models.CharField(max_length=64)  # of `image`, so that a form sent twice adds a photo once
    uploaded_at = models.DateTimeField(default=clock.now)

    objects = PhotosWithoutPixels()

    class Meta:
        ordering = ["round", "battle", "pk"]

    @property
    def url(self) -> str:
        return self.league.url("photo", self.pk)

    @property
    def thumbnail_url(self) -> str:
        return self.league.url("thumbnail", self.pk)


class StoryDeletion(models.Model):
    """A side's story or photo was deleted. Without this trace, the form that posted it would be up to date again."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="story_deletions")
    round = models.PositiveIntegerField()
    battle = models.PositiveIntegerField()


class BattleComment(models.Model):
    """A remark for fellow members. `round` is the one that made the battle, so a postponement changes nothing here."""

    league = models.ForeignKey(League, models.CASCADE, related_name="comments")
    round = models.PositiveIntegerField()
    battle = models.PositiveIntegerField()
    generals = models.CharField(max_length=30)  # a correction can give the battle's number to other generals
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")  # a director may have none
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    text = models.CharField(max_length=500)
    written_at = models.DateTimeField(default=clock.now)

    class Meta:
        ordering = ["pk"]
