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
from estandarte.web.league.forms import RulingForm, reason_field
from estandarte.web.league.heroes.cards import Troop
from estandarte.web.league.heroes.tally_form import TallyForm
from estandarte.web.league.history import Round, told
from estandarte.web.league.mending import corrections
from estandarte.web.league.mending.corrections import Amendment, Redoing
from estandarte.web.league.mending.differences import Comparison
from estandarte.web.league.mending.review import Review
from estandarte.web.league.picking import explaining
from estandarte.web.league.service import Sitting, journal
from estandarte.web.league.visits import Access, Visit, league_page


class SideForm(TallyForm):
    """One side of the after-battle form, as it stood on the eve of the close."""

    offers_site_dice = False  # a preview that rolled could be asked for until the roll pleased

    def __init__(self, troop: Troop, battle: Battle, data: Any = None) -> None:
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
def correct(request: HttpRequest, visit: Visit, round_number: int, number: int) -> HttpResponse:
    review, past = Review(request, visit), corrections.correctable_round(visit)
    if past is None or past.number != round_number:
        return _too_late(review)
    battle = past.battle(number)
    form = RulingForm(battle, past.voice, request.POST or None)
    new_result = past.voice.result(battle, form.chosen) if form.is_valid() else ""

    def amendment() -> Amendment:
        return Amendment.by_ruling(RuleOnBattle(number, form.chosen, form.cleaned_data["note"]))

    return _review(review, past, battle, form, amendment, "league/mending/correct.html", new_result=new_result)


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def correct_side(request: HttpRequest, visit: Visit, round_number: int, number: int, general: str) -> HttpResponse:
    review, past = Review(request, visit), corrections.correctable_round(visit)
    if past is None or past.close is None or past.number != round_number:
        return _too_late(review)
    battle = past.battle(number)
    if general not in battle.generals:
        raise Http404
    if not battle.result.played:
        return redirect(visit.league.url("correct", round_number, number))
    troop = Troop(visit, general, journal.state_before(past.game, past.close.sequence))
    form = SideForm(troop, battle, request.POST or None)
    return _review(review, past, battle, form, form.amendment, "league/mending/correct_side.html", troop=troop)


def _too_late(review: Review) -> HttpResponse:
    messages.error(review.request, corrections.too_late())
    return redirect(review.visit.league.url("mending"))


def _review(
    review: Review,
    past: Round,
    battle: Battle,
    form: forms.Form,
    amendment: Callable[[], Amendment],
    template: str,
    **context: object,
) -> HttpResponse:
    visit = review.visit
    if form.is_valid():
        with explaining(form, visit):
            asked = amendment()
            if review.go_ahead(asked.commands[0], partial(_redo, visit, past.number, asked)):
                messages.success(review.request, _("The battle is corrected, and the close has been redone."))
                return redirect(visit.league.url("correct", past.number, battle.number))
            rehearsal = Redoing.of(visit, past.number, asked).rehearse()
            context["comparison"] = Comparison(visit, visit.state, rehearsal.state, battle.square)
            context["refused"] = [
                (told(each.record.events, visit.voice), visit.explain(each.refusal))
                for each in rehearsal.refused
                if each.record
            ]
    return review.page(template, form, round=past, battle=battle, **context)


def _redo(visit: Visit, round_number: int, amendment: Amendment, table: Sitting) -> None:
    under_the_lock = Visit(visit.league, visit.user)
    Redoing.of(under_the_lock, round_number, amendment).carry_out(table)
