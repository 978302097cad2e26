"""Large writes as many short transactions. SQLite has one writer at a time, so a long one holds up every order."""

import time
from collections.abc import Iterator
from typing import Any

from django.db import connection, models, transaction

WRITING_SECONDS = 0.005  # getting that much onto the disk takes several times as long
SHORTEST_PAUSE = 0.03  # a writer that has just begun to wait tries again at least every 25 ms
LONGEST_PAUSE = 0.3
ROWS_AT_ONCE = 100


def write_in_turns(writes: Iterator[object]) -> None:
    """Run through an iterator whose every step is a small write. If one fails, earlier turns stay."""
    began = time.monotonic()
    while _take_a_turn(writes):
        if connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(min(max(SHORTEST_PAUSE, 2 * (time.monotonic() - began)), LONGEST_PAUSE))  # longer when busy
        began = time.monotonic()


@transaction.atomic
def _take_a_turn(writes: Iterator[object]) -> bool:
    """Whether there may be more."""
    until = time.monotonic() + WRITING_SECONDS
    return any(time.monotonic() > until for _write in writes)


def delete_in_turns(rows: models.QuerySet[Any]) -> None:
    write_in_turns(_deletions(rows))


def _deletions(rows: models.QuerySet[Any]) -> Iterator[object]:
    if not (keys := list(rows.values_list("pk", flat=True))):
        return
    for link in _cascades_to(rows.model):
        yield from _deletions(link.model._base_manager.filter(**{f"{link.name}__in": rows}))
    step = 1 if _holds_files(rows.model) else ROWS_AT_ONCE
    for start in range(0, len(keys), step):
        yield rows.filter(pk__in=keys[start : start + step]).delete()


def _cascades_to(table: type[models.Model]) -> list[Any]:
    """Tables of files first: a row is written again whole when a key in it is set to null."""
    relations = [each for each in table._meta.get_fields(include_hidden=True) if isinstance(each, models.ManyToOneRel)]
    links = [each.field for each in relations if each.on_delete is models.CASCADE]
    return sorted(links, key=lambda link: not _holds_files(link.model))


def _holds_files(table: type[models.Model]) -> bool:
    return any(isinstance(field, models.BinaryField) for field in table._meta.fields)
