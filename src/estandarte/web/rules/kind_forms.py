"""The form for one terrain, construction or banner."""

import re
from collections.abc import Iterable
from string import ascii_lowercase, digits
from typing import Any

import msgspec
from django import forms
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec import inspect

from estandarte.campaign.amendments import cells_of
from estandarte.campaign.features import uses_setting
from estandarte.campaign.kinds import MAX_KIND_NAME, BannerTrait, ConstructionTrait, Gender, Going, Icon, Kind
from estandarte.campaign.ruleset import (
    KIND_TABLES,
    RESERVED_IDS,
    BannerRules,
    ConstructionRules,
    KindRules,
    Ruleset,
    TerrainRules,
)
from estandarte.cartography.legend import icon_sign
from estandarte.cartography.looks import COLOURS
from estandarte.formats.maps.legend import names_terrain
from estandarte.formats.text import fold, tidy
from estandarte.narration.campaign import kind_labels, terms
from estandarte.narration.campaign.kind_names import name_of, reads_spanish
from estandarte.narration.campaign.ruleset_labels import column_label, label_in_language
from estandarte.narration.grammar import without_article
from estandarte.web.league.signs import sign_of
from estandarte.web.rules.forms import field_for, new_id

_ROW_TYPES: dict[str, type[KindRules]] = {
    "terrains": TerrainRules,
    "constructions": ConstructionRules,
    "banners": BannerRules,
}
_NEW_ROWS: dict[str, dict[str, Any]] = {
    "terrains": {"going": Going.DIFFICULT},
    "constructions": {"cost": 4, "rounds": 1, "garrison": 0, "defences": 0, "income": 1, "renown": 1},
    "banners": {"points": 1500, "budget": 4, "difficult_cost": 2},
}
_FIRST_ICONS = {"terrains": Icon.GRASS, "constructions": Icon.RUINS, "banners": Icon.SWORDS}
_WORDS = ("name-es", "name-en", "plural-es", "plural-en")


