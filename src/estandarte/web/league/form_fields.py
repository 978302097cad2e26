"""Form fields whose options come from a league's state."""

from collections.abc import Collection, Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.board import MAX_GENERALS, MAX_SQUARES
from estandarte.campaign.ruleset import BannerKind
from estandarte.web.forms.fields import LineField
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.models.accounts import name_key

# Each is a value and its label, or else a heading and a list of options.
Options = Iterable[tuple[Any, Any]]


class Pick(forms.ChoiceField):
    """A choice that gives back the value that was offered, of whatever type. Left blank, it gives None."""

    def __init__(self, label: Any, options: Options, *, blank: Any = "—", **kwargs: Any) -> None:
        self._values: dict[str, object] = {}
        unchosen = [] if "widget" in kwargs else [("", blank)]
        super().__init__(label=label, choices=[*unchosen, *self._offer(options)], **kwargs)

    def _offer(self, options: Options) -> list[tuple[Any, Any]]:
        offered: list[tuple[Any, Any]] = []
        for value, label in options:
            if not isinstance(label, list):
                key = " ".join(map(str, value)).strip() if isinstance(value, tuple) else str(value)
                self._values[key] = value
                offered.append((key, label))
            elif label:
                offered.append((value, self._offer(label)))
        return offered

    @property
    def is_empty(self) -> bool:
        return not self._values

    def clean(self, value: Any) -> Any:
        return self._values.get(super().clean(value))


class Square(forms.IntegerField):
    """A tap on the page's map fills it in."""

    def __init__(self, label: Any = None, **kwargs: Any) -> None:
        hint, widget = _("Tap the place, or type its number."), forms.NumberInput({"data-squares": "one"})
        label = label or _("Square")
        super().__init__(label=label, help_text=hint, widget=widget, min_value=1, max_value=MAX_SQUARES, **kwargs)


def generals_field(label: Any, help_text: Any = "") -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, min_value=2, max_value=MAX_GENERALS)


class SeatForm(forms.ModelForm[Seat]):
    class Meta:
        model = Seat
        fields = ["name", "faction"]
        field_classes = {"name": LineField, "faction": LineField}
        labels = {"name": _("Your name on the map"), "faction": _("Your faction")}


class PickingForm(forms.Form):
    def __init__(self, viewer: LeagueViewer, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.viewer = viewer
        self.fields.update(self.questions())

    def questions(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    @property
    def unanswerable(self) -> bool:
        return any(isinstance(field, Pick) and field.required and field.is_empty for field in self.fields.values())


def generals(viewer: LeagueViewer, among: Collection[str] | None = None) -> list[tuple[str, str]]:
    named = ((general, viewer.voice.general(general)) for general in (viewer.state.seats if among is None else among))
    return sorted(named, key=lambda option: name_key(option[1]))


def banners(
    viewer: LeagueViewer, kinds: Collection[BannerKind] | None = None, among: Collection[str] | None = None
) -> Options:
    return [
        (banner.id, f"{name} · {viewer.voice.banner(banner.id)} · {banner.square}")
        for general, name in generals(viewer, among)
        for banner in viewer.state.banners_of(general)
        if kinds is None or banner.kind in kinds
    ]


def reason_field() -> forms.CharField:
    return LineField(label=_("Reason"), max_length=300, help_text=_("It goes in the public log."))
