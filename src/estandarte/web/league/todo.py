"""What a person has to do, and by when."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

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
    found = [task for find in sources for task in find(viewer)] if viewer.league.game else []
    return sorted(found, key=lambda task: (task.done, task.optional))
