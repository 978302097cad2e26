"""Forms for a ruleset, made from its own types, so that they cannot disagree about a limit."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import Any

import msgspec
from django import forms
from django.utils.html import format_html
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import inspect

from estandarte.campaign.amendments import changed
from estandarte.campaign.features import MARCHING_SWITCHES, uses_setting
from estandarte.campaign.ruleset import Row, Ruleset
from estandarte.formats.text import tidy
from estandarte.narration.campaign import ruleset_labels
from estandarte.narration.campaign.heroes import terms as heroes
from estandarte.narration.campaign.ruleset_fields import RuleField, default_row, row_fields, table_shape, topic_fields
from estandarte.narration.campaign.switches import Answer, answers


def _field(rule: RuleField, heading: str) -> forms.Field:
    field = field_for(rule.shape)
    field.label, field.initial = rule.label, rule.value
    if rule.default is not None:
        field.help_text = _("Default: %(value)s") % {"value": ruleset_labels.value_text(rule.default)}
    if heading:
        field.widget.attrs["title"] = f"{heading} · {rule.label}"
    return field


def field_for(shape: inspect.Type) -> forms.Field:
    match shape:
        case inspect.BoolType():
            return forms.BooleanField(required=False)
        case inspect.IntType():
            return forms.IntegerField(min_value=shape.ge, max_value=shape.le)
        case inspect.StrType():
            return forms.CharField(required=False, max_length=shape.max_length)
        case inspect.EnumType():
            return forms.ChoiceField(choices=[(each.value, ruleset_labels.value_text(each)) for each in shape.cls])
    raise TypeError(f"no form field for {shape}")


def question_field(label: str, held: object, offered: dict[object, Answer]) -> forms.Field:
    """A value that is not among those offered, as from a file, is offered too."""
    offered = offered if held in offered else offered | {held: Answer(str(held))}
    values = {str(value): value for value in offered}
    return forms.TypedChoiceField(
        label=label,
        choices=[(str(value), format_html("{}<small>{}</small>", *answer)) for value, answer in offered.items()],
        coerce=values.__getitem__,
        initial=str(held),
        widget=forms.RadioSelect,
    )


class TopicForm(forms.Form):
    """The figures or the choices of one topic. Those in `fixed` are shown, and cannot be changed."""

    def __init__(
        self, topic: ruleset_labels.SettingTopic, rules: Ruleset, data: Any = None, fixed: Collection[str] = ()
    ) -> None:
        super().__init__(data)
        self.page_template = "rules/rule_choices.html" if topic.help else "rules/rule_figures.html"
        self.title, self.names = topic.title, tuple(topic.labels)
        if "mode" in self.names:
            self.names += MARCHING_SWITCHES
        self._rules = {"-".join(rule.path): rule for rule in topic_fields(topic, rules)}
        for key, rule in self._rules.items():
            field = self.fields[key] = (
                question_field(rule.label, rule.value, answers()[key])
                if key in answers()
                else _field(rule, rule.heading)
            )
            field.disabled = key in fixed
            if topic.help:
                field.help_text = topic.help[key]
        self.has_fixed = any(field.disabled for field in self.fields.values())

    @property
    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        """Each heading, with the fields under it."""
        groups: dict[str, list[forms.BoundField]] = {}
        for key, rule in self._rules.items():
            groups.setdefault(rule.heading, []).append(self[key])
        return list(groups.items())

    def applied_to(self, rules: Ruleset) -> Ruleset:
        wanted = changed(rules, {rule.path: self.cleaned_data[key] for key, rule in self._rules.items()})
        if wanted.has_challenges:  # which have no form for these
            return changed(wanted, {(name,): getattr(Ruleset(), name) for name in MARCHING_SWITCHES})
        return wanted


class RowForm(forms.Form):
    """One row of a table, or with no `row` a blank one that may be left so."""

    def __init__(
        self, rules: Ruleset, table: str, row: Row | None, prefix: str, data: Any = None, in_use: bool = False
    ) -> None:
        data = data if data and f"{prefix}-name-es" in data else None  # a row newer than the page stays as it is
        super().__init__(data, prefix=prefix, empty_permitted=row is None, use_required_attribute=False)
        self.row, self.in_use = row, in_use
        self.title = heroes.localised(row.name) if row else _("New row")
        self.edited = row != default_row(table, row)
        self._hidden: dict[str, Any] = {}  # the figures of what is switched off
        for rule in row_fields(table, row):
            if uses_setting(rules, table, rule.path[0]):
                self.fields["-".join(rule.path)] = _field(rule, self.title)
            else:
                self._hidden[rule.path[0]] = rule.value or 0
        if row and not in_use:
            self.fields["remove"] = forms.BooleanField(label=_("Remove this row"), required=False)

    @property
    def dropped(self) -> bool:
        return bool(self["remove"].data) if "remove" in self.fields else not (self.row or self.touched)

    @property
    def touched(self) -> bool:
        return self.is_bound and (self.has_changed() or bool(self.errors))

    def clean(self) -> None:
        if not any(tidy(self.cleaned_data.get(key, "?")) for key in ("name-es", "name-en")):
            self.add_error("name-es", _("Give it a name in Spanish or in English."))

    def cells(self, taken: set[str]) -> dict[str, Any]:
        cells = dict(self._hidden)
        for key, held in self.cleaned_data.items():
            name, _dash, code = key.partition("-")
            if code:
                cells.setdefault(name, {})[code] = tidy(held) if key in self.changed_data else self.fields[key].initial
            elif name != "remove":
                cells[name] = held
        return cells | {"id": self.row.id if self.row else new_id(cells["name"], taken)}


def new_id(name: dict[str, str], taken: set[str]) -> str:
    stem = slugify(name["en"] or name["es"])[:30] or "row"
    key = next(key for number in count(1) if (key := f"{stem}-{number}" if number > 1 else stem) not in taken)
    taken.add(key)
    return key


class TableForm:
    """A whole table, with blank rows under it."""

    BLANKS = 3
    page_template = "rules/rule_table.html"

    def __init__(self, table: str, rules: Ruleset, data: Any = None, in_use: Collection[str] = ()) -> None:
        self.title, self.names = ruleset_labels.table_titles()[table], (table,)
        self.table, self.is_bound, self.error = table, data is not None, ""
        self.shape = table_shape(table)
        self.rows = [
            RowForm(rules, table, row, f"row-{row.id}", data, row.id in in_use) for row in getattr(rules, table)
        ]
        self.blanks = [RowForm(rules, table, None, f"new-{number}", data) for number in range(self.BLANKS)]

    @property
    def all_rows(self) -> list[RowForm]:
        return self.rows + self.blanks

    def _kept(self) -> Iterator[RowForm]:
        return (form for form in self.all_rows if not form.dropped)

    def is_valid(self) -> bool:
        kept, least, most = list(self._kept()), self.shape.min_length or 0, self.shape.max_length or 0
        if not self.is_bound:
            return False
        if not least <= len(kept) <= most:
            self.error = _("A table has from %(least)d to %(most)d rows.") % {"least": least, "most": most}
        return not self.error and all(form.is_valid() for form in kept if form.is_bound)

    def applied_to(self, rules: Ruleset) -> Ruleset:
        taken = {row.id for row in getattr(rules, self.table)}
        rows = [form.cells(taken) if form.is_bound else msgspec.to_builtins(form.row) for form in self._kept()]
        return msgspec.convert(msgspec.to_builtins(rules) | {self.table: rows}, Ruleset)


class AnnouncementForm(forms.Form):
    round = forms.IntegerField(label=gettext_lazy("In force from round"), min_value=1, max_value=200)
    note = forms.CharField(
        label=gettext_lazy("Why, for the players"),
        help_text=gettext_lazy("It goes in the public log."),
        required=False,
        max_length=300,
    )
