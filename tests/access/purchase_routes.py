"""Who may buy extra points and give resources."""

from msgspec.structs import replace

from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.amendments import AmendRules
from tests.access.rows import OWNERS, PLAYERS, post, put
from tests.teams import close_round


def things_on_sale(world):
    """From round 2, in which Marta and Pau are Lucía's allies."""
    club = world.club
    club.submit(AmendRules(2, replace(club.state.rules, extra_points=100, lot_cost=1, gift_limit=5)))
    for general in ("g1", "g4"):
        club.submit(SeekAlliance(general, "g3", True))
        club.submit(SeekAlliance("g3", general, True))
    close_round(club)


def a_battle_to_buy_for(world):
    things_on_sale(world)
    world.club.order(world.cast.marta, "charge 23 24 25")
    world.club.reach_deadline()


GIFT = {"to": "g3", "amount": 1}
ROWS = [
    post("league:buy_points", OWNERS, 2, 1, data={"lots": 1}, after=a_battle_to_buy_for),
    put("api:extra_points", OWNERS, 2, 1, data={"lots": 1}, after=a_battle_to_buy_for),
    post("league:give", PLAYERS, data=GIFT, after=things_on_sale),
    post("api:give", PLAYERS, data=GIFT, after=things_on_sale),
]
