"""What the narrative points ask of a director."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign.state import Phase
from estandarte.web.chronicle.round_chronicle import closed_rounds
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer


def narrative_points(viewer: LeagueViewer) -> Iterator[Task]:
    state = viewer.state
    if not (
        viewer.is_director
        and state.rules.has_narrative
        and state.rules.narrative_points
        and state.phase is not Phase.FINISHED
    ):
        return
    for number in closed_rounds(viewer)[-1:]:
        if not any(number in general.narrative for general in state.generals.values()):
            text = _("Give the narrative points of round %(round)s") % {"round": number}
            yield Task(text, viewer.league.url("narrative", number), _("Give points"), optional=True)
