"""A message about squares, reworded for a board of hexagons, regions or territories.

Each such board has a variant of each language, compiled from the one catalogue. Only messages are reworded, before
anything is filled into them, so what people typed is never touched. Spanish words next to "casilla" follow it into
the masculine by themselves. One further off gives both forms in the catalogue: "entra en [ella|él]".
"""

import re

SQUARES, HEXAGONS, REGIONS, TERRITORIES = "squares", "hexagons", "regions", "territories"
VARIANTS = HEXAGONS, REGIONS, TERRITORIES
_MASCULINE = HEXAGONS, TERRITORIES
KEPT_CONTEXT = "a map's shape"  # for a message that means squares on any board

_NOUNS = {
    HEXAGONS: {"square": "hexagon", "squares": "hexagons", "casilla": "hexágono", "casillas": "hexágonos"},
    REGIONS: {"square": "region", "squares": "regions", "casilla": "región", "casillas": "regiones"},
    TERRITORIES: {"square": "territory", "squares": "territories", "casilla": "territorio", "casillas": "territorios"},
}
# A list's own labels say "region", which in a list of territories is one more word for a square.
_REGION_LABEL = re.compile(r"(%\(\w+\)s )?(?P<noun>regi[oó]n(?:e?s)?)( %\(\w+\)s)?", re.IGNORECASE)
_AS_SQUARE = {"region": "square", "regions": "squares", "región": "casilla", "regiones": "casillas"}
_BOTH_GENDERS = re.compile(r"\[([\w ]+)\|([\w ]*)\]")
_NOUN = re.compile(r"(?<!%\()\b(?:square|casilla)s?\b", re.IGNORECASE)

# "Hexágono" and "territorio" are masculine. These are the words that agree with one, when they stand next to it.
_DETERMINERS = {"la": "el", "las": "los", "una": "un", "unas": "unos", "ninguna": "ningún", "alguna": "algún"}
_DETERMINERS |= {"esa": "ese", "esas": "esos", "esta": "este", "estas": "estos", "primera": "primer"}
_CONTRACTIONS = {"a la": "al", "de la": "del"}
_BEFORE = "toda|otra|nueva|misma|última|sola|poca|mucha|cuánta|tanta|demasiada|propia"
_AFTER = "[a-zá-ú]+[ai]da|vacía|propia|ajena|necesaria|vecina|cercana|próxima|contigua|enemiga|nueva"
_LEADING = "|".join([*_CONTRACTIONS, *_DETERMINERS, f"(?:{_BEFORE})s?"])
_NOUN_PHRASE = re.compile(
    rf"\b(?P<before>(?:(?:{_LEADING}) )*)"
    r"(?P<noun>(?:(?:más|ocho|%\(\w+\)[sd]) )?casillas?\b|(?<=la )%\(square\)s)"  # "la 130" leaves the noun out
    rf"(?P<after>(?:(?: libres?)?(?: más)? (?!cada\b|queda\b)(?:{_AFTER})s?\b)*)",
    re.IGNORECASE,
)
_WORD = re.compile(rf"\b(?:{'|'.join(_CONTRACTIONS)}|\w+)\b", re.IGNORECASE)


def is_about_any_board(english: str, context: str | None) -> bool:
    """A message that also speaks of hexagons is telling the shapes apart."""
    return context != KEPT_CONTEXT and "hexagon" not in english.lower()


def reword(text: str, board: str) -> str:
    text = _BOTH_GENDERS.sub(r"\2" if board in _MASCULINE else r"\1", text)
    if board == SQUARES:
        return text
    if board == TERRITORIES and (label := _REGION_LABEL.fullmatch(text)):
        text = text.replace(label["noun"], _cased_like(label["noun"], _AS_SQUARE[label["noun"].lower()]))
    if board in _MASCULINE and ("asilla" in text or "la %(square)s" in text):
        text = _NOUN_PHRASE.sub(_in_the_masculine, text)
    return _NOUN.sub(lambda noun: _cased_like(noun[0], _NOUNS[board][noun[0].lower()]), text)


def _in_the_masculine(phrase: re.Match[str]) -> str:
    return _WORD.sub(_masculine, phrase["before"]) + phrase["noun"] + _WORD.sub(_masculine, phrase["after"])


def _masculine(found: re.Match[str]) -> str:
    word = found[0].lower()
    return _cased_like(found[0], (_CONTRACTIONS | _DETERMINERS).get(word) or re.sub("a(s?)$", r"o\1", word))


def _cased_like(model: str, word: str) -> str:
    return word.capitalize() if model[0].isupper() else word
