"""Small positions. Every map is 10 wide, so the second row is squares 11-20, the third 21-30, and so on."""

from estandarte.campaign.board import Board
from estandarte.campaign.engine import Campaign
from estandarte.campaign.founding import Opening, Start
from estandarte.campaign.orders import parse_order
from estandarte.campaign.ruleset import BannerKind, Ruleset

FIELD = ("." * 10,) * 5
MAIN, SCOUT = BannerKind.MAIN, BannerKind.SCOUT


def started(*founders, rows=FIELD, at=None, **rules):
    campaign = Campaign(Opening(Board(rows), Ruleset(**rules)))
    campaign.submit(Start(founders, at))
    return campaign


def parsed(orders):
    return {banner: parse_order(text) for banner, text in orders.items()}
