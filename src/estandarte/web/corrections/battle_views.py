"""Correcting a battle of a closed round: its result, or what it did to one side's heroes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.late_results.closed_rounds import BattleRuling
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.state import Battle
from estandarte.web.battles.forms import RulingForm
from estandarte.web.battles.tally_form import TallyForm
from estandarte.web.corrections import actions, redo_close
from estandarte.web.corrections.late_results import LateCorrection, season_of
from estandarte.web.corrections.previews import preview_or_submit
from estandarte.web.corrections.redo_close import BattleCorrection, CloseToRedo
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import turn_back
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.league.form_fields import reason_field
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer


class SideCorrectionForm(TallyForm):
    """One side of the after-battle form, as it stood just before the close."""

    offers_site_dice = False  # a preview that rolled could be asked for until the roll pleased

    def __init__(self, company: CompanyCard, battle: Battle, data: Any = None) -> None:
        super().__init__(company, battle, by_director=True, data=data)
        self.fields["note"] = reason_field()
        del self.fields["survived"]  # it is corrected with the result

    def correction(self) -> BattleCorrection:
        number, fall = self.battle.number, self.second_roll()
        commands: list[BattleRuling] = [FileTally(number, self.general, self.tally(), by_director=True)]
        commands += [Reroll(number, self.general, fall)] if fall else []
        return BattleCorrection(self.state.round, number, tuple(commands), self.cleaned_data["note"])


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def correct(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    closed = RoundHistory(viewer, round_number)
    if closed.close is None:
        return _still_open(request, closed, number)
    battle = closed.battle(number)
    form = RulingForm(battle, closed.voice, request.POST or None)
    new_result = closed.voice.result(battle, form.chosen) if form.is_valid() else ""

    def correction() -> BattleCorrection:
        return BattleCorrection.by_ruling(round_number, RuleOnBattle(number, form.chosen, form.cleaned_data["note"]))

    return _answer(request, closed, battle, form, correction, "corrections/correct.html", new_result=new_result)


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR, needs=Feature.TALLIES)
def correct_side(
    request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, general: str
) -> HttpResponse:
    closed = RoundHistory(viewer, round_number)
    if closed.close is None:
        return _still_open(request, closed, number)
    battle = closed.battle(number)
    if general not in battle.generals:
        raise Http404
    if not battle.result.played:
        return redirect(viewer.league.url("correct", round_number, number))
    state = journal.state_before(closed.game, closed.close.sequence)
    if round_number in viewer.state.late_rounds:
        state = next(each for each in season_of(viewer) if each.number == round_number).ruled
    company = CompanyCard(viewer, general, state)
    form = SideCorrectionForm(company, battle, request.POST or None)
    return _answer(request, closed, battle, form, form.correction, "corrections/correct_side.html", company=company)


def _still_open(request: HttpRequest, round_: RoundHistory, number: int) -> HttpResponse:
    reason = _("That round has not closed, so rule on the battle on its page.")
    return turn_back(request, reason, round_.viewer.league.url("battle", round_.number, round_.battle(number).number))


def _answer(
    request: HttpRequest,
    closed: RoundHistory,
    battle: Battle,
    form: forms.Form,
    correction: Callable[[], BattleCorrection],
    template: str,
    **context: object,
) -> HttpResponse:
    viewer = closed.viewer
    page = partial(render_page, request, viewer, template, form=form, round=closed, battle=battle, **context)
    submit = partial(preview_or_submit, request, form, then=viewer.league.url("correct", closed.number, battle.number))

    def preview_late() -> HttpResponse:
        late = LateCorrection(viewer, correction())
        return page(late=late, comparison=late.certain)

    if redo_close.can_redo(viewer, closed.number):
        answer = submit(
            lambda: page(comparison=CloseToRedo(viewer, correction()).preview()),
            lambda: actions.correct_battle(viewer.actor(), correction(), sent_version(request)),
            done=_("The battle is corrected, and the close has been redone."),
        )
    else:
        chosen = request.POST.getlist("map")
        answer = submit(
            preview_late,
            lambda: actions.enter_late_result(viewer.actor(), correction(), chosen, sent_version(request)),
            done=_("The battle is corrected."),
        )
    return answer or page()
