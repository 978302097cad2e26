"""What a person has to do, and by when."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from estandarte.web.league.viewer import LeagueViewer


@dataclass(frozen=True)
class Task:
    text: str
    url: str
    action: str  # the label of its button
    due: datetime | None = None
    optional: bool = False
    done: bool = False

    @property
    def pressing(self) -> bool:
        return not (self.optional or self.done)


Source = Callable[[LeagueViewer], Iterable[Task]]
sources: list[Source] = []  # filled from `web.wiring.TASK_SOURCES`


def tasks(viewer: LeagueViewer) -> list[Task]:
    if not viewer.league.game:
        return []
    if viewer.stalled:
        return [_stall(viewer)] if viewer.is_director else []
    found = [task for find in sources for task in find(viewer)]
    return sorted(found, key=lambda task: (task.done, task.optional))


def count_waiting(viewer: LeagueViewer) -> int:
    return sum(task.pressing for task in tasks(viewer)) if viewer.seat or viewer.is_director else 0


def _stall(viewer: LeagueViewer) -> Task:
    return Task(_("A deadline has passed, and its round has not moved on"), viewer.league.url("direct"), _("See why"))
