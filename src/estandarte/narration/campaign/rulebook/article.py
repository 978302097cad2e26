"""One rule in words."""

from typing import NamedTuple

from estandarte.campaign.citations import Rule
from estandarte.narration.campaign.heroes.rulebook import Table


class Article(NamedTuple):
    rule: Rule
    title: str
    text: str
    table: Table | None = None
