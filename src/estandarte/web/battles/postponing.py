"""A postponed battle on the site: its page's section, its to-dos, and the address that it had before the close."""

from collections.abc import Iterator
from datetime import datetime
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from estandarte.campaign.amendments import expected_closes
from estandarte.campaign.postponements import BattleCarriedOver, may_postpone
from estandarte.campaign.state import Battle, State
from estandarte.web.battles.forms import PostponementForm
from estandarte.web.league.history import tag_of
from estandarte.web.league.pages import View
from estandarte.web.league.permissions import may_judge
from estandarte.web.league.store import journal
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League
from estandarte.web.versions import version_of


def due_of(state: State, battle: Battle) -> datetime | None:
    """The close that will settle it."""
    return expected_closes(state).get(state.round + battle.waits)


def version(battle: Battle) -> str:
    """A request that crosses the opponent's is still an agreement, so who has asked is left out."""
    return version_of(battle.generals, battle.postponed)


def section(viewer: LeagueViewer, battle: Battle) -> dict[str, Any]:
    state, judging = viewer.state, may_judge(viewer, battle.players)
    allowed, fighting = may_postpone(state, battle), viewer.me in battle.generals
    return {
        "may_postpone": allowed and fighting,
        "postponement_form": allowed and judging and PostponementForm(prefix="postponement"),
        "may_cancel_postponement": battle.waits and judging,
        "postponement_version": version(battle),
        "next_close": expected_closes(state).get(state.round + 1),
    }


def requests(viewer: LeagueViewer) -> Iterator[Task]:
    state = viewer.state
    for battle in state.battles_in_order():
        asker = battle.postponement_asked_by
        if asker and viewer.me in battle.generals and may_postpone(state, battle):
            url = viewer.league.url("battle", state.round, battle.number) + "#postponement"
            opponent = {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}
            if asker == viewer.me:
                yield Task(_("Waiting for %(opponent)s to agree to postpone") % opponent, url, _("Open"), done=True)
            else:
                text = _("%(opponent)s asks to postpone your battle") % opponent
                yield Task(text, url, _("Answer"), due_of(state, battle))


def present_round(league: League, round_number: int, number: int) -> int:
    """The round that has the battle now, which is the next if a close carried it over."""
    if league.game is None or round_number >= journal.state(league.game).round:
        return round_number
    found = journal.events_with(league.game, tag_of(BattleCarriedOver), chapter=round_number)
    moved = {event.battle.number for _round, event in found if isinstance(event, BattleCarriedOver)}
    return round_number + (number in moved)


def at_either_address(view: View) -> View:
    """Links in old posts, and reports that waited on a phone with no signal, follow a battle into the next round."""

    @wraps(view)
    def follow(request: HttpRequest, slug: str, round_number: int, number: int, **rest: Any) -> HttpResponseBase:
        if league := League.objects.filter(slug=slug).select_related("game").first():
            round_number = present_round(league, round_number, number)
        return view(request, slug, round_number=round_number, number=number, **rest)

    return follow
