"""Database rows in and out of an archive. An `ExportedTable` names what travels, and all else stays."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain
from typing import Annotated, Any

import msgspec
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, models
from django.utils.functional import cached_property

from estandarte.formats.exports import Archive, ArchiveWriter, damaged
from estandarte.web import hidden_rows
from estandarte.web.journal.transfer import FAULTS
from estandarte.web.short_writes import write_in_turns

RowNumbers = dict[Any, dict[int, int]]  # by model: from id to line on the way out, and the reverse on the way in

_JSON_TYPES: dict[type[Any], Any] = {
    models.BooleanField: bool,
    models.IntegerField: Annotated[int, msgspec.Meta(gt=-(2**31), lt=2**31)],
    models.DateTimeField: Annotated[datetime, msgspec.Meta(tz=True)],
    models.DateField: date,
    models.JSONField: Any,
    models.Field: Annotated[str, msgspec.Meta(pattern=r"^[^\x00]*$")],
}


@dataclass(frozen=True)
class ExportedTable:
    """The first table of an archive holds its one root row, such as the league. Field names are stored for ever."""

    name: str
    model: type[models.Model]
    path: str  # from the model to the root
    fields: str
    left_out: str = ""
    only: models.Q | None = None  # which of the root's rows travel
    check: Callable[[Any], object] = bool  # raises, or is false, for a row that the pages could not show
    unsaved: Callable[[Any], Iterable[models.Model]] = lambda _root: ()  # more rows, made for the export
    renumber: Callable[[Any, RowNumbers], None] = lambda _row, _numbers: None  # ids inside a row's text

    @cached_property
    def columns(self) -> list["models.Field[Any, Any]"]:
        return [field for field in self.model._meta.fields if field.name in self.fields.split()]

    @cached_property
    def record(self) -> type[Any]:
        """A field may be missing, as it is from archives older than the field."""
        members = [(field.name, _json_type(field), msgspec.UNSET) for field in self.columns]
        return msgspec.defstruct(self.name, members, forbid_unknown_fields=True)


def _json_type(field: "models.Field[Any, Any]") -> Any:
    if field.related_model:
        return int | None
    kind = next(kind for family, kind in _JSON_TYPES.items() if isinstance(field, family))
    return kind | None if field.null else kind


def write_tables(writer: ArchiveWriter, tables: Sequence[ExportedTable], root: models.Model) -> None:
    """A row refers to another by its line in that table, so no database id leaves."""
    lines: RowNumbers = {}
    for table in tables:
        stored = table.model._base_manager.filter(table.only or models.Q(), **{table.path: root.pk}).order_by("pk")
        rows = chain(stored.iterator(chunk_size=20), table.unsaved(root))  # a few photos at a time
        lines[table.model], records = {}, []
        for line, row in enumerate(rows, 1):
            lines[table.model][row.pk], stem = line, f"{table.name}/{line}"
            table.renumber(row, lines)
            records.append({field.name: _written(writer, stem, row, field, lines) for field in table.columns})
        writer.add_list(table.name, records)


def _written(
    writer: ArchiveWriter, stem: str, row: models.Model, field: "models.Field[Any, Any]", lines: RowNumbers
) -> object:
    value = field.value_from_object(row)
    if value is None:
        return None
    if field.related_model:
        return lines[field.related_model].get(value)
    if isinstance(field, models.BinaryField):
        return writer.add_file(f"{stem}-{field.name}.jpg", bytes(value))
    return value


@contextmanager
def _blaming(table: ExportedTable, line: int) -> Iterator[None]:
    try:
        yield
    except (IntegrityError, DataError, *FAULTS):
        raise damaged(f"{table.name}.jsonl", line) from None


class ImportedRows:
    """An archive's rows, checked and not yet saved. Pictures stay in the archive until their row's turn."""

    def __init__(self, archive: Archive, tables: Sequence[ExportedTable]) -> None:
        self._archive, self._tables = archive, tables
        self._pictures: dict[int, dict[str, str]] = {}
        self._named: set[str] = set()
        self.of: dict[Any, list[Any]] = {}
        for table in tables:
            rows = self.of[table.model] = []
            for line, record in enumerate(archive.records(table.name, table.record), 1):
                try:
                    rows.append(self._read(table, record))
                except (ValidationError, OSError, *FAULTS):
                    raise damaged(f"{table.name}.jsonl", line) from None
        if len(self.of[tables[0].model]) != 1:
            raise damaged(f"{tables[0].name}.jsonl")
        self.root = self.of[tables[0].model][0]

    @contextmanager
    def saving(self, *, pictures: bool) -> Iterator[None]:
        """They stay only if the caller shows the root."""
        with ExitStack() as stack:
            with _blaming(self._tables[0], 1):
                stack.enter_context(hidden_rows.adding(self.root))
            write_in_turns(self._insertions(pictures))
            yield

    def _insertions(self, pictures: bool) -> Iterator[None]:
        ids: RowNumbers = {}
        for table in self._tables[1:]:
            id_of = ids[table.model] = {}
            for line, row in enumerate(self.of[table.model], 1):
                for field in table.model._meta.fields:
                    if field.related_model is type(self.root):
                        setattr(row, field.name, self.root)
                with _blaming(table, line):
                    table.renumber(row, ids)
                    self._with_pictures(row, models.Model.save, load=pictures)
                id_of[line] = row.pk
                yield

    def _read(self, table: ExportedTable, record: Any) -> models.Model:
        row, plain = table.model(), []
        for field in table.columns:
            value = getattr(record, field.name)
            if value is msgspec.UNSET:
                if not (field.has_default() or field.blank or field.null):
                    raise ValueError(field.name)
            elif field.related_model:
                setattr(row, field.name, self._related(field, value))
            elif isinstance(field, models.BinaryField):
                if value in self._named:  # or a small file could fill the database with one picture
                    raise ValueError(value)
                self._named.add(value)
                self._pictures.setdefault(id(row), {})[field.name] = value
            else:
                setattr(row, field.name, value)
                plain.append(field)
        for field in plain:
            field.run_validators(value := getattr(row, field.name))
            if isinstance(value, datetime) and not 1970 <= value.year < 9000:
                raise ValueError(value)
        if not self._with_pictures(row, table.check):
            raise ValueError(table.name)
        return row

    def _related(self, field: "models.Field[Any, Any]", value: Any) -> object:
        if value is None and field.null:
            return None
        if value < 1:
            raise IndexError(value)
        return self.of[field.related_model][value - 1]

    def _with_pictures(self, row: models.Model, action: Callable[[Any], object], *, load: bool = True) -> object:
        pictures = self._pictures.get(id(row), {})
        for name, member in pictures.items():
            setattr(row, name, self._archive.file(member) if load else b"")
        outcome = action(row)
        for name in pictures:
            setattr(row, name, b"")
        return outcome
