"""The journal's tables. Only `estandarte.web.journal` writes them."""

import hashlib
from typing import Any

from django.conf import settings
from django.db import models

from estandarte.web import clock
from estandarte.web.models.hidden import Hideable


def checksum(sequence: int, chapter: int, body: str) -> str:
    """Stored with every entry, so it can never change. It finds accidents: whoever holds the database can forge it."""
    return hashlib.sha256(f"{sequence} {chapter} {body}".encode()).hexdigest()[:32]


class ChecksumField(models.CharField[str, str]):
    """Filled in as an entry is inserted, in bulk too, and never afterwards."""

    def pre_save(self, model_instance: Any, add: bool) -> Any:
        if add:
            model_instance.checksum = checksum(model_instance.sequence, model_instance.chapter, model_instance.body)
        return model_instance.checksum


class Game(Hideable):
    kind = models.CharField(max_length=30)
    created_at = models.DateTimeField(default=clock.now)
    idle_from = models.DateTimeField(default=clock.now)  # it is not abandoned before this, however old its entries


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
    checksum = ChecksumField(max_length=32, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "sequence"], name="one_entry_for_a_sequence")]
        indexes = [models.Index(fields=["game", "chapter", "sequence"], name="entries_by_chapter")]


class Snapshot(models.Model):
    """The state after the entry with this stamp, the last so far of its chapter. It can always be thrown away."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="snapshots")
    chapter = models.IntegerField()
    sequence = models.PositiveIntegerField()
    stamp = models.CharField(max_length=32)
    shape = models.CharField(max_length=64)
    checksum = models.CharField(max_length=32)
    body = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "chapter"], name="one_snapshot_for_a_chapter")]
        indexes = [models.Index(fields=["game", "sequence"], name="snapshots_in_order")]

    def is_intact(self) -> bool:
        return self.checksum == checksum(self.sequence, self.chapter, self.body)
