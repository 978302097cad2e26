"""What a player alone is told after a correction or an adjustment."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign.late_results.entering import LateAdjustment, LateResultEntered
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Battle, Result
from estandarte.web.corrections import redo_close
from estandarte.web.journal import Correction
from estandarte.web.league import notes, todo
from estandarte.web.league.citations import narrate
from estandarte.web.league.history import of_kind
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders


def after_corrections(viewer: LeagueViewer) -> Iterator[todo.Task]:
    if not viewer.seat or not viewer.user:
        return
    yield from _changes_to_the_realm(viewer)
    for banner in secret_orders.of_viewer(viewer).orphans:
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
        text = _("A correction of round %(round)s affects you: %(reason)s")
        games: list[Battle] = []
        if isinstance(entry, Correction):
            text %= {"round": entry.chapter, "reason": entry.reason}
            games = _corrected_games(viewer, entry)
        elif entry and isinstance(entry.command, LateAdjustment):
            text %= {"round": entry.command.round, "reason": entry.command.reason}
            games = [event.fought for event in of_kind(entry, LateResultEntered)]
        else:
            text = " ".join(line.text for line in narrate(entry.events if entry else (), viewer.voice))
        detail = " ".join(viewer.voice.outcome(game, game.result) for game in games)
        yield todo.Task(text, viewer.league.url("log"), _("Review"), warning=True, detail=detail)


def _corrected_games(viewer: LeagueViewer, correction: Correction) -> list[Battle]:
    """The games whose result it changed, as they stand now."""
    before: dict[int, Result] = {}
    standing: list[Battle] = []
    for entry in journal.log(game_of(viewer.league), chapter=correction.chapter):
        if not isinstance(entry, Correction):
            settled = [event.battle for event in of_kind(entry, BattleSettled)]
            if entry.superseded_by == correction.sequence:
                before |= {battle.number: battle.result for battle in settled}
            elif entry.superseded_by is None:
                standing += settled
    return [each for each in standing if before.get(each.number) != each.result]
