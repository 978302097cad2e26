"""Extra games that wait for a player's answer."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.web.league import todo
from estandarte.web.league.viewer import LeagueViewer


def games_to_confirm(viewer: LeagueViewer) -> Iterator[todo.Task]:
    for _number, game in sorted(viewer.state.extra_games.items()):
        if viewer.me in game.awaited and viewer.state.schedule:
            text = _("%(general)s has reported an extra game with you") % {"general": viewer.voice.general(game.author)}
            yield todo.Task(text, viewer.league.url("extra_games"), _("Review"), viewer.state.schedule.close_due)
