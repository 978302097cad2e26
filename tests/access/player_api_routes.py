"""Who may call the API's routes for a player's realm, seat, heroes and battles."""

from datetime import timedelta

from estandarte.web.league.viewer import Actor
from estandarte.web.notices.actions import renew_feed
from tests.access.league_routes import (
    charged_in_the_open,
    claim,
    date_proposed,
    drawn_without_pau,
    invitation,
    near_an_allys_battle,
    saved_order,
)
from tests.access.people_routes import a_comment
from tests.access.rows import (
    MEMBERS,
    OWNER_OR_DIRECTOR,
    OWNERS,
    PLAYERS,
    READERS,
    SIGNED_IN,
    Row,
    delete,
    get,
    post,
    put,
)
from tests.access.team_routes import NORTH, teams_named
from tests.access.world import World

BATTLE, YES = (1, 1), {"wanted": True}
IN_PLAYOFF = {"at": "playoff", "after": drawn_without_pau}
ITEM = {
    "name": "Yelmo del Vado",
    "grade": "artisan",
    "category": "weapon",
    "parts": [{"name": "Sal", "value": 20}, {"name": "Hierro", "value": 25}],
    "bearer": "urraca",
}


def tomorrow(world):
    return {"start": (world.clock.now + timedelta(days=1)).isoformat(), "place": "El club"}


def order_to_withdraw(world):
    return {"version": saved_order(world)["version"]}


def with_calendar_links(world):
    for seat in world.league.seats.all():
        renew_feed(Actor(world.league, seat.user, seat.general))


ROWS = [
    Row("DELETE", "api:withdraw_order", OWNERS, (1, "g1.1"), order_to_withdraw),
    get("api:planning", PLAYERS, *BATTLE, at="battle"),
    post("api:stand", OWNERS, 2, 1, after=charged_in_the_open),
    post("api:flee", OWNERS, 2, 1, after=charged_in_the_open),
    post("api:reinforce", OWNERS, 2, 1, data={"banner": "g1.1", "side": "g2"}, after=near_an_allys_battle),
    put("api:choose_scenario", OWNERS, *BATTLE, data={"scenario": "El vado"}, at="battle"),
    put("api:propose_date", OWNERS, *BATTLE, data=tomorrow, at="battle"),
    post("api:answer_date", OWNERS, *BATTLE, data={"accepts": True}, at="battle", after=date_proposed),
    get("api:tallies", READERS, *BATTLE, at="closed"),
    put("api:file_tally", OWNERS, *BATTLE, data={"fought": ["spears"], "feat": "spears"}, at="reported"),
    post("api:reroll", OWNERS, *BATTLE, data={"fighter": "nuno"}, at="reported"),
    get("api:stories", READERS, *BATTLE, at="closed"),
    put("api:tell_battle", OWNERS, *BATTLE, data={"story": "Llovía."}, at="closed"),
    delete("api:delete_photo", OWNER_OR_DIRECTOR, World.photo),
    get("api:comments", MEMBERS, *BATTLE, at="battle"),
    post("api:comment", MEMBERS, *BATTLE, data={"text": "¿El jueves?"}, at="battle"),
    delete("api:delete_comment", OWNER_OR_DIRECTOR, a_comment, at="battle"),
    get("api:playoff", READERS, **IN_PLAYOFF),
    post("api:report_playoff_game", OWNERS, 1, data={"winner": "g1"}, **IN_PLAYOFF),
    get("api:playoff_stories", READERS, 1, **IN_PLAYOFF),
    put("api:tell_playoff_game", OWNERS, 1, data={"story": "Llovía."}, **IN_PLAYOFF),
    get("api:playoff_comments", MEMBERS, 1, **IN_PLAYOFF),
    post("api:playoff_comment", MEMBERS, 1, data={"text": "¿El sábado?"}, **IN_PLAYOFF),
    get("api:realm", PLAYERS),
    put("api:raise_banner", PLAYERS, data={"kind": "scout"}),
    put("api:seek_alliance", PLAYERS, "g2", data=YES),
    put("api:absence", PLAYERS, 2, data=YES),
    get("api:own_seat", PLAYERS),
    post("api:join", SIGNED_IN - PLAYERS, invitation, data={"name": "Nerea"}),
    post("api:claim_seat", SIGNED_IN - PLAYERS, claim, data={"name": "Nerea"}),
    post("api:renew_calendar_link", PLAYERS),
    delete("api:stop_calendar_link", PLAYERS, after=with_calendar_links),
    delete("api:leave", PLAYERS, at="muster"),
    put("api:rename", PLAYERS, data={"name": "Otro nombre"}),
    put("api:join_team", PLAYERS, data={"team": NORTH}, at="muster", after=teams_named),
    put("api:change_arms", PLAYERS, data={"division": "pale", "colour": "sable", "metal": "or", "charge": "skull"}),
    put("api:change_contact_line", PLAYERS, data={"line": "600 111 222"}),
    get("api:contacts", MEMBERS),
    get("api:hero_tables", READERS),
    get("api:company", READERS, "g1", at="closed"),
    put("api:write_army_list", OWNERS, "g1.1", data={"entries": [{"name": "Urraca", "role": "commander"}]}),
    post(
        "api:choose_reward",
        OWNERS,
        data={"fighter": "spears", "choice": "activate", "achievement": "spearhead"},
        at="closed",
    ),
    put("api:choose_quest", PLAYERS, data={"quest": "blood"}),
    post("api:forge_item", OWNERS, data=ITEM),
]
