"""The forms of a battle's page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.commanders import may_have_commander
from estandarte.campaign.reports import possible_results
from estandarte.campaign.state import Battle, Ending, Result
from estandarte.narration.campaign.voice import Voice
from estandarte.web.league.form_fields import reason_field


class ScenarioForm(forms.Form):
    scenario = forms.CharField(
        label=_("Scenario"), required=False, max_length=80, help_text=_("Leave it empty for a pitched battle.")
    )


class AnswerForm(forms.Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)
    note = forms.CharField(label=_("What is wrong with it?"), required=False, max_length=300)


class ResultForm(forms.Form):
    result = forms.ChoiceField(label=_("Result"), widget=forms.RadioSelect)
    survivors = forms.MultipleChoiceField(
        label=_("Whose commander fought and survived?"), required=False, widget=forms.CheckboxSelectMultiple
    )
    offers_flight = False

    def __init__(self, battle: Battle, voice: Voice, data: Any = None, **kwargs: Any) -> None:
        results = [
            result for result in possible_results(battle) if self.offers_flight or result.ending is not Ending.FLED
        ]
        self._results = {_key(result): result for result in results}
        reported = battle.report and battle.report.result
        initial = {"result": _key(reported), "survivors": reported.survivors} if reported else {}
        super().__init__(data, initial=initial, **kwargs)
        self.fields["result"].choices = [  # type: ignore[attr-defined]
            (key, voice.result(battle, result)) for key, result in self._results.items()
        ]
        commanded = [side.general for side in battle.sides if may_have_commander(voice.state, side)]
        self.fields["survivors"].choices = [(name, voice.general(name)) for name in commanded]  # type: ignore[attr-defined]
        if not commanded:
            del self.fields["survivors"]

    @property
    def chosen(self) -> Result:
        result = self._results[self.cleaned_data["result"]]
        survivors = tuple(sorted(set(self.cleaned_data.get("survivors", ())))) if result.played else ()
        return Result(result.ending, result.winner, survivors)


class RulingForm(ResultForm):
    note = reason_field()
    offers_flight = True


def _key(result: Result) -> str:
    return f"{result.ending} {result.winner or ''}".strip()