class KindForm(forms.Form):
    """With no `kind`, a new row. Once it is valid, `key` and `row` are what to save."""

    key: str
    row: KindRules

    def __init__(self, table: str, kind: Kind | None, rules: Ruleset, data: Any = None) -> None:
        self.table, self.kind, self.rules = table, kind, rules
        self.is_built_in = bool(kind and kind.is_built_in)
        initial = dict(cells_of(rules, table, kind) if kind else _NEW_ROWS[table])
        for key in _WORDS:
            column, code = key.split("-")
            initial[key] = getattr(initial.get(column), code, "")
        super().__init__(data, initial={key: "" if value is None else value for key, value in initial.items()})
        self.names = ["name-es", "name-en"] if reads_spanish() else ["name-en", "name-es"]
        self._add_words()
        self._add_looks()
        self.figure_names = self._add_figures()
        self._add_traits()

    def _add_words(self) -> None:
        for key in _WORDS:
            column, code = key.split("-")
            self.fields[key] = forms.CharField(
                label=label_in_language(column_label(self.table, column), code),
                required=False,
                max_length=MAX_KIND_NAME,
                widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "off", "lang": code}),
            )
        own = self.fields[self.names[0]]
        own.help_text = _("As it reads in the middle of a sentence, with no article.")
        if self.kind:
            name = name_of(self.kind, self.rules)
            own.widget.attrs["placeholder"] = name.text
            self.fields[self.names[0].replace("name", "plural")].widget.attrs["placeholder"] = name.plural
        genders = [("", _("Guess it from the name")), *kind_labels.gender_labels().items()]
        self.fields["gender"] = forms.ChoiceField(
            label=column_label(self.table, "gender"), choices=genders, required=False
        )

    def _add_looks(self) -> None:
        icons = list(Icon)
        first, labels = icons.index(_FIRST_ICONS[self.table]), kind_labels.icon_labels()
        choices = [(icon.value, _pictured(icon_sign(icon).svg, labels[icon])) for icon in icons[first:] + icons[:first]]
        usual = sign_of(self.kind, Ruleset()).svg if self.kind and self.is_built_in else ""
        self._pick("icon", [("", _pictured(usual, pgettext("icon or colour", "Standard"))), *choices])
        if self.table == "terrains":
            names = {COLOURS[key]: name for key, name in kind_labels.colour_labels().items()}
            if held := self.initial.get("colour"):
                names.setdefault(held, held)
            swatches = [(colour, _pictured(_swatch(colour), name)) for colour, name in names.items()]
            self._pick("colour", [("", _pictured("", pgettext("icon or colour", "Standard"))), *swatches])

    def _add_figures(self) -> list[str]:
        shape = inspect.type_info(_ROW_TYPES[self.table])
        assert isinstance(shape, inspect.StructType)
        figures = [
            part
            for part in shape.fields
            if isinstance(part.type, inspect.IntType) and uses_setting(self.rules, self.table, part.name)
        ]
        for part in figures:
            self.fields[part.name] = field_for(part.type)
            self.fields[part.name].label = column_label(self.table, part.name)
        if "garrison" in self.fields:
            self.fields["garrison"].help_text = (
                _("With any, the place costs more to claim.")
                if self.rules.has_challenges
                else _("With 0 it has none, and falls to whoever marches in.")
            )
        return [part.name for part in figures]

    def _add_traits(self) -> None:
        rules = self.rules
        if self.table == "terrains":
            if not self.is_built_in:
                labels, meanings = kind_labels.going_labels(), kind_labels.going_meanings(rules)
                self._pick("going", [(each.value, _explained(labels[each], meanings[each])) for each in Going])
                self.fields["going"].required = True
                self.fields["letter"] = forms.RegexField(
                    r"^[A-Za-z0-9#^*%&]\Z",
                    label=column_label(self.table, "letter"),
                    help_text=_("Leave it empty to have one chosen."),
                    error_messages={"invalid": _("Write one letter with no accent, or one digit.")},
                    required=False,
                    strip=True,
                    max_length=1,
                )
            return
        traits: Iterable[ConstructionTrait | BannerTrait] = ConstructionTrait
        if self.table == "banners":
            traits = (trait for trait in BannerTrait if trait is not BannerTrait.MAIN)
        names, effects = kind_labels.trait_labels(), kind_labels.trait_meanings(rules)
        self._pick_several(
            "traits", [(each.value, _explained(names[each], effects[each])) for each in traits if each in effects]
        )
        if self.table == "constructions":
            land = [terrain for terrain, row in rules.terrains.items() if row.going.surface == "land"]
            offered = dict.fromkeys([*land, *self.initial.get("built_on", ())])
            self._pick_several("built_on", [(each, terms.capitalised(terms.terrain(each, rules))) for each in offered])
            self.fields["built_on"].help_text = _("Tick none for any land.")

    def _pick(self, name: str, choices: list[tuple[str, SafeString]]) -> None:
        self.initial.setdefault(name, "")
        self.fields[name] = forms.ChoiceField(
            label=column_label(self.table, name), choices=choices, required=False, widget=forms.RadioSelect
        )

    def _pick_several(self, name: str, choices: list[tuple[str, str]]) -> None:
        self.fields[name] = forms.MultipleChoiceField(
            label=column_label(self.table, name), choices=choices, required=False, widget=forms.CheckboxSelectMultiple
        )

    @property
    def own_name(self) -> forms.BoundField:
        return self[self.names[0]]

    @property
    def figures(self) -> list[forms.BoundField]:
        return [self[name] for name in self.figure_names]

    @property
    def details(self) -> list[forms.BoundField]:
        """What most directors can leave alone."""
        names = ("gender", self.names[1], "plural-es", "plural-en", "letter")
        return [self[name] for name in names if name in self.fields]

    @property
    def details_are_open(self) -> bool:
        return any(field.errors for field in self.details)

    def clean(self) -> None:
        if self.errors:
            return
        cells, held = self.cleaned_data, getattr(self.rules, self.table)
        name, plural = ({code: tidy(cells.pop(f"{key}-{code}")) for code in ("es", "en")} for key in ("name", "plural"))
        name["es"], gender = without_article(name["es"])
        self._check_name(name)
        taken = {*held, *RESERVED_IDS, "ignore"}
        self.key = self.kind or new_id(name, taken)
        cells |= {"name": name, "plural": plural, "gender": Gender(cells["gender"]) if cells["gender"] else gender}
        if "letter" in cells:
            cells["letter"] = self._letter(cells["letter"].lower(), name["es"] or name["en"])
        if self.kind == self.rules.main_banner and self.table == "banners":
            cells["traits"] = [BannerTrait.MAIN, *cells["traits"]]
        if self.table == "constructions":  # those that the form does not offer stay as they were
            offered = kind_labels.trait_meanings(self.rules)
            cells["traits"] += [trait for trait in self.initial.get("traits", ()) if trait not in offered]
        for column in cells.keys() & {"traits", "built_on"}:
            if set(cells[column]) == set(self.initial.get(column, ())):
                del cells[column]  # so that a row that says nothing goes on saying nothing
        before = msgspec.to_builtins(held[self.kind]) if self.kind else _NEW_ROWS[self.table]
        given = {column: None if value == "" else value for column, value in cells.items()}
        self.row = msgspec.convert(before | given, _ROW_TYPES[self.table])

    def _check_name(self, name: dict[str, str]) -> None:
        typed = {fold(text) for text in name.values() if text}
        if not typed and not self.kind:
            raise forms.ValidationError({self.names[0]: _("Give it a name in Spanish or in English.")})
        for other, row in getattr(self.rules, self.table).items():
            known = (name_of(KIND_TABLES[self.table].of(other), self.rules).text, row.name.es, row.name.en)
            if other != self.kind and typed & set(map(fold, known)):
                raise forms.ValidationError({self.names[0]: _("Another row of this table already has that name.")})

    def _letter(self, typed: str, name: str) -> str:
        others = {row.letter: terrain for terrain, row in self.rules.terrains.items() if terrain != self.kind}
        if typed in others:
            message = _("That letter already stands for: %(terrain)s.")
            raise forms.ValidationError({"letter": message % {"terrain": terms.terrain(others[typed], self.rules)}})
        candidates = re.sub("[^a-z]", "", slugify(name)) + ascii_lowercase + digits
        free = (letter for letter in candidates if letter not in others and not names_terrain(letter))
        return typed or self.initial.get("letter") or next(free)


def _pictured(drawing: str, label: str) -> SafeString:
    return format_html("{}<span>{}</span>", mark_safe(drawing), label)  # the drawing is ours, with no text in it


def _swatch(colour: str) -> str:
    disc = format_html('<circle cx="9" cy="9" r="8" fill="{}" stroke="#8a7a55" stroke-width=".6"/>', colour)
    return f'<svg viewBox="0 0 18 18" aria-hidden="true">{disc}</svg>'


def _explained(label: str, meaning: str) -> SafeString:
    return format_html("{}<small>{}</small>", terms.capitalised(label), meaning)
