"""The odds of a duel. The question is in the address."""

from fractions import Fraction
from itertools import accumulate
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from estandarte.narration.timing.odds import assumptions, stone_name
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.terms import decimal, percent, suit_names
from estandarte.refusal import Refusal
from estandarte.timing.cards import DECK, SUITS
from estandarte.timing.crews import MAX_AMOUNT
from estandarte.timing.odds import Duellist, Odds, Question, checked, odds
from estandarte.web.timing.fields import FlipsField, SuitsField

STARTING_POINT = {"stat": "6", "their_stat": "5", "weak": "2", "moderate": "3", "severe": "5"}
DEFAULTS = {"role": "attacking", "flips": "0", "their_flips": "0"}
BANDS = ("weak", "moderate", "severe")


def _number(label: Any, required: bool = False) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MAX_AMOUNT, required=required)


def _cards(label: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, choices=[(card, card) for card in DECK], required=False)


class OddsForm(forms.Form):
    role = forms.ChoiceField(
        label=_("Your part in the duel"),
        choices=[("attacking", _("I attack")), ("defending", _("I defend")), ("simple", _("Simple duel"))],
        widget=forms.RadioSelect,
    )
    stat = _number(_("Your stat"), required=True)
    flips = FlipsField(label=_("Your flip"))
    suits = SuitsField(label=_("Your suits"))
    their_stat = _number(_("Their stat"))
    their_flips = FlipsField(label=_("Their flip"))
    their_suits = SuitsField(label=_("Their suits"))
    target = _number(_("Target number"))
    needs = SuitsField(label=_("Suits required"))
    trigger = SuitsField(label=_("Your trigger’s suits"))
    weak = _number(_("Weak"))
    moderate = _number(_("Moderate"))
    severe = _number(_("Severe"))
    armor = _number(_("Armour"))
    hand = _cards(_("Your hand"))
    seen = _cards(_("Cards gone from your deck"))
    their_seen = _cards(_("Cards gone from their deck"))

    question: Question

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        if given["role"] != "simple" and given["their_stat"] is None:
            raise forms.ValidationError(_("An opposed duel needs your opponent’s stat."))
        track = tuple(given[band] for band in BANDS)
        if 0 < track.count(None) < len(BANDS):
            raise forms.ValidationError(_("Give all three amounts of damage, or none."))
        triggers = tuple(dict.fromkeys((*((suit,) for suit in SUITS), given["trigger"] or SUITS[:1])))
        mine = Duellist(given["stat"], given["flips"], given["suits"], given["hand"], given["seen"], triggers)
        theirs = Duellist(given["their_stat"], given["their_flips"], given["their_suits"], seen=given["their_seen"])
        sides = {"attacking": (mine, theirs), "defending": (theirs, mine), "simple": (mine, None)}[given["role"]]
        damage = None if None in track else track
        try:
            self.question = checked(Question(*sides, given["target"], given["needs"], damage, given["armor"] or 0))
        except Refusal as refusal:
            raise forms.ValidationError(explain_refusal(refusal)) from None


@require_safe
def odds_page(request: HttpRequest) -> HttpResponse:
    given = request.GET.copy()
    for key, value in (DEFAULTS if "stat" in given else DEFAULTS | STARTING_POINT).items():
        given.setdefault(key, value)
    form = OddsForm(given)
    context: dict[str, object] = {"form": form, "assumptions": assumptions()}
    if form.is_valid():
        context["answer"] = _answer(odds(form.question), defending=form.cleaned_data["role"] == "defending")
    return render(request, "timing/odds.html", context)


def _answer(found: Odds, defending: bool) -> dict[str, object]:
    def mine(success: Fraction) -> Fraction:
        return 1 - success if defending else success

    outcome, damage = found.outcome, found.outcome.damage or {}
    at_least = reversed(list(accumulate(reversed(damage.values()))))
    tallest = max(damage.values(), default=1)
    is_mine = {"attacker": not defending, "defender": defending}
    return {
        "defending": defending,
        "chance": percent(mine(outcome.success)),
        "exact": str(mine(outcome.success)),
        "bar": _width(mine(outcome.success)),
        "mean": decimal(outcome.mean_damage),
        "damage": [
            (amount, _width(chance / tallest), percent(chance), percent(or_more))
            for (amount, chance), or_more in zip(damage.items(), at_least, strict=True)
        ],
        "triggers": [
            (suit_names(row.suits), percent(row.available), percent(row.with_win))
            for row in found.triggers
            if is_mine[row.side]
        ],
        "plus_backfires": any(
            stone.buys == "plus" and is_mine[stone.side] and mine(stone.outcome.success) < mine(outcome.success)
            for stone in found.stones
        ),
        "stones": [
            {
                "name": stone_name(stone),
                "mine": is_mine[stone.side],
                "chance": percent(mine(stone.outcome.success)),
                "change": percent(mine(stone.outcome.success) - mine(outcome.success), signed=True),
                "mean": decimal(stone.outcome.mean_damage),
                "mean_change": decimal(stone.outcome.mean_damage - outcome.mean_damage, signed=True),
            }
            for stone in sorted(found.stones, key=lambda stone: not is_mine[stone.side])
        ],
    }


def _width(share: Fraction) -> str:
    """Text, so that the template does not give SVG a decimal comma."""
    return f"{float(share):.2%}"
