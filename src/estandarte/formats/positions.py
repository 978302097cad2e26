"""Each general's position in a league that is half played, as a sheet with a row for each."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from msgspec import Struct

from estandarte.campaign.board import MAX_GENERALS, MAX_SQUARES
from estandarte.campaign.founding import Founder
from estandarte.campaign.kinds import Kind
from estandarte.campaign.ruleset import USUAL_RULES, BannerKind, ConstructionKind, KindRules, Ruleset
from estandarte.campaign.state import Milestone, Site
from estandarte.formats import rosters
from estandarte.formats.errors import BadInput
from estandarte.formats.spreadsheets import Value
from estandarte.formats.tables import Column, ImportedRow, read_table
from estandarte.formats.text import excerpt, fold
from estandarte.i18n import _

LARGEST_FIGURE = 100_000
MOST_LISTED = 4 * MAX_SQUARES  # ranges let a short text name a great many
_LONGEST_ENTRY = len("40000, ")

# The first header is the Spanish one that we write, and the second the English.
COLUMNS = (
    Column("name", (*rosters.NAME.headers, "General"), required=True),
    Column("home", ("Capital", "Home", "Home city", "Ciudad inicial", "Casilla inicial"), required=True),
    Column("squares", ("Casillas", "Squares", "Territorio", "Territory", "Land")),
    Column("main", ("Estandarte principal", "Main banner", "Principal", "Main")),
    Column("secondary", ("Estandartes secundarios", "Secondary banners", "Secundarios", "Secundario", "Secondary")),
    Column("scout", ("Estandartes de exploración", "Scout banners", "Exploración", "Scouts", "Scout")),
    Column("artillery", ("Trenes de artillería", "Artillery trains", "Artillería", "Artillery")),
    Column("city", ("Ciudades", "Cities")),
    Column("fortress", ("Fortalezas", "Fortresses")),
    Column("pass", ("Pasos fortificados", "Fortified passes", "Pasos", "Passes")),
    Column("dock", ("Embarcaderos", "Docks", "Muelles", "Puertos")),
    Column("captured", ("Capturadas", "Captured")),
    Column("sites", ("Obras", "Sites", "En construcción", "Under construction")),
    Column("resources", ("Recursos", "Resources", "Tesoro", "Treasury", "Oro", "Gold")),
    Column("victories", ("Victorias", "Victories", "Wins")),
    Column("mains_defeated", ("Principales derrotados", "Mains defeated", "Main banners defeated")),
    Column("narrative", ("Puntos narrativos", "Narrative points", "Narrativos", "Narrative")),
    Column("milestones", ("Hitos", "Milestones")),
    Column("allies", ("Alianzas", "Allies", "Aliados", "Alliances")),
    Column("home_lost", ("Capital perdida", "Home lost")),
    Column("inactive", ("Inactividad", "Inactive", "Inactivo", "Inactiva")),
)
FIGURES = ("resources", "victories", "mains_defeated", "narrative")

_KINDS = {
    ConstructionKind.PASS: ("paso", "pass"),
    ConstructionKind.FORTRESS: ("fortaleza", "fortress"),
    ConstructionKind.CITY: ("ciudad", "city"),
    ConstructionKind.DOCK: ("embarcadero", "dock", "muelle", "puerto"),
}
_MILESTONES = {
    Milestone.CITY: ("ciudad", "city"),
    Milestone.ASSAULT: ("asalto", "assault"),
    Milestone.QUEST: ("empresa", "quest"),
    Milestone.FORGE: ("forja", "forge"),
}
_ANSWERS = {True: ("sí", "yes", "x", "1", "true", "verdadero", "s", "y"), False: ("no", "0", "false", "falso", "n")}
_NOTHING = {"", "-", "–", "—", "0", "no", "none", "ninguno", "ninguna", "n/a"}
_SITE = re.compile(r"[\s,;]*([0-9]{1,5})[\s:(]+([^\s:(].*?)(?:[\s:(]+([0-9]{1,4})(?: ?/ ?[0-9]+)?)?[\s),;]*")


def list_key(kind: Kind) -> str:
    """The name of the list of squares that have it. A club's id might be any other list's or column's."""
    return kind.value if kind.is_built_in else f"{'banner' if isinstance(kind, BannerKind) else 'construction'}-{kind}"


def square_lists(rules: Ruleset) -> list[str]:
    return ["squares", *map(list_key, rules.banners), *map(list_key, rules.constructions), "captured"]


def _typed_names(row: KindRules, *, plurals: bool) -> tuple[str, ...]:
    """The Spanish one and then the English, if the row has either."""
    names = (words for words in ((row.plural, row.name) if plurals else (row.name,)) if words.es or words.en)
    return tuple(name for words in names for name in (words.es or words.en, words.en or words.es))


