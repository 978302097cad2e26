"""A message about squares, reworded for a board of hexagons or of regions.

Each such board has a variant of each language, compiled from the one catalogue. Only messages are reworded, before
anything is filled into them, so what people typed is never touched. Spanish words next to "casilla" follow it into
the masculine by themselves. One further off gives both forms in the catalogue: "entra en [ella|él]".
"""

import re

SQUARES, HEXAGONS, REGIONS = "squares", "hexagons", "regions"
VARIANTS = HEXAGONS, REGIONS
KEPT_CONTEXT = "a map's shape"  # for a message that means squares on any board

_NOUNS = {
    HEXAGONS: {"square": "hexagon", "squares": "hexagons", "casilla": "hexágono", "casillas": "hexágonos"},
    REGIONS: {"square": "region", "squares": "regions", "casilla": "región", "casillas": "regiones"},
}
_BOTH_GENDERS = re.compile(r"\[([\w ]+)\|([\w ]*)\]")
_NOUN = re.compile(r"(?<!%\()\b(?:square|casilla)s?\b", re.IGNORECASE)

# "Hexágono" is masculine. These are the words that agree with it, when they stand next to it.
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
    text = _BOTH_GENDERS.sub(r"\2" if board == HEXAGONS else r"\1", text)
    if board == SQUARES:
        return text
    if board == HEXAGONS and ("asilla" in text or "la %(square)s" in text):
        text = _NOUN_PHRASE.sub(_in_the_masculine, text)
    return _NOUN.sub(lambda noun: _cased_like(noun[0], _NOUNS[board][noun[0].lower()]), text)


def _in_the_masculine(phrase: re.Match[str]) -> str:
    return _WORD.sub(_masculine, phrase["before"]) + phrase["noun"] + _WORD.sub(_masculine, phrase["after"])


def _masculine(found: re.Match[str]) -> str:
    word = found[0].lower()
    return _cased_like(found[0], (_CONTRACTIONS | _DETERMINERS).get(word) or re.sub("a(s?)$", r"o\1", word))


def _cased_like(model: str, word: str) -> str:
    return word.capitalize() if model[0].isupper() else word
