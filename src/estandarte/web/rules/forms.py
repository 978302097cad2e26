"""Forms for a ruleset, made from its own types, so that they cannot disagree about a limit."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import count
from typing import Any, NamedTuple

import msgspec
from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import inspect

from estandarte.campaign.amendments import Setting, changed, settings
from estandarte.campaign.ruleset import Row, Ruleset
from estandarte.formats.text import tidy
from estandarte.narration.campaign import ruleset_labels
from estandarte.narration.campaign.heroes import terms as heroes


def _parts(shape: inspect.Type) -> dict[str, inspect.Field]:
    assert isinstance(shape, inspect.StructType)
    return {field.name: field for field in shape.fields}


_RULESET = _parts(inspect.type_info(Ruleset))


def _field(shape: inspect.Type, label: str, initial: object, default: object = None) -> forms.Field:
    usual = "" if default is None else _("Default: %(value)s") % {"value": ruleset_labels.value_text(default)}
    common: dict[str, Any] = {"label": label, "help_text": usual, "initial": initial}
    match shape:
        case inspect.BoolType():
            return forms.BooleanField(required=False, **common)
        case inspect.IntType():
            return forms.IntegerField(min_value=shape.ge, max_value=shape.le, **common)
        case inspect.StrType():
            return forms.CharField(required=False, max_length=shape.max_length, **common)
        case inspect.EnumType():
            return forms.ChoiceField(
                choices=[(each.value, ruleset_labels.value_text(each)) for each in shape.cls], **common
            )
    raise TypeError(f"no form field for {shape}")


class Group(NamedTuple):
    legend: str
    fields: list[forms.BoundField]


class TopicForm(forms.Form):
    """The figures of one topic."""

    def __init__(self, topic: ruleset_labels.SettingTopic, rules: Ruleset, data: Any = None) -> None:
        super().__init__(data)
        self.settings: dict[str, Setting] = {}
        self._legends: dict[str, list[str]] = {}
        held, defaults = settings(rules), settings(Ruleset())
        for setting in (setting for name in topic.labels for setting in held if setting[0] == name):
            name, *cell = setting
            shape, label, legend = _RULESET[name].type, topic.labels[name], ""
            if isinstance(shape, inspect.DictType):
                kind, column = cell
                shape = _parts(shape.value_type)[column].type
                label, legend = ruleset_labels.column_label(name, column), ruleset_labels.kind_label(name, kind)
            key = "-".join(setting)
            self.fields[key], self.settings[key] = _field(shape, label, held[setting], defaults[setting]), setting
            self._legends.setdefault(legend, []).append(key)

    @property
    def groups(self) -> list[Group]:
        return [Group(legend, [self[key] for key in keys]) for legend, keys in self._legends.items()]

    def applied_to(self, rules: Ruleset) -> Ruleset:
        return changed(rules, {setting: self.cleaned_data[key] for key, setting in self.settings.items()})


def _rows_of(table: str) -> inspect.VarTupleType:
    shape = _RULESET[table].type
    assert isinstance(shape, inspect.VarTupleType)
    return shape


class RowForm(forms.Form):
    """One row of a table, or with no `row` a blank one that may be left so."""

    remove = forms.BooleanField(label=gettext_lazy("Remove this row"), required=False)

    def __init__(self, table: str, row: Row | None, prefix: str, data: Any = None, in_use: bool = False) -> None:
        super().__init__(data, prefix=prefix, empty_permitted=row is None, use_required_attribute=False)
        self.row, self.in_use = row, in_use
        self.title = heroes.localised(row.name) if row else _("New row")
        default = next((usual for usual in getattr(Ruleset(), table) if row and usual.id == row.id), None)
        self.edited = row is not None and row != default
        remove = self.fields.pop("remove")
        for name, part in _parts(_rows_of(table).item_type).items():
            if name == "id":
                continue
            label, usual = ruleset_labels.column_label(table, name), getattr(default, name, None)
            held = getattr(row, name, None if part.required else part.default)
            if isinstance(part.type, inspect.StructType):
                for code, text in _parts(part.type).items():
                    written, original = getattr(held, code, ""), getattr(usual, code, None)
                    shown = None if original == written else original  # a long text is not worth showing twice
                    self.fields[f"{name}-{code}"] = _field(
                        text.type, ruleset_labels.label_in_language(label, code), written, shown
                    )
            elif isinstance(part.type, inspect.EnumType):
                chosen: Enum = held or next(iter(part.type.cls))
                self.fields[name] = _field(part.type, label, chosen.value, usual)
            else:
                self.fields[name] = _field(part.type, label, held, usual)
        if row and not in_use:
            self.fields["remove"] = remove

    @property
    def dropped(self) -> bool:
        return bool(self["remove"].data) if "remove" in self.fields else not (self.row or self.has_changed())

    @property
    def touched(self) -> bool:
        return self.is_bound and (self.has_changed() or bool(self.errors))

    def clean(self) -> None:
        if not any(tidy(self.cleaned_data.get(key, "?")) for key in ("name-es", "name-en")):
            self.add_error("name-es", _("Give it a name in Spanish or in English."))

    def cells(self, taken: set[str]) -> dict[str, Any]:
        cells: dict[str, Any] = {}
        for key, held in self.cleaned_data.items():
            name, _dash, code = key.partition("-")
            if code:
                cells.setdefault(name, {})[code] = tidy(held) if key in self.changed_data else self.fields[key].initial
            elif name != "remove":
                cells[name] = held
        return cells | {"id": self.row.id if self.row else _new_id(cells["name"], taken)}


def _new_id(name: dict[str, str], taken: set[str]) -> str:
    stem = slugify(name["en"] or name["es"])[:30] or "row"
    key = next(key for number in count(1) if (key := f"{stem}-{number}" if number > 1 else stem) not in taken)
    taken.add(key)
    return key


class TableForm:
    """A whole table, with blank rows under it."""

    BLANKS = 3

    def __init__(self, table: str, rules: Ruleset, data: Any = None, in_use: Sequence[str] = ()) -> None:
        self.table, self.error = table, ""
        self.shape = _rows_of(table)
        self.rows = [RowForm(table, row, f"row-{row.id}", data, row.id in in_use) for row in getattr(rules, table)]
        self.blanks = [RowForm(table, None, f"new-{number}", data) for number in range(self.BLANKS)]

    @property
    def all_rows(self) -> list[RowForm]:
        return self.rows + self.blanks

    def _kept(self) -> Iterator[RowForm]:
        return (form for form in self.all_rows if not form.dropped)

    def is_valid(self) -> bool:
        kept, least, most = list(self._kept()), self.shape.min_length or 0, self.shape.max_length or 0
        if not self.rows[0].is_bound:
            return False
        if not least <= len(kept) <= most:
            self.error = _("A table has from %(least)d to %(most)d rows.") % {"least": least, "most": most}
        return not self.error and all(form.is_valid() for form in kept)

    def applied_to(self, rules: Ruleset) -> Ruleset:
        taken = {row.id for row in getattr(rules, self.table)}
        rows = [form.cells(taken) for form in self._kept()]
        return msgspec.convert(msgspec.to_builtins(rules) | {self.table: rows}, Ruleset)


class AnnouncementForm(forms.Form):
    round = forms.IntegerField(label=gettext_lazy("In force from round"), min_value=1, max_value=200)
    note = forms.CharField(
        label=gettext_lazy("Why, for the players"),
        help_text=gettext_lazy("It goes in the public log."),
        required=False,
        max_length=300,
    )
