"""Correcting a battle of the last closed round: its result, or what it did to one side's heroes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from estandarte.campaign.draft import Command
from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.state import Battle
from estandarte.web.battles.forms import RulingForm
from estandarte.web.battles.tally_form import TallyForm
from estandarte.web.corrections import redo_close
from estandarte.web.corrections.differences import Comparison
from estandarte.web.corrections.redo_close import Amendment, Redoing
from estandarte.web.corrections.review import Review
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.league.citations import narrate, rejection_of
from estandarte.web.league.form_fields import explaining, reason_field
from estandarte.web.league.history import Round
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer


class SideForm(TallyForm):
    """One side of the after-battle form, as it stood on the eve of the close."""

    offers_site_dice = False  # a preview that rolled could be asked for until the roll pleased

    def __init__(self, troop: CompanyCard, battle: Battle, data: Any = None) -> None:
        super().__init__(troop, battle, by_director=True, data=data)
        self.fields["note"] = reason_field()
        del self.fields["survived"]  # it is corrected with the result

    def amendment(self) -> Amendment:
        number, fall = self.battle.number, self.second_roll()
        commands: list[Command] = [FileTally(number, self.general, self.tally(), by_director=True)]
        commands += [Reroll(number, self.general, fall)] if fall else []
        return Amendment(number, tuple(commands), self.cleaned_data["note"])


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def correct(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    review, past = Review(request, viewer), redo_close.correctable_round(viewer)
    if past is None or past.number != round_number:
        return _too_late(review)
    battle = past.battle(number)
    form = RulingForm(battle, past.voice, request.POST or None)
    new_result = past.voice.result(battle, form.chosen) if form.is_valid() else ""

    def amendment() -> Amendment:
        return Amendment.by_ruling(RuleOnBattle(number, form.chosen, form.cleaned_data["note"]))

    return _review(review, past, battle, form, amendment, "corrections/correct.html", new_result=new_result)


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def correct_side(
    request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, general: str
) -> HttpResponse:
    review, past = Review(request, viewer), redo_close.correctable_round(viewer)
    if past is None or past.close is None or past.number != round_number:
        return _too_late(review)
    battle = past.battle(number)
    if general not in battle.generals:
        raise Http404
    if not battle.result.played:
        return redirect(viewer.league.url("correct", round_number, number))
    troop = CompanyCard(viewer, general, journal.state_before(past.game, past.close.sequence))
    form = SideForm(troop, battle, request.POST or None)
    return _review(review, past, battle, form, form.amendment, "corrections/correct_side.html", troop=troop)


def _too_late(review: Review) -> HttpResponse:
    messages.error(review.request, redo_close.too_late())
    return redirect(review.viewer.league.url("corrections"))


def _review(
    review: Review,
    past: Round,
    battle: Battle,
    form: forms.Form,
    amendment: Callable[[], Amendment],
    template: str,
    **context: object,
) -> HttpResponse:
    viewer = review.viewer
    if form.is_valid():
        with explaining(form, viewer):
            asked = amendment()
            if review.go_ahead(asked.commands[0], partial(_redo, viewer, past.number, asked)):
                messages.success(review.request, _("The battle is corrected, and the close has been redone."))
                return redirect(viewer.league.url("correct", past.number, battle.number))
            rehearsal = Redoing.of(viewer, past.number, asked).rehearse()
            context["comparison"] = Comparison(viewer, viewer.state, rehearsal.state, battle.square)
            context["refused"] = [
                (narrate(each.record.events, viewer.voice), str(rejection_of(each.refusal, viewer.voice)))
                for each in rehearsal.refused
                if each.record
            ]
    return review.page(template, form, round=past, battle=battle, **context)


def _redo(viewer: LeagueViewer, round_number: int, amendment: Amendment, table: LockedLeague) -> None:
    under_the_lock = LeagueViewer(viewer.league, viewer.user)
    Redoing.of(under_the_lock, round_number, amendment).carry_out(table)
