"""What the chronicle, the narrative points and the play-off ask of people."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign.state import Phase
from estandarte.web.league import todo
from estandarte.web.league.story import bracket
from estandarte.web.league.story.chronicles import closed_rounds
from estandarte.web.league.story.playoff import unsettled_tie
from estandarte.web.league.todo import Task
from estandarte.web.league.visits import Visit


@todo.source
def _narrative_points(visit: Visit) -> Iterator[Task]:
    state = visit.state
    if not (visit.is_director and state.rules.narrative_points and state.phase is not Phase.FINISHED):
        return
    for number in closed_rounds(visit)[-1:]:
        if not any(number in general.narrative for general in state.generals.values()):
            text = _("Give the narrative points of round %(round)s") % {"round": number}
            yield Task(text, visit.league.url("narrative", number), _("Give points"), optional=True)


@todo.source
def _playoff(visit: Visit) -> Iterator[Task]:
    if visit.state.phase is not Phase.PLAYOFF:
        return
    url, tied = visit.league.url("playoff"), unsettled_tie(visit.state)
    if tied and visit.may_judge(tied):
        yield Task(_("Settle the tie for the play-off"), url, _("Decide"))
    elif visit.me in tied:
        yield Task(
            _("You are tied for a place in the play-off. The director will settle it"), url, _("Open"), done=True
        )
    elif visit.is_director and not (tied or visit.state.playoff) and len(visit.state.seats) > 1:
        yield Task(_("Draw the bracket"), url, _("Open"))
    for tie in bracket.ties(visit):
        generals = [general for general, _rank in tie.sides]
        if tie.match is None:
            if visit.me in generals:
                yield Task(_("You are in the final. Your opponent is still to be decided"), url, _("Open"), done=True)
        elif not tie.match.winner:
            one, other = map(visit.voice.general, sorted(tie.match.generals, key=lambda general: general != visit.me))
            words = {"game": tie.title, "one": one, "other": other, "points": visit.state.rules.playoff_points}
            if visit.me in generals:
                yield Task(_("%(game)s: play against %(other)s, at %(points)s points") % words, url, _("Open"))
            if visit.may_judge(tie.match.generals):
                yield Task(_("%(game)s: record the result of %(one)s against %(other)s") % words, url, _("Record"))
