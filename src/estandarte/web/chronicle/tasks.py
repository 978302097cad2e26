"""What the chronicle, the narrative points and the play-off ask of people."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign.state import Phase
from estandarte.web.chronicle.editions import closed_rounds
from estandarte.web.league.permissions import may_judge
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.playoff import bracket
from estandarte.web.playoff.views import unsettled_tie


def narrative_points(viewer: LeagueViewer) -> Iterator[Task]:
    state = viewer.state
    if not (viewer.is_director and state.rules.narrative_points and state.phase is not Phase.FINISHED):
        return
    for number in closed_rounds(viewer)[-1:]:
        if not any(number in general.narrative for general in state.generals.values()):
            text = _("Give the narrative points of round %(round)s") % {"round": number}
            yield Task(text, viewer.league.url("narrative", number), _("Give points"), optional=True)


def playoff(viewer: LeagueViewer) -> Iterator[Task]:
    if viewer.state.phase is not Phase.PLAYOFF:
        return
    url, tied = viewer.league.url("playoff"), unsettled_tie(viewer.state)
    if tied and may_judge(viewer, tied):
        yield Task(_("Settle the tie for the play-off"), url, _("Decide"))
    elif viewer.me in tied:
        yield Task(
            _("You are tied for a place in the play-off. The director will settle it"), url, _("Open"), done=True
        )
    elif viewer.is_director and not (tied or viewer.state.playoff) and len(viewer.state.seats) > 1:
        yield Task(_("Draw the bracket"), url, _("Open"))
    for tie in bracket.ties(viewer):
        generals = [general for general, _rank in tie.sides]
        if tie.match is None:
            if viewer.me in generals:
                yield Task(_("You are in the final. Your opponent is still to be decided"), url, _("Open"), done=True)
        elif not tie.match.winner:
            one, other = map(viewer.voice.general, sorted(tie.match.generals, key=lambda general: general != viewer.me))
            words = {"game": tie.title, "one": one, "other": other, "points": viewer.state.rules.playoff_points}
            if viewer.me in generals:
                yield Task(_("%(game)s: play against %(other)s, at %(points)s points") % words, url, _("Open"))
            if may_judge(viewer, tie.match.generals):
                yield Task(_("%(game)s: record the result of %(one)s against %(other)s") % words, url, _("Record"))
