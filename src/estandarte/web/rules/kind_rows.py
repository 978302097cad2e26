"""Terrains, constructions and banners as the rules page and the editor list them."""

from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from estandarte.campaign.kinds import Kind
from estandarte.campaign.ruleset import KindRules, Ruleset
from estandarte.cartography.looks import sign_key
from estandarte.narration.campaign.kind_labels import describe_kind
from estandarte.narration.campaign.kind_names import KindName, name_of
from estandarte.web.league.signs import signs_of


class KindRow(NamedTuple):
    kind: Kind
    name: KindName
    sign: SafeString
    figures: KindRules
    description: str


def kind_rows(rules: Ruleset, table: str) -> list[KindRow]:
    signs = signs_of(rules)
    return [
        KindRow(kind, name_of(kind, rules), mark_safe(signs[sign_key(kind)].svg), row, describe_kind(kind, rules))
        for kind, row in getattr(rules, table).items()
    ]
