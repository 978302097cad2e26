"""The play-off's page, and what a director does on it."""

from collections.abc import Collection

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign import playoff
from estandarte.campaign.draft import Command
from estandarte.campaign.playoff import RecordMatch, ReplaceQualifier, SettleTie
from estandarte.campaign.state import Phase, State
from estandarte.web.league.citations import narrate
from estandarte.web.league.legacy import attempting, sitting
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.store import LeagueRecord, game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.playoff import bracket
from estandarte.web.rejections import ActionRejected


class UndoForm(forms.Form):
    reason = forms.CharField(
        label=gettext_lazy("Reason"), max_length=200, help_text=gettext_lazy("It goes in the public log.")
    )


def unsettled_tie(state: State) -> list[str]:
    return playoff.contested(state)[1] if state.phase is Phase.PLAYOFF and not state.playoff else []


@require_safe
@league_page(Access.READER)
def playoff_page(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    state, ties = viewer.state, bracket.ties(viewer)
    tied = unsettled_tie(state)
    return render_page(
        request,
        viewer,
        "playoff/playoff.html",
        qualifiers=bracket.qualifiers(viewer),
        places=playoff.places(state),
        ties=ties,
        tied=tied,
        may_settle=may_judge(viewer, tied),
        open_places=playoff.places(state) - len(playoff.contested(state)[0]),
        games=[
            {
                "title": tie.title,
                "mine_to_judge": may_judge(viewer, tie.match.generals),
                "sides": [
                    (general, rival, playoff.next_in_line(state, general))
                    for general, rival in (tie.match.generals, tie.match.generals[::-1])
                ],
            }
            for tie in ties
            if viewer.is_director and tie.match and not tie.match.winner
        ],
        steps=[
            (record, narrate(record.events, viewer.voice)) for record in _since_the_season(viewer) if _is_step(record)
        ],
    )


def _since_the_season(viewer: LeagueViewer) -> list[LeagueRecord]:
    return journal.entries(game_of(viewer.league), chapter=viewer.state.round) if viewer.state.season_over else []


def _is_step(record: LeagueRecord) -> bool:
    return isinstance(record.command, SettleTie | ReplaceQualifier | RecordMatch)


def _require_impartial(viewer: LeagueViewer, generals: Collection[str]) -> None:
    if not may_judge(viewer, [general for general in generals if general in viewer.seat_of]):
        raise ActionRejected(_("Your own place is at stake, so a co-director must do this."))


def _at_stake(state: State, command: Command) -> list[str]:
    """The generals whom a step of the play-off could favour, given the state before it."""
    if isinstance(command, RecordMatch):
        return [command.winner, command.loser]
    if isinstance(command, ReplaceQualifier):
        games = [match.generals for match in playoff.open_matches(state) if command.absentee in match.generals]
        return [command.substitute, *(general for generals in games for general in generals)]
    return unsettled_tie(state)


def _take_step(request: HttpRequest, viewer: LeagueViewer, command: Command, done: str) -> HttpResponse:
    with attempting(viewer, request, done), sitting(viewer.league, viewer.user) as table:
        _require_impartial(viewer, _at_stake(table.state, command))
        table.submit(command)
    return redirect(viewer.league.url("playoff"))


@require_POST
@league_page(Access.DIRECTOR)
def settle_tie(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return _take_step(request, viewer, SettleTie(tuple(request.POST.getlist("chosen"))), _("The bracket is drawn."))


@require_POST
@league_page(Access.DIRECTOR)
def replace(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    command = ReplaceQualifier(request.POST.get("absentee", ""), request.POST.get("substitute", ""))
    return _take_step(request, viewer, command, _("The replacement is in the bracket."))


@require_POST
@league_page(Access.DIRECTOR)
def record(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    command = RecordMatch(request.POST.get("winner", ""), request.POST.get("loser", ""), "walkover" in request.POST)
    return _take_step(request, viewer, command, _("The result is on record."))


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def undo(request: HttpRequest, viewer: LeagueViewer, sequence: int) -> HttpResponse:
    """Put one step aside and keep the rest, except those that cannot stand without it."""
    form = UndoForm(request.POST or None)
    with attempting(viewer, request), sitting(viewer.league, viewer.user) as table:
        game, records = game_of(viewer.league), _since_the_season(viewer)
        step = next((each for each in records if each.sequence == sequence and _is_step(each)), None)
        if step is None:
            raise ActionRejected(_("The play-off has changed since that page was drawn, so nothing was undone."))
        later = [each for each in records if each.sequence > sequence]
        lost = [refused.record for refused in journal.rehearse(game, sequence, later).refused if refused.record]
        for each in (step, *lost):
            _require_impartial(viewer, _at_stake(journal.state_before(game, each.sequence), each.command))
        if not form.is_valid():
            undone, also = (
                narrate(step.events, viewer.voice),
                narrate((e for each in lost for e in each.events), viewer.voice),
            )
            return render_page(request, viewer, "playoff/undo.html", form=form, undone=undone, also=also)
        reason = form.cleaned_data["reason"]
        table.supersede(sequence, later, round_number=table.state.round, reason=reason)
        messages.success(request, _("Undone. The log keeps what was there."))
    return redirect(viewer.league.url("playoff"))
