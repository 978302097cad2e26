"""Which migrations the data is at, and which tables it has there. Nothing here names a league's tables one by one."""

import re
from collections.abc import Iterable
from functools import cache
from graphlib import TopologicalSorter
from typing import Any, TypeAlias

from django.apps import apps
from django.db import connection, models
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.functions import Left

from estandarte.formats.errors import BadInput
from estandarte.web.journal.engine import FORMAT
from estandarte.web.models import Entry
from estandarte.web.transactions import consistent_read

Migrations: TypeAlias = frozenset[tuple[str, str]]
ModelClass: TypeAlias = type[models.Model]
Column: TypeAlias = "models.Field[Any, Any]"

LEAGUE, GAME, USER = "estandarte.league", "estandarte.game", "estandarte.user"


class NewerData(BadInput):
    def __init__(self, what: str, sign: str) -> None:
        advice = "Nothing was changed. Install the newer release to open it."
        super().__init__(f"{what} comes from a newer release of Estandarte ({sign}). {advice}")


@cache
def _loader() -> MigrationLoader:
    return MigrationLoader(None)


def known() -> Migrations:
    return frozenset(_loader().disk_migrations)


def applied() -> Migrations:
    """Raises NewerData if the database has been through a migration that this release lacks."""
    found = frozenset(MigrationRecorder(connection).applied_migrations())
    refuse_unknown(found, "the database")
    return found


def refuse_unknown(migrations: Migrations, what: str) -> None:
    if unknown := migrations - known():
        raise NewerData(what, f"it has the migration {'.'.join(min(unknown))}")


def refuse_newer_journals() -> None:
    if Entry._meta.db_table not in connection.introspection.table_names():
        return
    unusual = Entry.objects.exclude(body__startswith=f'{{"format":{FORMAT},')
    with consistent_read():
        for game, sequence, start in unusual.values_list("game", "sequence", Left("body", 30)):
            if (found := re.match(r'\{\s*"format":\s*(\d+)', str(start))) and int(found[1]) > FORMAT:
                raise NewerData("the database", f"entry {sequence} of game {game} is in journal format {found[1]}")


def migrate_to(migrations: Migrations) -> None:
    """Forwards only."""
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [(step, back) for step, back in everything if (step.app_label, step.name) in migrations]
    executor.migrate(sorted(migrations), plan)


@cache
def tables(migrations: Migrations) -> dict[str, ModelClass]:
    """Every model as it was at these migrations, by label, each after those that it refers to."""
    registry = apps if migrations == known() else _loader().project_state(sorted(migrations)).apps
    stored = [table for table in registry.get_models(include_auto_created=True) if not table._meta.proxy]
    found = {label(table): table for table in stored}
    needs = {name: sorted(set(references(table).values()) - {name}) for name, table in sorted(found.items())}
    return {name: found[name] for name in TopologicalSorter(needs).static_order()}


def label(table: ModelClass) -> str:
    return table._meta.label_lower


def columns(table: ModelClass) -> list[Column]:
    return list(table._meta.concrete_fields)


def key(table: ModelClass) -> str:
    return table._meta.pk.attname


def references(table: ModelClass) -> dict[str, str]:
    """The label of the table that each foreign key points at."""
    return {link.attname: link.related_model._meta.label_lower for link in _links(table)}


def league_tables(every: Iterable[ModelClass]) -> dict[str, dict[str, str]]:
    """What would be deleted with a league and its game: for each table, the keys by which a row belongs."""
    owned: dict[str, dict[str, str]] = {}
    for table in every:
        cascading = {link.attname for link in _links(table) if link.remote_field.on_delete is models.CASCADE}
        owners = {name: target for name, target in references(table).items() if name in cascading and target in owned}
        if owners or label(table) in (LEAGUE, GAME):
            owned[label(table)] = owners
    return owned


def _links(table: ModelClass) -> list[Any]:
    return [column for column in columns(table) if column.is_relation]
