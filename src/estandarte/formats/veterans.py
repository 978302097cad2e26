"""The heroes, units, items and quests of a league begun on paper, as a sheet with a row for each hero or unit."""

import hashlib
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from estandarte.campaign.board import MAX_GENERALS
from estandarte.campaign.heroes.armies import LARGEST_COMPANY, LONGEST_NAME
from estandarte.campaign.heroes.records import Fighter, Item, Mark, Part
from estandarte.campaign.heroes.veterans import EARLIER_GAME, Veterans
from estandarte.campaign.ruleset import USUAL_RULES, Role, Row, Ruleset
from estandarte.formats.errors import BadInput
from estandarte.formats.sheets import too_many_rows
from estandarte.formats.spreadsheets import Value
from estandarte.formats.tables import Column, ImportedRow, read_table
from estandarte.formats.text import excerpt, fold
from estandarte.i18n import _

T = TypeVar("T")

LARGEST_FIGURE = 100_000
MOST_IN_A_CELL = 50
MOST_ROWS = 3000

# The first header is the Spanish one that we write, and the second the English.
COLUMNS = (
    Column("general", ("General", "General", "Jugador", "Jugadora", "Player"), required=True),
    Column("name", ("Héroe o unidad", "Hero or unit", "Nombre", "Name", "Héroe", "Hero", "Unidad", "Unit")),
    Column("role", ("Papel", "Role", "Rango", "Tipo", "Rank", "Type")),
    Column("points", ("Puntos", "Points")),
    Column("games", ("Partidas", "Games")),
    Column("feats", ("Gestas", "Feats", "Hazañas")),
    Column("achievements", ("Logros", "Achievements")),
    Column("permanent", ("Recompensa permanente", "Permanent reward")),
    Column("wounds", ("Heridas", "Wounds")),
    Column("scars", ("Heridas permanentes", "Permanent wounds")),
    Column("item", ("Objeto", "Item")),
    Column("grade", ("Calidad", "Grade", "Grado")),
    Column("category", ("Categoría", "Category")),
    Column("parts", ("Componentes", "Parts")),
    Column("quest", ("Empresa", "Quest")),
    Column("quest_points", ("Puntos de empresa", "Quest points")),
)
_ROLES = {
    Role.UNIT: ("unidad", "unit"),
    Role.CHARACTER: ("personaje", "character", "personaje menor", "lesser character"),
    Role.HERO: ("héroe", "hero", "heroína"),
    Role.COMMANDER: ("comandante", "commander"),
}
_NOTHING = {"", "-", "–", "—"}
_PART = re.compile(r"(.+?)(?:[ :(]+([0-9]{1,5})\)?)?")


class VeteransSheet(Struct, frozen=True):
    companies: dict[str, Veterans]  # by the general's name as first written
    headers: tuple[str, ...]  # those that were understood
    ignored: tuple[str, ...]
    warnings: tuple[str, ...]


def columns_for(rules: Ruleset) -> list[Column]:
    """Without those of what the league has switched off."""
    used = {
        **dict.fromkeys(("name", "role", "points", "games"), rules.has_lists),
        **dict.fromkeys(("feats", "achievements", "permanent", "wounds", "scars"), rules.has_heroes),
        **dict.fromkeys(("item", "grade", "category", "parts"), rules.has_forge),
        **dict.fromkeys(("quest", "quest_points"), rules.has_quests),
    }
    return [column for column in COLUMNS if used.get(column.key, True)]


def blank_rows(generals: Iterable[str], spanish: bool, rules: Ruleset) -> list[list[Value]]:
    rows: list[list[Value]] = [[name] for name in generals]
    return [[column.headers[not spanish] for column in columns_for(rules)], *rows]


def read_veterans(content: bytes | str, rules: Ruleset = USUAL_RULES) -> VeteransSheet:
    """A second row with the same hero adds an item."""
    table, used = read_table(content, COLUMNS), {column.key for column in columns_for(rules)}
    if len(table.records) > MOST_ROWS:
        raise too_many_rows(MOST_ROWS)
    names, companies, items = dict[str, str](), dict[str, Veterans](), set[str]()
    for record in table.records:
        row = _SheetRow(
            replace(record, values={k: v for k, v in record.values.items() if k in used}), table.headers, rules
        )
        if not (written := row.name("general")):
            raise row.fault("general", _("the name is missing."))
        general = names.setdefault(fold(written), written)
        if len(names) > MAX_GENERALS:
            raise BadInput(_("The sheet is over the limit of %(limit)d players.") % {"limit": MAX_GENERALS})
        companies[general] = row.with_quest(row.with_fighter(companies.get(general, Veterans()), items))
    if not companies:
        raise BadInput(_("There are no names under the header."))
    unused = (header for key, header in table.headers.items() if key not in used)
    understood = tuple(header for key, header in table.headers.items() if key in used)
    return VeteransSheet(companies, understood, (*table.ignored, *unused), table.warnings)


def _key(*names: str) -> str:
    return hashlib.sha256("\n".join(map(fold, names)).encode()).hexdigest()[:16]


