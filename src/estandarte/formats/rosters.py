"""The players on a sign-up sheet."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from estandarte.campaign.board import MAX_GENERALS
from estandarte.formats.errors import BadInput
from estandarte.formats.sheets import Row, Sheet
from estandarte.formats.tables import Column, ImportedRow, ImportedTable, candidate_sheets, find_table, no_header
from estandarte.formats.text import excerpt, fold, tidy, unbulleted
from estandarte.formats.workbooks import UPLOADED_WORKBOOK, WorkbookLimits
from estandarte.i18n import _

LONGEST_NAME = 100

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")

NAME = Column(
    "name",
    (
        *("Nombre", "Name", "Nombre y apellidos", "Nombre completo", "Full name", "First name"),
        *("Jugador", "Jugadora", "Player", "Participante", "Nick", "Nickname", "Apodo", "Alias", "Cómo te llamas"),
        *("Nombres", "Names", "Jugadores", "Players", "Participantes"),
    ),
    required=True,
    other_owners=(
        *("club", "asociacion", "tienda", "store", "equipo", "team", "grupo", "group", "liga", "league", "torneo"),
        *("general", "comandante", "commander", "personaje", "character", "heroe", "hero", "lider", "leader"),
        *("reino", "realm", "kingdom", "capital", "ciudad", "city", "banda", "warband", "lista", "list"),
    ),
)
SURNAME = Column("surname", ("Apellidos", "Surname", "Apellido", "Last name", "Family name"))
SECOND_SURNAME = Column(
    "second_surname",
    ("Segundo apellido", "Second surname", "Apellido 2", "2º apellido", "2 apellido", "Apellido materno", "Surname 2"),
)
FACTION = Column("faction", ("Facción", "Faction", "Ejército", "Army", "Raza", "Race", "Bando"))
EMAIL = Column("email", ("Correo electrónico", "Email", "Correo", "E-mail", "Mail"), cells=_ADDRESS)
TEAM = Column("team", ("Equipo", "Team"), other_owners=("capitan", "captain", "companero", "companeros"))
_NO_TEAM = {"", "no", "none", "ninguno", "sin equipo", "no team", "any", "cualquiera", "me da igual", "indiferente"}
_COLUMNS = (SURNAME, SECOND_SURNAME, NAME, TEAM, FACTION, EMAIL)


class RosterPlayer(Struct, frozen=True, omit_defaults=True):
    name: str
    email: str | None = None
    faction: str | None = None
    team: str | None = None


class Roster(Struct, frozen=True):
    players: tuple[RosterPlayer, ...]  # in the order that they first signed up
    headers: dict[str, str]  # by column key, the header that each was read from
    ignored: tuple[str, ...]  # the other headers
    warnings: tuple[str, ...]


def read_roster(content: bytes | str, limits: WorkbookLimits = UPLOADED_WORKBOOK) -> Roster:
    """Read a file's bytes, or pasted text."""
    sheets = candidate_sheets(content, limits)
    table = find_table(sheets, _COLUMNS) or _plain_list(sheets)
    warnings = list(table.warnings)
    latest: dict[tuple[bool, str], tuple[int, RosterPlayer]] = {}
    for record in table.records:
        if not (player := _player(record, warnings)):
            continue
        identity = (True, player.email.casefold()) if player.email else (False, fold(player.name))
        if identity in latest:
            message = _("%(name)s signed up twice: row %(row)d replaces row %(earlier)d.")
            warnings.append(message % {"name": player.name, "row": record.row, "earlier": latest[identity][0]})
        latest[identity] = record.row, player
        if len(latest) > MAX_GENERALS:
            raise BadInput(_("The sheet is over the limit of %(limit)d players.") % {"limit": MAX_GENERALS})
    if not latest:
        raise BadInput(_("There are no names under the header."))
    players = tuple(player for _row, player in latest.values())
    return Roster(players, dict(table.headers), table.ignored, (*warnings, *_namesakes(players)))


def _player(record: ImportedRow, warnings: list[str]) -> RosterPlayer | None:
    if not record.text("name") or _ADDRESS.fullmatch(record.text("name")):
        warnings.append(_("Row %(row)d has no name, and was left out.") % {"row": record.row})
        return None
    name = tidy(" ".join(record.text(column.key) for column in (NAME, SURNAME, SECOND_SURNAME)))
    faction = record.text("faction")
    for text in (name, faction):
        if len(text) > LONGEST_NAME:
            cause = _("“%(value)s” is over the limit of %(limit)d characters.")
            raise record.fault(cause % {"value": excerpt(text), "limit": LONGEST_NAME})
    email = _address(record.text("email"))
    if record.text("email") and not email:
        message = _("Row %(row)d: “%(value)s” is not a mail address, so %(name)s has none.")
        warnings.append(message % {"row": record.row, "value": excerpt(record.text("email")), "name": name})
    team = excerpt(record.text("team"), LONGEST_NAME)
    return RosterPlayer(name, email, faction or None, None if fold(team).strip("-–—?. ") in _NO_TEAM else team)


def _address(text: str) -> str | None:
    """The address in `ana@example.org`, `mailto:ana@example.org` or `Ana <ana@example.org>`."""
    text = text.rpartition("<")[2].strip("> .,;").removeprefix("mailto:")
    return text if _ADDRESS.fullmatch(text) else None


def _namesakes(players: Sequence[RosterPlayer]) -> list[str]:
    times = Counter(fold(player.name) for player in players)
    names = {fold(player.name): player.name for player in players if times[fold(player.name)] > 1}
    return [_("More than one player is called %(name)s.") % {"name": name} for name in names.values()]


def _plain_list(sheets: Sequence[Sheet]) -> ImportedTable:
    """A list with no header: names alone, or name, address and faction. Any other columns would be a guess."""
    sheet = max(sheets, key=lambda sheet: sum(sum(map(bool, row.cells)) > 1 for row in sheet.rows))
    sheet.check_quotes()
    records = tuple(map(_plain_record, sheet.rows))
    if not records or ("faction" in records[0].values and "email" not in records[0].values):
        raise no_header([NAME])
    warning = _("There is no header row, so each row was read as a name, with an address and a faction if it has them.")
    return ImportedTable(records, {}, warnings=(warning,))


def _plain_record(row: Row) -> ImportedRow:
    values, texts = {}, []
    for text in row.texts:
        if "@" in text and (found := _ADDRESS.search(text, endpos=4 * LONGEST_NAME)):
            values["email"] = found[0]
            texts += [text[: found.start()].rstrip(" <(-–:"), text[found.end() :].lstrip(" >)-–:")]
        else:
            texts.append(text)
    texts = [unbulleted(text) for text in texts if text.strip("0123456789/:.-+ ")]  # not dates or row numbers
    return ImportedRow(row.number, values | dict(zip(("name", "faction"), texts, strict=False)))
