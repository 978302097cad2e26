"""The journal's tables. Only `estandarte.web.journal` writes them."""

from django.conf import settings
from django.db import models

from estandarte.web import clock


class Game(models.Model):
    kind = models.CharField(max_length=30)
    created_at = models.DateTimeField(default=clock.now)


class Entry(models.Model):
    """Entry 0 is the opening; each later one is a command with its events, or a correction."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="entries")
    sequence = models.PositiveIntegerField()
    # Names the state after this entry. A sequence number cannot: a rollback or a restore gives it out again.
    stamp = models.CharField(max_length=32)
    at = models.DateTimeField()
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    actor_label = models.TextField(blank=True)
    chapter = models.IntegerField(default=0)
    body = models.TextField()
    superseded_by = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "sequence"], name="one_entry_for_a_sequence")]
        indexes = [models.Index(fields=["game", "chapter"], name="entries_by_chapter")]


class Snapshot(models.Model):
    """The state after the entry with this stamp. It can always be thrown away."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    stamp = models.CharField(max_length=32)
    shape = models.CharField(max_length=64)
    body = models.TextField()