class _SheetRow:
    def __init__(self, record: ImportedRow, headers: Mapping[str, str], rules: Ruleset) -> None:
        self._record, self._rules = record, rules
        self._headers = {column.key: " / ".join(column.headers[:2]) for column in COLUMNS} | dict(headers)

    def fault(self, column: str, cause: str) -> BadInput:
        return self._record.fault(f"{self._headers[column]}: {cause}")

    def with_fighter(self, company: Veterans, items: set[str]) -> Veterans:
        """`items` has the ids of those that earlier rows gave to anyone, and gains this row's."""
        if not (name := self.name("name")):
            if any(map(self._text, self._record.values.keys() - {"general", "quest", "quest_points"})):
                raise self.fault("name", _("the name is missing."))
            return company
        key = _key(self._text("general"), name)
        if (fighter := next((one for one in company.fighters if one.id == key), None)) is None:
            if len(company.fighters) >= LARGEST_COMPANY:
                raise self.fault("name", _("a general has at most %(limit)d.") % {"limit": LARGEST_COMPANY})
            fighter = self._fighter(key, name)
            company = replace(company, fighters=(*company.fighters, fighter), army=(*company.army, key))
        elif not self._text("item"):
            raise self._record.fault(_("%(general)s is named twice.") % {"general": excerpt(name)})
        if not any(map(self._text, ("item", "grade", "category", "parts"))):
            return company
        item = self._item(fighter)
        if item.id in items:
            raise self._record.fault(_("%(general)s is named twice.") % {"general": excerpt(item.name)})
        items.add(item.id)
        return replace(company, items=(*company.items, item))

    def with_quest(self, company: Veterans) -> Veterans:
        points = self._figure("quest_points", self._rules.quest_points)
        if not (points or self._text("quest")):
            return company
        quest = self._row_id("quest", self._rules.quests)
        if company.quest not in (None, quest):
            raise self.fault("quest", _("a general has one quest at a time."))
        return replace(company, quest=quest, quest_points=max(points, company.quest_points))

    def name(self, column: str, text: str | None = None) -> str:
        name = " ".join((self._text(column) if text is None else text).split())
        if len(name) > LONGEST_NAME:
            raise self.fault(column, _("a name has at most %(limit)d characters.") % {"limit": LONGEST_NAME})
        return name

    def _fighter(self, key: str, name: str) -> Fighter:
        rules = self._rules

        def ids(column: str, table: Iterable[Row]) -> list[str]:
            return self._each(column, lambda text: self._row_id(column, table, text))

        fighter = Fighter(
            key,
            name,
            self._meaning("role", self._text("role") or "unit", _ROLES),
            self._figure("points"),
            earlier_games=self._figure("games"),
            feats=self._figure("feats", MOST_IN_A_CELL),
            achievements=tuple(Mark(one, EARLIER_GAME) for one in ids("achievements", rules.achievements)),
            permanent=self._row_id("permanent", rules.achievements) if self._text("permanent") else None,
            wounds=tuple(Mark(one, EARLIER_GAME) for one in ids("wounds", rules.wounds)),
            scars=tuple(dict.fromkeys(ids("scars", [wound for wound in rules.wounds if not wound.harmless]))),
        )
        if not fighter.is_character and (fighter.wounds or fighter.scars):
            raise self.fault("role", _("only characters have wounds and items."))
        return fighter

    def _item(self, bearer: Fighter) -> Item:
        if not (name := self.name("item")):
            raise self.fault("item", _("the name is missing."))
        if not bearer.is_character:
            raise self.fault("role", _("only characters have wounds and items."))
        grade, category = (
            self._row_id("grade", self._rules.grades),
            self._row_id("category", self._rules.item_categories),
        )

        def part(text: str) -> Part:
            found = _PART.fullmatch(self.name("parts", text))
            assert found is not None
            return Part(found[1], category, int(found[2] or 0))

        if len(parts := self._each("parts", part)) != 2:
            raise self.fault("parts", _("give two, each with its points, such as “Frost 30; Embers 45”."))
        return Item(_key(name), name, grade, (parts[0], parts[1]), None, bearer.id)

    def _text(self, column: str) -> str:
        return "" if (text := self._record.text(column).strip()) in _NOTHING else text

    def _figure(self, column: str, limit: int = LARGEST_FIGURE) -> int:
        figure = (self._record.whole_number(column) or 0) if self._text(column) else 0
        if not 0 <= figure <= limit:
            raise self.fault(column, _("it must be from 0 to %(limit)d.") % {"limit": limit})
        return figure

    def _each(self, column: str, read: Callable[[str], T]) -> list[T]:
        """A semicolon parts them if there is one, since a name may have a comma."""
        text = self._text(column)
        parts = [part for part in text.split(";" if ";" in text else ",", MOST_IN_A_CELL) if part.strip()]
        if len(parts) > MOST_IN_A_CELL:
            raise self.fault(column, _("it lists more than %(limit)d.") % {"limit": MOST_IN_A_CELL})
        return [read(part) for part in parts]

    def _row_id(self, column: str, table: Iterable[Row], text: str | None = None) -> str:
        words = {row.id: tuple(filter(None, (row.name.es, row.name.en, row.id))) for row in table}
        return self._meaning(column, self._text(column) if text is None else text, words)

    def _meaning(self, column: str, text: str, words: Mapping[T, tuple[str, ...]]) -> T:
        wanted = fold(text)
        for meaning, names in words.items():
            if wanted in map(fold, names):
                return meaning
        known = ", ".join(" / ".join(names[:2]) for names in words.values())
        raise self.fault(column, _("“%(value)s” is not one of: %(known)s.") % {"value": excerpt(text), "known": known})
