"""The map's signs for a league's terrains, constructions and banners, under the names that it gives them."""

from functools import lru_cache, partial

from django.utils.translation import get_language

from estandarte.campaign.kinds import Kind
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.legend import Sign, legend
from estandarte.cartography.looks import Look, sign_key
from estandarte.cartography.looks import looks_of as named_looks
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.terms import capitalised


def looks_of(rules: Ruleset) -> tuple[Look, ...]:
    return named_looks(rules, partial(_typed_name, rules))


def signs_of(rules: Ruleset) -> dict[str, Sign]:
    """By key."""
    return _signs(looks_of(rules), get_language())


def sign_of(kind: Kind, rules: Ruleset) -> Sign:
    return signs_of(rules)[sign_key(kind)]


def _typed_name(rules: Ruleset, kind: Kind) -> str:
    name = name_of(kind, rules)
    return capitalised(name.text) if name.typed else ""


@lru_cache(maxsize=64)
def _signs(looks: tuple[Look, ...], _language: str) -> dict[str, Sign]:
    return {sign.key: sign for sign in legend(looks=looks)}
