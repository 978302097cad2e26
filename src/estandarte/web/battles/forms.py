"""The forms of a battle's page."""

from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.forms.boundfield import BoundWidget
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from estandarte.campaign.commanders import survival_pays
from estandarte.campaign.purchases import lots_on_offer
from estandarte.campaign.reports import possible_results
from estandarte.campaign.state import Battle, Ending, Result, State
from estandarte.formats.errors import BadInput
from estandarte.formats.photos import MAX_PHOTO_BYTES, WEB_SIDE, Photo, read_photo
from estandarte.narration.campaign.voice import Voice
from estandarte.web.battles.stories import LONGEST_STORY, PHOTOS_FOR_A_SIDE, SideStory, too_many_photos
from estandarte.web.forms.fields import LineField, ParagraphsField
from estandarte.web.league.form_fields import reason_field


class PointsForm(forms.Form):
    """It offers what the treasury covers. The engine checks the choice, so that its refusal gives the reason."""

    lots = forms.IntegerField(label=_("How many"), min_value=1, max_value=1000, widget=forms.Select)

    def __init__(self, state: State, battle: Battle, general: str, *args: Any) -> None:
        super().__init__(*args)
        self.offers = [
            (lots, _offer(state.rules.extra_points * (lots - battle.side_of(general).lots), cost))
            for lots, cost in lots_on_offer(state, battle, general).items()
            if cost <= state.generals[general].resources
        ]
        self.fields["lots"].widget.choices = self.offers


def _offer(points: int, cost: int) -> str:
    text = ngettext("+%(points)s points, for %(cost)s resource", "+%(points)s points, for %(cost)s resources", cost)
    return text % {"points": points, "cost": cost}


class ScenarioForm(forms.Form):
    scenario = LineField(
        label=_("Scenario"), required=False, max_length=80, help_text=_("Leave it empty for a pitched battle.")
    )


class DateForm(forms.Form):
    start = forms.DateTimeField(
        label=_("Day and time"), widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    )
    place = LineField(
        label=_("Place (optional)"),
        help_text=_("Only the two of you and the directors see it."),
        max_length=120,
        required=False,
    )


class PostponementForm(forms.Form):
    note = LineField(label=_("Reason"), required=False, max_length=120)


class DisputeForm(forms.Form):
    note = LineField(  # in a one-line box, Enter would press the form's first button, which confirms
        label=_("What is wrong with it?"), required=False, max_length=300, widget=forms.Textarea({"rows": 2})
    )


class ReopeningForm(forms.Form):
    note = reason_field()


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
        commanded = [side.general for side in battle.sides if survival_pays(voice.state, side)]
        self.fields["survivors"].choices = [(name, voice.general(name)) for name in commanded]  # type: ignore[attr-defined]
        if not commanded:
            del self.fields["survivors"]

    @property
    def played(self) -> list[tuple[BoundWidget, Result]]:
        """Each side's victory, with the draw between them."""
        first, second, draw = (pair for pair in self._options() if pair[1].played)
        return [first, draw, second]

    @property
    def unplayed(self) -> list[BoundWidget]:
        return [option for option, result in self._options() if not result.played]

    @property
    def is_unplayed(self) -> bool:
        return any(option.data["selected"] for option in self.unplayed)

    def _options(self) -> Iterator[tuple[BoundWidget, Result]]:
        return zip(self["result"].subwidgets, self._results.values(), strict=True)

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


class _SeveralFiles(forms.FileInput):
    allow_multiple_selected = True


class PhotosField(forms.Field):
    widget = _SeveralFiles(attrs={"accept": "image/jpeg,image/png,image/webp,image/gif", "data-shrink-to": WEB_SIDE})

    def to_python(self, value: Sequence[UploadedFile] | None) -> list[Photo]:
        if len(value or ()) > PHOTOS_FOR_A_SIDE:
            raise forms.ValidationError(too_many_photos())
        photos = []
        for upload in value or ():
            try:
                photos.append(read_photo(upload.read(MAX_PHOTO_BYTES + 1)))
            except BadInput as error:
                raise forms.ValidationError(f"{upload.name}: {error}") from None
        return photos

    def has_changed(self, initial: None, data: Sequence[UploadedFile] | None) -> bool:
        return bool(data)


class StoryForm(forms.Form):
    story = ParagraphsField(label=_("Tell it in a few lines"), required=False, max_length=LONGEST_STORY)
    photos = PhotosField(label=_("Photos"), required=False)

    def __init__(self, saved: SideStory, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, initial={"story": saved.text})

    def clean_story(self) -> str | None:
        """A request with no such field has not emptied it."""
        return self.cleaned_data["story"] if "story" in self.data else None
