"""One rule in words."""

from typing import NamedTuple

from estandarte.campaign.citations import Rule
from estandarte.narration.campaign.heroes.rulebook import RulebookTable


class Article(NamedTuple):
    rule: Rule
    title: str
    text: str
    table: RulebookTable | None = None
