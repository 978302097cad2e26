from typing import Any, ClassVar, Self

from django.db import models


class VisibleRows(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().filter(erase_at=None)


class Hideable(models.Model):
    """Too large to write or delete in one transaction, so `objects` leaves it out meanwhile. See `web.hidden_rows`."""

    erase_at = models.DateTimeField(null=True)  # set while it is hidden

    objects: ClassVar[models.Manager[Self]] = VisibleRows()

    class Meta:
        abstract = True
