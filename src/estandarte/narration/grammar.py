"""Articles and plurals for a noun that somebody typed, and a guess at its gender in Spanish."""

import re

from estandarte.campaign.kinds import Gender

# Common words that their endings would mislead about.
_MASCULINE = """bastion camion clima cometa dia enigma guion mapa planeta plasma prisma sistema avion
    aluvion escuadron ataud alud talud"""
_FEMININE = """base calle capital carcel catedral central clase corte cruz fuente grey hueste ley luz mano
    mole moto nave nieve noche nube pared piramide red sal sede torre tribu cohorte falange esfinge
    raiz urbe hoz flor miel labor llave fe peste sangre muerte gente mente pendiente corriente vertiente"""
_ENDS_IN_S = "atlas gas oasis pais mes dios cactus virus campus chasis rompeolas portaaviones rascacielos cortafuegos"
# Feminine, but with "el" and "un", because they open on a stressed a.
_STRESSED_A = "agua ala alba alma ancla arca arma arpa asta aula aura ave hacha hada haya"
_ARTICLES = {
    Gender.MASCULINE: ("el", "un"),
    Gender.FEMININE: ("la", "una"),
    Gender.MASCULINE_PLURAL: ("los", "unos"),
    Gender.FEMININE_PLURAL: ("las", "unas"),
}
_JOINERS = re.compile(r"\s(?:de|del|con|sin|en|a|al|para|por|of|for|with)\s", re.IGNORECASE)
_PLAIN = str.maketrans("áéíóú", "aeiou")
_BEFORE_THE_NOUN = "gran alto alta viejo vieja antiguo antigua nuevo nueva pequeno pequena"


def _bare(word: str) -> str:
    return word.lower().translate(_PLAIN).replace("ñ", "n")


def guess_gender(name: str) -> Gender:
    """By its first noun: "torre de asedio" is feminine, and "campos helados" a masculine plural."""
    words = [_bare(word) for word in re.findall(r"[^\W\d_]+", name)] or [""]
    noun = next((word for word in words if word not in _BEFORE_THE_NOUN.split()), words[0])
    if noun.endswith("polis"):
        return Gender.FEMININE
    if not noun.endswith(("as", "es", "os")) or noun in _ENDS_IN_S.split():
        return Gender.FEMININE if _is_feminine(noun) and not noun.endswith("s") else Gender.MASCULINE
    singulars = (noun[:-1], noun[:-2]) if noun.endswith("es") else (noun[:-1],)
    is_feminine = _is_feminine(singulars[0]) or (_is_feminine(singulars[-1]) and not singulars[-1].endswith("a"))
    return Gender.FEMININE_PLURAL if is_feminine else Gender.MASCULINE_PLURAL


def _is_feminine(noun: str) -> bool:
    if noun in _MASCULINE.split():
        return False
    return noun in _FEMININE.split() or noun.endswith(("a", "ion", "dad", "tad", "tud", "umbre", "cie", "triz"))


def spanish_article(name: str, gender: Gender, *, definite: bool) -> str:
    if gender is Gender.FEMININE and _has_stressed_a(name):
        gender = Gender.MASCULINE
    return _ARTICLES[gender][not definite]


def without_article(name: str) -> tuple[str, Gender | None]:
    """The name less any Spanish article that was typed before it, and the gender that the article showed."""
    first, _space, rest = name.partition(" ")
    gender = next((gender for gender, articles in _ARTICLES.items() if first.lower() in articles), None)
    if not (gender and rest):
        return name, None
    return rest, None if _has_stressed_a(rest) else gender


def _has_stressed_a(name: str) -> bool:
    first = name.lower().partition(" ")[0]
    return first.startswith(("á", "há")) or first in _STRESSED_A.split()


def is_english_plural(name: str) -> bool:
    return bool(re.search("[^sui]s$", _split(name)[0].lower()))


def english_article(name: str) -> str:
    if is_english_plural(name):
        return "some"
    return "an" if re.match("(?!uni|eu|one)[aeiou]|hono|hour", name, re.IGNORECASE) else "a"


def spanish_plural(name: str) -> str:
    """The noun and its adjectives change, and what follows a preposition does not: "torres altas de asedio"."""
    head, rest = _split(name)
    return re.sub(r"[^\W\d_]{3,}", lambda word: _spanish_plural(word[0]), head) + rest


def _spanish_plural(word: str) -> str:
    if word.lower() == "gran":
        return word + "des"
    if re.search("[áéíóú][ns]$", word):  # bastión, bastiones
        return word[:-2] + word[-2].translate(_PLAIN) + word[-1] + "es"
    if word.endswith(("s", "x")):
        return word
    if word.endswith("z"):
        return word[:-1] + "ces"
    return word + ("es" if word.endswith(tuple("lrndjyíú")) else "s")


def english_plural(name: str) -> str:
    head, rest = _split(name)
    if is_english_plural(name):
        return name
    if re.search("[^aeiou]y$", head):
        return f"{head[:-1]}ies{rest}"
    return head + ("es" if head.endswith(("s", "x", "z", "ch", "sh")) else "s") + rest


def _split(name: str) -> tuple[str, str]:
    joiner = _JOINERS.search(name)
    return (name[: joiner.start()], name[joiner.start() :]) if joiner else (name, "")