def _columns(rules: Ruleset) -> list[Column]:
    """With the names that a club gave to built-in kinds, and a column for each kind of its own."""
    columns = {column.key: column for column in COLUMNS}
    for kind, row in (*rules.banners.items(), *rules.constructions.items()):
        key = list_key(kind)
        taken = {fold(header) for column in columns.values() if column.key != key for header in column.headers}
        names = _typed_names(row, plurals=True) + (() if kind.is_built_in else (kind.value,) * 2)
        free = tuple(name for name in names if fold(name) not in taken)
        columns[key] = Column(key, (*free, *(columns[key].headers if kind.is_built_in else (key, key))))
    return list(columns.values())


def _site_words(rules: Ruleset) -> dict[ConstructionKind, tuple[str, ...]]:
    """A club's own kinds are written by id, which no punctuation in a name can upset, and read by name too."""
    return {
        kind: (*_KINDS.get(kind, (kind.value,) * 2), *_typed_names(row, plurals=False))
        for kind, row in rules.constructions.items()
    }


def read_squares(text: str) -> tuple[int, ...]:
    """Reads `12 13, 20-25 y 31`."""
    _check_listed(len(text) // _LONGEST_ENTRY)
    text = fold(text)
    squares: list[int] = []
    if text in _NOTHING:
        return ()
    for part in re.split(r"[\s,;]+", re.sub(r" ?[-–—−] ?", "-", re.sub(r"\b(?:y|and)\b|[.,]0+$|\.$", " ", text))):
        if not part:
            continue
        found = re.fullmatch(r"([1-9][0-9]{0,4})(?:-([1-9][0-9]{0,4}))?", part)
        if not found or int(found[2] or found[1]) < int(found[1]):
            message = _(
                "“%(value)s” is not a square or a range such as 20-25. Put spaces between squares: "
                "a spreadsheet may take other signs for a decimal or a date."
            )
            raise BadInput(message % {"value": excerpt(part)})
        squares += range(int(found[1]), int(found[2] or found[1]) + 1)
        _check_listed(len(squares))
    return tuple(dict.fromkeys(squares))


def _check_listed(count: int) -> None:
    if count > MOST_LISTED:
        raise BadInput(_("That lists far more squares than the limit of %(limit)d for a map.") % {"limit": MAX_SQUARES})


def write_squares(squares: Iterable[int]) -> str:
    """With spaces and long dashes, which no spreadsheet takes for a number or a date."""
    runs = [[square for _at, square in run] for _key, run in groupby(enumerate(squares), lambda at: at[1] - at[0])]
    return " ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else " ".join(map(str, run)) for run in runs)


def founder_of(key: str, home: int, lists: Mapping[str, tuple[int, ...]], rules: Ruleset, **rest: Any) -> Founder:
    """`lists` has the squares for each of `square_lists`."""
    banners = () if rules.has_challenges else _banners_of(home, lists, rules, bool(rest.get("home_lost")))
    constructions: dict[int, ConstructionKind] = {}
    for kind in rules.constructions:
        for square in lists[list_key(kind)]:
            if constructions.setdefault(square, kind) != kind:
                raise BadInput(_("Square %(square)s would hold two constructions.") % {"square": square})
    return Founder(
        key,
        home,
        squares=lists["squares"],
        banners=banners,
        constructions=constructions,
        captured=lists["captured"],
        **rest,
    )


def _banners_of(
    home: int, lists: Mapping[str, tuple[int, ...]], rules: Ruleset, home_lost: bool
) -> tuple[tuple[BannerKind, int], ...]:
    main = list_key(rules.main_banner)
    if len(lists[main]) > 1:
        raise BadInput(_("A general has exactly one main banner."))
    if home_lost and not lists[main]:
        raise BadInput(_("Say where the main banner is, since the home city is lost."))
    placed = {**lists, main: lists[main] or (home,)}
    kinds = (rules.main_banner, *rules.extra_banner_kinds)
    return tuple((kind, square) for kind in kinds for square in placed[list_key(kind)])


def lists_of(founder: Founder, rules: Ruleset) -> dict[str, str]:
    """The reverse of `founder_of`, as text."""
    pieces = [*founder.banners, *((kind, square) for square, kind in sorted(founder.constructions.items()))]
    lists = {key: [square for kind, square in pieces if list_key(kind) == key] for key in square_lists(rules)}
    lists |= {"squares": sorted(founder.squares), "captured": sorted(founder.captured)}
    return {str(key): write_squares(squares) for key, squares in lists.items()}


class Positions(Struct, frozen=True):
    founders: tuple[Founder, ...]  # ids and allies are names as written
    headers: tuple[str, ...]  # those that were understood
    ignored: tuple[str, ...]
    warnings: tuple[str, ...]


def read_positions(content: bytes | str, rules: Ruleset = USUAL_RULES) -> Positions:
    table, founders, listed = read_table(content, _columns(rules)), dict[str, Founder](), 0
    if len(table.records) > MAX_GENERALS:
        raise BadInput(_("The sheet is over the limit of %(limit)d players.") % {"limit": MAX_GENERALS})
    for record in table.records:
        founder = _founder(record, table.headers, rules)
        if founders.setdefault(fold(founder.id), founder) is not founder:
            raise record.fault(_("%(general)s is named twice.") % {"general": excerpt(founder.id)})
        _check_listed(listed := listed + sum(map(len, (founder.squares, founder.banners, founder.constructions))))
    if not founders:
        raise BadInput(_("There are no names under the header."))
    return Positions(tuple(founders.values()), tuple(table.headers.values()), table.ignored, table.warnings)


def _founder(record: ImportedRow, headers: Mapping[str, str], rules: Ruleset) -> Founder:
    def cell(key: str, read: Any) -> Any:
        try:
            return read(record.text(key))
        except BadInput as fault:
            raise record.fault(f"{headers[key]}: {fault}") from None

    if not record.text("name"):
        raise record.fault(_("the name is missing."))
    figures = {key: record.whole_number(key) for key in FIGURES if record.text(key) not in _NOTHING - {"0"}}
    for key, figure in figures.items():
        if not 0 <= (figure or 0) <= LARGEST_FIGURE:
            raise record.fault(f"{headers[key]}: " + _("it must be from 0 to %(limit)d.") % {"limit": LARGEST_FIGURE})
    home, lists = cell("home", _one_square), {key: cell(key, read_squares) for key in square_lists(rules)}
    rest = {
        "sites": cell("sites", lambda text: _sites(text, rules)),
        "milestones": cell("milestones", _milestones),
        "allies": _names(record.text("allies")),
        "home_lost": cell("home_lost", lambda text: bool(text.strip("-–—")) and _meaning(text, _ANSWERS)),
        "active": not cell("inactive", lambda text: bool(text.strip("-–—")) and _meaning(text, _ANSWERS)),
    }
    try:
        return founder_of(record.text("name"), home, lists, rules, **figures, **rest)
    except BadInput as fault:
        raise record.fault(str(fault)) from None


def _one_square(text: str) -> int:
    if len(squares := read_squares(text)) != 1:
        raise BadInput(_("give the number of one square."))
    return squares[0]


def _names(text: str) -> tuple[str, ...]:
    """A semicolon or a bar parts the names if there is one, since a name may have a comma."""
    parts = re.split(r"[;|]" if re.search(r"[;|]", text) else ",", text)
    return tuple(part.strip() for part in parts if fold(part) not in _NOTHING)


def _meaning(text: str, words: Mapping[Any, tuple[str, ...]]) -> Any:
    for meaning, names in words.items():
        if fold(text) in map(fold, names):
            return meaning
    known = ", ".join(" / ".join(names[:2]) if meaning is not False else names[0] for meaning, names in words.items())
    raise BadInput(_("“%(value)s” is not one of: %(known)s.") % {"value": excerpt(text), "known": known})


def _milestones(text: str) -> tuple[Milestone, ...]:
    words = [word for word in re.split(r"[\s,;]+", fold(text)) if word not in {*_NOTHING, "y", "and"}]
    return tuple(sorted({_meaning(word, _MILESTONES) for word in words}))


def _sites(text: str, rules: Ruleset) -> dict[int, Site]:
    sites = {}
    for part in re.split(r"[,;]", fold(text)):
        if part.strip() in _NOTHING:
            continue
        if len(part) > 80 or not (found := _SITE.fullmatch(part)):
            message = _("write each site as its square, its kind and the rounds done, such as “45 fortress 1”.")
            raise BadInput(message)
        kind = _meaning(re.sub("paso fortificado|fortified pass", "pass", found[2]), _site_words(rules))
        sites[int(found[1])] = Site(kind, int(found[3] or 0))
    return sites


def unused_columns(rules: Ruleset) -> set[str]:
    """Those of what the league has switched off."""
    used = {
        "resources": rules.has_resources,
        "sites": rules.has_resources,
        "captured": rules.has_resources,
        "allies": rules.has_alliances,
        "narrative": rules.has_narrative,
        **dict.fromkeys(("mains_defeated", *map(list_key, rules.banners)), not rules.has_challenges),
    }
    return {key for key, is_used in used.items() if not is_used}


def position_rows(founders: Iterable[Founder], spanish: bool, rules: Ruleset) -> list[list[Value]]:
    """A sheet that `read_positions` reads back. Ids and allies are names, and a home of 0 is left blank."""
    word, yes = int(not spanish), _ANSWERS[True][not spanish]
    columns = [column for column in _columns(rules) if column.key not in unused_columns(rules)]
    site_words = _site_words(rules)
    rows: list[list[Value]] = [[column.headers[word] for column in columns]]
    for founder in founders:
        sites = (f"{at} {site_words[site.kind][word]} {site.progress}" for at, site in sorted(founder.sites.items()))
        cells: dict[str, Value] = {
            "name": founder.id,
            "home": founder.home or None,
            **lists_of(founder, rules),
            "sites": "; ".join(sites),
            **{key: getattr(founder, key) for key in FIGURES},
            "milestones": " ".join(_MILESTONES[milestone][word] for milestone in founder.milestones),
            "allies": "; ".join(founder.allies) + (";" if any("," in ally for ally in founder.allies) else ""),
            "home_lost": yes if founder.home_lost else "",
            "inactive": "" if founder.active else yes,
        }
        rows.append([cells[column.key] for column in columns])
    return rows
