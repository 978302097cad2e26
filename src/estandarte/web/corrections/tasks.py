"""What a player alone is told after a correction or an adjustment."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign.late_results.entering import EnterLateResult
from estandarte.web.corrections import redo_close
from estandarte.web.journal import Correction
from estandarte.web.league import notes, todo
from estandarte.web.league.citations import narrate
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders


def after_corrections(viewer: LeagueViewer) -> Iterator[todo.Task]:
    if not viewer.seat or not viewer.user:
        return
    yield from _changes_to_the_realm(viewer)
    for banner in secret_orders.own_orphans(viewer.seat, viewer.state):
        text = _("Your %(banner)s is no longer on the map, so its order will do nothing")
        url = viewer.league.url("general", viewer.me)
        yield todo.Task(text % {"banner": viewer.voice.banner(banner)}, url, _("Review"), optional=True)
    for record in redo_close.undone(viewer, viewer.user):
        what = " ".join(line.text for line in narrate(record.events, viewer.voice))
        text = _("A correction undid this: %(what)s") % {"what": what}
        yield todo.Task(text, viewer.league.url("log"), _("Review"), optional=True)


def _changes_to_the_realm(viewer: LeagueViewer) -> Iterator[todo.Task]:
    """For the rest of the round in which they were made."""
    noted = viewer.league.notes.filter(code=notes.AFFECTED, round=viewer.state.round, seat=viewer.seat)
    for note in noted.order_by("pk"):
        entry = journal.entry(game_of(viewer.league), note.details["sequence"])
        if isinstance(entry, Correction):
            text = _("A correction of round %(round)s affects you: %(reason)s")
            text %= {"round": entry.chapter, "reason": entry.reason}
        elif entry and isinstance(entry.command, EnterLateResult):
            text = _("A correction of round %(round)s affects you: %(reason)s")
            text %= {"round": entry.command.round, "reason": entry.command.reason}
        else:
            text = " ".join(line.text for line in narrate(entry.events if entry else (), viewer.voice))
        yield todo.Task(text, viewer.league.url("log"), _("Review"), optional=True)
