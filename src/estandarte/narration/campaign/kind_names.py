"""What a league calls its terrains, constructions and banners, with the articles that agree."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from estandarte.campaign.board import Terrain
from estandarte.campaign.kinds import Gender, Kind
from estandarte.campaign.ruleset import KIND_TABLES, BannerKind, ConstructionKind, KindRules, Ruleset
from estandarte.i18n import _, pgettext
from estandarte.narration import grammar


def reads_spanish() -> bool:
    # Translators: the code of your language.
    return pgettext("language of a ruleset's rows", "en") == "es"


class KindName(NamedTuple):
    """In the reader's language, or in the other if the club gave only that."""

    text: str
    plural: str
    gender: Gender
    typed: bool  # by the club

    @property
    def is_plural(self) -> bool:
        if reads_spanish():
            return self.gender in (Gender.MASCULINE_PLURAL, Gender.FEMININE_PLURAL)
        return grammar.is_english_plural(self.text)

    @property
    def indefinite(self) -> str:
        """Such as "a mine" or "una mina"."""
        if reads_spanish():
            return f"{grammar.spanish_article(self.text, self.gender, definite=False)} {self.text}"
        return f"{grammar.english_article(self.text)} {self.text}"

    @property
    def article(self) -> str:
        """The definite one."""
        return grammar.spanish_article(self.text, self.gender, definite=True) if reads_spanish() else "the"

    @property
    def definite(self) -> str:
        return f"{self.article} {self.text}"


def row_of(kind: Kind, rules: Ruleset) -> KindRules:
    """A row that has left the rules, which a history may still name, has only its id."""
    table = next(table for table, family in KIND_TABLES.items() if isinstance(kind, family))
    return getattr(rules, table).get(kind) or KindRules()


def name_of(kind: Kind, rules: Ruleset) -> KindName:
    row, spanish = row_of(kind, rules), reads_spanish()
    names = [(row.name.es, row.plural.es, True), (row.name.en, row.plural.en, False)]
    text, plural, is_spanish = next(
        (name for name in names[:: 1 if spanish else -1] if name[0].strip()), names[not spanish]
    )
    typed = bool(text.strip()) or not kind.is_built_in
    if not typed:
        usual = _built_in(kind, spanish)
        return usual._replace(plural=plural) if plural else usual
    text = text.strip() or kind.replace("_", " ")
    gender = row.gender or grammar.guess_gender(text)
    if not plural:
        plural = grammar.spanish_plural(text) if is_spanish else grammar.english_plural(text)
    return KindName(text, plural, gender, typed)


def any_of(kinds: Iterable[Kind], rules: Ruleset) -> str:
    """Such as "a city or a fortress"."""
    *others, last = [name_of(kind, rules).indefinite for kind in kinds] or [_("a construction that allows it")]
    return _("%(others)s or %(last)s") % {"others": ", ".join(others), "last": last} if others else last


@cache
def _built_in(kind: Kind, _in_spanish: bool) -> KindName:
    text, plural = _name_and_plural(kind)
    return KindName(text, plural, grammar.guess_gender(text), typed=False)


def _name_and_plural(kind: Kind) -> tuple[str, str]:
    if isinstance(kind, Terrain):
        return {
            Terrain.PLAIN: (pgettext("terrain", "plain"), pgettext("terrain", "plains")),
            Terrain.HILL: (pgettext("terrain", "hill"), pgettext("terrain", "hills")),
            Terrain.FOREST: (pgettext("terrain", "forest"), pgettext("terrain", "forests")),
            Terrain.MOUNTAIN: (pgettext("terrain", "mountain"), pgettext("terrain", "mountains")),
            Terrain.WATER: (pgettext("terrain", "water"), pgettext("terrain", "water")),
        }[kind]
    if isinstance(kind, BannerKind):
        return {
            BannerKind.MAIN: (_("main banner"), _("Main banners")),
            BannerKind.SECONDARY: (_("secondary banner"), _("Secondary banners")),
            BannerKind.SCOUT: (_("scout banner"), _("Scout banners")),
            BannerKind.ARTILLERY: (_("artillery train"), _("Artillery trains")),
        }[kind]
    return {
        ConstructionKind.PASS: (pgettext("construction", "fortified pass"), _("Fortified passes")),
        ConstructionKind.FORTRESS: (pgettext("construction", "fortress"), _("Fortresses")),
        ConstructionKind.CITY: (pgettext("construction", "city"), _("Cities")),
        ConstructionKind.DOCK: (pgettext("construction", "dock"), _("Docks")),
    }[ConstructionKind.of(kind)]
