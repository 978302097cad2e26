"""What a person has to do, and by when."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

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
    warning: bool = False  # something to know, which no action clears: it stands out, and is never counted as waiting
    detail: str = ""  # a second line, which reminders leave out

    @property
    def pressing(self) -> bool:
        return not (self.optional or self.done or self.warning)


Source = Callable[[LeagueViewer], Iterable[Task]]
sources: list[Source] = []  # filled from `web.wiring.TASK_SOURCES`
hint_sources: list[Source] = []  # from `HINT_SOURCES`


def tasks(viewer: LeagueViewer) -> list[Task]:
    return sorted(_found(viewer, sources + hint_sources), key=_urgency)


def _found(viewer: LeagueViewer, asked: list[Source]) -> list[Task]:
    if not viewer.league.game or viewer.league.archived_at:
        return []
    if viewer.stalled:
        return [_stall(viewer)] if viewer.is_director else []
    return [task for find in asked for task in find(viewer)]


def _urgency(task: Task) -> tuple[bool, bool, datetime, bool]:
    """By deadline, with what is optional after all that is not, and what is done last."""
    return task.done, task.optional, task.due or datetime.max.replace(tzinfo=UTC), task.warning


def count_waiting(viewer: LeagueViewer) -> int:
    if viewer.acting_for:  # the badge is on Home, which is always the reader's own
        viewer = LeagueViewer(viewer.league, viewer.user)
    return sum(task.pressing for task in _found(viewer, sources)) if viewer.seat or viewer.is_director else 0


def _stall(viewer: LeagueViewer) -> Task:
    return Task(_("A deadline has passed, and its round has not moved on"), viewer.league.url("direct"), _("See why"))
