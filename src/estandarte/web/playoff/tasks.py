"""What the play-off asks of people."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from estandarte.campaign.playoff import unsettled_tie
from estandarte.campaign.state import Match, Phase
from estandarte.narration.campaign import bracket
from estandarte.web.league.permissions import may_judge
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer


def games_and_ties(viewer: LeagueViewer) -> Iterator[Task]:
    if viewer.state.phase is Phase.PLAYOFF:
        yield from _ties(viewer)
        yield from _games(viewer)


def _ties(viewer: LeagueViewer) -> Iterator[Task]:
    url, tied = viewer.league.url("playoff"), unsettled_tie(viewer.state)
    if not viewer.state.rules.has_playoff:
        if may_judge(viewer, tied):
            yield Task(_("Settle the tie for the title"), url, _("Decide"))
        elif viewer.me in tied:
            yield Task(_("You are tied for the title. The director will settle it"), url, _("Open"), done=True)
    elif tied and may_judge(viewer, tied):
        yield Task(_("Settle the tie for the play-off"), url, _("Decide"))
    elif viewer.me in tied:
        yield Task(
            _("You are tied for a place in the play-off. The director will settle it"), url, _("Open"), done=True
        )
    elif viewer.is_director and not (tied or viewer.state.playoff) and len(viewer.state.seats) > 1:
        yield Task(_("Draw the bracket"), url, _("Open"))


def _games(viewer: LeagueViewer) -> Iterator[Task]:
    url = viewer.league.url("playoff")
    for number, game in enumerate(bracket.games(viewer.voice), 1):
        generals = [general for general, _rank in game.sides]
        if game.match is None:
            if viewer.me in generals:
                waiting = _("You are in the semi-finals, which begin once every quarter-final is played")
                if game.stage == "final":
                    waiting = _("You are in the final. Your opponent is still to be decided")
                yield Task(waiting, url, _("Open"), done=True)
        elif not game.match.winner:
            one, other = map(
                viewer.voice.general, sorted(game.match.generals, key=lambda general: general != viewer.me)
            )
            words = {"game": game.title, "one": one, "other": other, "points": viewer.state.rules.playoff_points}
            page = viewer.league.url("playoff_game", number)
            if viewer.me in generals:
                yield _own_game(viewer, game.match, words, page)
            if may_judge(viewer, game.match.generals):
                text = _("%(game)s: record the result of %(one)s against %(other)s") % words
                yield Task(
                    text, page, _("Record"), detail=_("The two reports differ") if game.match.is_disputed else ""
                )


def _own_game(viewer: LeagueViewer, match: Match, words: Mapping[str, object], page: str) -> Task:
    opponent = {"opponent": words["other"]}
    if match.is_disputed:
        text = _("Waiting for the director's ruling on your game against %(opponent)s") % opponent
        return Task(text, page, _("Open"), warning=True, detail=_("The two reports differ"))
    if match.winner_for(viewer.me):
        return Task(_("Waiting for %(opponent)s to confirm") % opponent, page, _("Open"), done=True)
    if match.reports:
        return Task(_("Confirm or dispute the report from %(opponent)s") % opponent, page, _("Answer"))
    return Task(
        _("%(game)s: play against %(other)s, at %(points)s points") % words, page, pgettext("a result", "Report")
    )
