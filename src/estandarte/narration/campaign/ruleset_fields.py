"""Each value of a ruleset as an editor asks for it. Types and limits are read from the ruleset's own annotations."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import inspect

from estandarte.campaign.amendments import Setting, settings
from estandarte.campaign.features import uses_setting
from estandarte.campaign.ruleset import Row, Ruleset
from estandarte.narration.campaign import ruleset_labels


class RuleField(NamedTuple):
    path: Setting  # from the ruleset, or from a table's row
    shape: inspect.Type
    label: str
    value: object
    default: object  # None where there is none worth showing
    heading: str = ""


def _parts(shape: inspect.Type) -> dict[str, inspect.Field]:
    assert isinstance(shape, inspect.StructType)
    return {field.name: field for field in shape.fields}


_RULESET = _parts(inspect.type_info(Ruleset))


def topic_fields(topic: ruleset_labels.SettingTopic, rules: Ruleset) -> Iterator[RuleField]:
    held, defaults = settings(rules), settings(Ruleset())
    for setting in (setting for name in topic.labels for setting in held if setting[0] == name):
        name, *cell = setting
        if not uses_setting(rules, name, setting[-1]):
            continue
        shape, label, heading = _RULESET[name].type, topic.labels[name], ""
        if isinstance(shape, inspect.DictType):
            kind, column = cell
            shape = _parts(shape.value_type)[column].type
            label, heading = ruleset_labels.column_label(name, column), ruleset_labels.kind_label(name, kind, rules)
        yield RuleField(setting, shape, label, held[setting], defaults.get(setting), heading)


def table_shape(table: str) -> inspect.VarTupleType:
    shape = _RULESET[table].type
    assert isinstance(shape, inspect.VarTupleType)
    return shape


def default_row(table: str, row: Row | None) -> Row | None:
    """The row with the same id in the default rules."""
    return next((usual for usual in getattr(Ruleset(), table) if row and usual.id == row.id), None)


def row_fields(table: str, row: Row | None) -> Iterator[RuleField]:
    """With no row, those of a new one. A text has a field for each language."""
    default = default_row(table, row)
    for name, part in _parts(table_shape(table).item_type).items():
        if name == "id":
            continue
        label, usual = ruleset_labels.column_label(table, name), getattr(default, name, None)
        held = getattr(row, name, None if part.required else part.default)
        if isinstance(part.type, inspect.StructType):
            for code, text in _parts(part.type).items():
                written, original = getattr(held, code, ""), getattr(usual, code, None)
                shown = None if original == written else original  # a long text is not worth showing twice
                yield RuleField((name, code), text.type, ruleset_labels.label_in_language(label, code), written, shown)
        elif isinstance(part.type, inspect.EnumType):
            yield RuleField((name,), part.type, label, (held or next(iter(part.type.cls))).value, usual)
        else:
            yield RuleField((name,), part.type, label, held, usual)
