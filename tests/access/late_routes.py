"""The rows for late results."""

from tests.access.rows import DIRECTORS, get, post

RIGHT = {"ending": "drawn", "reason": "Error"}


def moved_on(world):
    world.club.reach_deadline()


def previewed(world):
    address = f"/api/v1/leagues/{world.league.slug}/rounds/1/battles/1/correction/preview"
    headers = {"authorization": f"Bearer {world.tokens['director']}"}
    shown = world.clients["director"].post(address, RIGHT, content_type="application/json", headers=headers)
    return RIGHT | {"version": shown.json()["version"]}


LATE = {"at": "closed", "after": moved_on}
ROWS = [
    get("league:corrections", DIRECTORS, 1, **LATE),
    post("league:correct", DIRECTORS, 1, 1, data={"confirm": "yes", "result": "drawn", "note": "Error"}, **LATE),
    post("api:preview_correction", DIRECTORS, 1, 1, data=RIGHT, status=200, **LATE),
    post("api:correct", DIRECTORS, 1, 1, data=previewed, **LATE),
]
