from tests.access.purchase_routes import a_battle_to_buy_for, things_on_sale
from tests.access.world import OWNER
from tests.forms.case import Case, Unversioned, league_page

CASES = [
    Case(
        "league:buy_points",
        OWNER,
        league_page("battle", 2, 1),
        Unversioned("it names the side's total, and never pays more than the page showed"),
        {"lots": "2"},
        after=a_battle_to_buy_for,
    ),
    Case("league:give", OWNER, league_page("general", "g1"), {"amount": "1"}, {"amount": "2"}, after=things_on_sale),
]
