from estandarte.campaign.alliances import SeekAlliance
from tests.access.world import DIRECTOR, OWNER
from tests.forms.case import Case, Unversioned, league_page, site_page

ORDERS = league_page("orders", banner="g1.1")
REALM = league_page("general", "g1")


def resolve(world):
    world.club.reach_deadline()


def marta_orders(text):
    return lambda world: world.club.order(world.club.cast.marta, text)


def pau_seeks_alliance(wanted):
    return lambda world: world.club.submit(SeekAlliance("g4", "g1", wanted))


CASES = [
    Case(
        "league:orders", OWNER, ORDERS, {"order": "move 23"}, {"order": "hold"}, having="order=hold", now="Move to 23"
    ),
    Case("league:orders", OWNER, ORDERS, resolve, {"tap": "23"}, having="tap", stores=False),
    Case("league:orders", OWNER, ORDERS, resolve, {"route": "23 13"}, "route", nth=-1, typed="23 13", stores=False),
    Case(
        "league:cancel_order", OWNER, ORDERS, marta_orders("hold"), now="Hold position", after=marta_orders("move 23")
    ),
    Case(
        "league:proxy_order",
        DIRECTOR,
        league_page("proxy_order"),
        Unversioned("a version would tell the director whether the banner has an order"),
        {"banner": "g1.1", "action": "move", "route": "23 13"},
        typed="23 13",
    ),
    Case("league:raise_banner", OWNER, REALM, {"kind": "artillery"}, {"kind": "scout"}, now="Raise none"),
    Case("league:alliance", OWNER, REALM, Unversioned("it only adds an offer"), {"other": "g3"}, having="wanted=yes"),
    Case(
        "league:alliance",
        OWNER,
        REALM,
        pau_seeks_alliance(False),
        {"wanted": "yes"},
        having="other=g4",
        now="No allies.",
        after=pau_seeks_alliance(True),
    ),
    Case(
        "league:rename",
        OWNER,
        REALM,
        {"faction": "Los Otros"},
        {"name": "Marta la Roja"},
        typed="Marta la Roja",
        now="Los Otros",
    ),
    Case("api_tokens", OWNER, site_page("api_tokens"), Unversioned("it only adds"), {"name": "mi bot"}, typed="mi bot"),
    Case("revoke_api_token", OWNER, site_page("api_tokens"), Unversioned("a token never changes")),
]
