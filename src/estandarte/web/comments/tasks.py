from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.web.comments.threads import Thread, is_own, signature
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer


def unanswered(viewer: LeagueViewer) -> Iterator[Task]:
    """It is optional, so no reminder carries it out of the site."""
    for battle in viewer.state.battles_in_order():
        if viewer.me in battle.generals and not battle.report:
            thread = Thread(viewer, viewer.state.round, battle)
            if (last := thread.comments.last()) and not is_own(viewer, last):
                text = _("%(name)s has commented on your battle") % {"name": signature(last) or _("Somebody")}
                yield Task(text, thread.url, _("Open"), optional=True, detail=last.text)
