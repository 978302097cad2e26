"""Who may use each route of a challenge league."""

from functools import partial

from tests.access import rows
from tests.access.rows import DIRECTORS, OWNER_OR_DIRECTOR, OWNERS, PLAYERS, READERS

get, post, put = (partial(row, at="challenges") for row in (rows.get, rows.post, rows.put))


def challenged_by_inigo(world):
    world.club.challenge("g2", "g1")


ROWS = [
    get("league:challenges", READERS),
    get("league:challenges_for", DIRECTORS, "g1"),
    get("league:new_challenge", OWNER_OR_DIRECTOR, "g1"),
    post("league:new_challenge", OWNER_OR_DIRECTOR, "g1", data={"round": 1, "opponent": "g2"}),
    post(
        "league:answer_challenge", OWNER_OR_DIRECTOR, "g1", 1, 1, data={"answer": "accept"}, after=challenged_by_inigo
    ),
    get("league:plan", PLAYERS),
    post("league:plan", PLAYERS, data={"round": 1, "claims": "23", "version": ""}),
    post("league:change_plan", PLAYERS, data={"round": 1, "add": 23, "version": ""}),
    get("league:arrange_games", DIRECTORS),
    post("league:arrange_games", DIRECTORS, data={"round": 1, "general": "g1", "opponent": "g2"}),
    post("league:cancel_game", DIRECTORS, 1, 1, after=challenged_by_inigo),
    post("league:proxy_plan", DIRECTORS, data={"round": 1, "general": "g1", "claims": "23"}),
    get("api:challenges", READERS),
    get("api:opponents", PLAYERS),
    post("api:make_challenge", PLAYERS, 1, data={"opponent": "g2"}),
    post("api:answer_challenge", OWNERS, 1, 1, data={"answer": "accept"}, after=challenged_by_inigo),
    get("api:own_plan", PLAYERS, 1),
    put("api:save_plan", PLAYERS, 1, data={"claims": [23], "version": ""}),
]
