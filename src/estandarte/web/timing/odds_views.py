"""The odds of a duel. The question is in the address."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from estandarte.narration.timing.odds import assumptions, odds_report
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.terms import card_name
from estandarte.refusal import Refusal
from estandarte.timing.cards import DECK, SUITS
from estandarte.timing.crews import MAX_AMOUNT
from estandarte.timing.odds import Duellist, Question, checked, odds
from estandarte.web.timing.fields import FlipsField, SuitsField

STARTING_POINT = {"stat": "6", "their_stat": "5", "weak": "2", "moderate": "3", "severe": "5"}
DEFAULTS = {"role": "attacking", "flips": "0", "their_flips": "0"}
BANDS = ("weak", "moderate", "severe")
EITHER_SIDE = ("stat", "flips", "suits", "seen", "card", "cheated")


def _number(label: Any, required: bool = False) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MAX_AMOUNT, required=required)


def _cards(label: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, choices=[(card, card) for card in DECK], required=False)


def _card_down(label: Any) -> forms.TypedChoiceField:
    def choices() -> list[tuple[str, str]]:
        return [("", "—"), *((card, card_name(card)) for card in DECK)]

    return forms.TypedChoiceField(label=label, choices=choices, empty_value=None, required=False)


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
    card = _card_down(_("Your card"))
    their_card = _card_down(_("Their card"))
    cheated = forms.BooleanField(label=_("I can no longer cheat"), required=False)
    their_cheated = forms.BooleanField(label=_("Their card came from their hand"), required=False)

    question: Question

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("role") == "simple":  # the page hides the other side, so a fault there could not be mended
            for key in EITHER_SIDE:
                self.errors.pop(f"their_{key}", None)
                given[f"their_{key}"] = None
        if self.errors:
            return
        if given["role"] != "simple" and given["their_stat"] is None:
            raise forms.ValidationError(_("An opposed duel needs your opponent’s stat."))
        track = tuple(given[band] for band in BANDS)
        if 0 < track.count(None) < len(BANDS):
            raise forms.ValidationError(_("Give all three amounts of damage, or none."))
        triggers = tuple(dict.fromkeys((*((suit,) for suit in SUITS), given["trigger"] or SUITS[:1])))
        mine = Duellist(hand=given["hand"], triggers=triggers, **{key: given[key] for key in EITHER_SIDE})
        theirs = Duellist(**{key: given[f"their_{key}"] for key in EITHER_SIDE})
        sides = {"attacking": (mine, theirs), "defending": (theirs, mine), "simple": (mine, None)}[given["role"]]
        damage = None if None in track else track
        try:
            self.question = checked(Question(*sides, given["target"], given["needs"], damage, given["armor"] or 0))
        except Refusal as refusal:
            raise forms.ValidationError(explain_refusal(refusal)) from None


@require_safe
def duel_odds(request: HttpRequest) -> HttpResponse:
    given = request.GET.copy()
    for key, value in (DEFAULTS if "stat" in given else DEFAULTS | STARTING_POINT).items():
        given.setdefault(key, value)
    form = OddsForm(given)
    context: dict[str, object] = {"form": form, "assumptions": assumptions()}
    if form.is_valid():
        context["answer"] = odds_report(odds(form.question), defending=form.cleaned_data["role"] == "defending")
    return render(request, "timing/odds.html", context)
