"""The forms that name places and banners."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.campaign.places import MAX_FIGURE, MAX_NAME, MAX_NOTE
from estandarte.cartography.place_names import NameStyle
from estandarte.narration.campaign import terms
from estandarte.web.forms.fields import LineField, ParagraphsField
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.names.actions import city_field, names_of


def _name_field(label: Any, name: str, placeholder: str = "") -> LineField:
    widget = forms.TextInput({"autocomplete": "off", "placeholder": placeholder or False})
    return LineField(label=label, initial=name, max_length=MAX_NAME, required=False, widget=widget)


class PlaceForm(forms.Form):
    def __init__(self, viewer: LeagueViewer, square: int, data: Any = None) -> None:
        super().__init__(data)
        place = viewer.state.place(square)
        self.fields["name"] = _name_field(_("Name"), viewer.place_names.get(square, ""))
        self.fields["note"] = ParagraphsField(
            label=_("Note"),
            help_text=_("Everyone reads it on the map: some history, or the terrain for a battle there."),
            initial=place.note,
            max_length=MAX_NOTE,
            required=False,
            widget=forms.Textarea({"rows": 3}),
        )
        if not viewer.league.game_id and square in viewer.state.board.land:
            figures = {"renown": _("Renown"), **({"income": _("Income")} if viewer.state.rules.has_resources else {})}
            for key, label in figures.items():
                self.fields[key] = forms.IntegerField(
                    label=label, initial=getattr(place, key), min_value=0, max_value=MAX_FIGURE
                )


class StyleForm(forms.Form):
    style = forms.TypedChoiceField(
        label=_("Generated names"),
        help_text=_("For cities and landmarks. A name that someone typed is always kept."),
        choices=[
            (NameStyle.FANTASY.value, _("Fantasy, such as Vado Gris")),
            (NameStyle.SCIENCE_FICTION.value, _("Science fiction, such as Domo Aurora")),
            (NameStyle.NONE.value, pgettext_lazy("generated names", "None")),
        ],
        coerce=NameStyle,
        widget=forms.RadioSelect,
    )


class NamesForm(forms.Form):
    """A field for each of a general's cities and banners."""

    def __init__(self, viewer: LeagueViewer, general: str, data: Any = None) -> None:
        super().__init__(data)
        state, on_the_map, voice = viewer.state, viewer.map_names, replace(viewer.voice, banner_names={})
        self._cities, self._banners = names_of(viewer, general)
        for square, name in self._cities.items():
            kind = terms.construction(state.constructions[square].kind, state.rules)
            label = f"{terms.capitalised(kind)} · {square}"
            self.fields[city_field(square)] = _name_field(label, name, on_the_map.get(square, ""))
        for banner, name in self._banners.items():
            self.fields[banner] = _name_field(terms.capitalised(voice.banner(banner)), name)

    def typed(self) -> tuple[dict[int, str], dict[str, str]]:
        """The cities' and the banners'."""
        return (
            {square: self.cleaned_data[city_field(square)] for square in self._cities},
            {banner: self.cleaned_data[banner] for banner in self._banners},
        )
