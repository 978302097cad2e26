"""The rows for late results, extra games and volunteers."""

from msgspec.structs import replace

from estandarte.campaign.amendments import AmendRules
from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.extra_games import ReportExtraGame
from estandarte.campaign.ruleset import Credit
from tests.access.rows import DIRECTORS, OWNER_OR_DIRECTOR, OWNERS, PLAYERS, READERS, get, post, put

RIGHT = {"ending": "drawn", "reason": "Error"}


def moved_on(world):
    world.club.reach_deadline()


def previewed(world):
    address = f"/api/v1/leagues/{world.league.slug}/rounds/1/battles/1/correction/preview"
    headers = {"authorization": f"Bearer {world.tokens['director']}"}
    shown = world.clients["director"].post(address, RIGHT, content_type="application/json", headers=headers)
    return RIGHT | {"version": shown.json()["version"]}


def extra_games_allowed(world):
    """From round 2, which this opens."""
    world.club.submit(AmendRules(2, replace(world.club.state.rules, extra_games=Credit.VICTORY)))
    world.club.reach_deadline()
    world.club.reach_deadline()


def reported_against_marta(world):
    extra_games_allowed(world)
    world.club.submit(ReportExtraGame(1, "g2", (("g2", "g3"), ("g1",)), 0))


def inigo_is_inactive(world):
    world.club.submit(SetActivity("g2", active=False))


THREE = {"side0-0": "g1", "side1-0": "g2", "side2-0": "g3", "winner": "0"}
RULING = THREE | {"credit": "played", "note": "Jugada el sábado"}
SIDES = {"sides": [["g1"], ["g2"], ["g3"]], "winner": 0}
ALLOWED, REPORTED = {"after": extra_games_allowed}, {"after": reported_against_marta}
NEEDS_A_VOLUNTEER = {"at": "battle", "after": inigo_is_inactive}
LATE = {"at": "closed", "after": moved_on}
ROWS = [
    get("league:corrections", DIRECTORS, 1, **LATE),
    post("league:correct", DIRECTORS, 1, 1, data={"confirm": "yes", "result": "drawn", "note": "Error"}, **LATE),
    post("api:preview_correction", DIRECTORS, 1, 1, data=RIGHT, status=200, **LATE),
    post("api:correct", DIRECTORS, 1, 1, data=previewed, **LATE),
    get("league:extra_games", READERS, **REPORTED),
    *(get(route, READERS, 2, **REPORTED) for route in ("league:extra_games", "api:extra_games")),
    get("league:report_extra_game", PLAYERS, 2, **ALLOWED),
    post("league:report_extra_game", OWNERS, 2, data=THREE, **ALLOWED),
    post("league:confirm_extra_game", OWNERS, 2, 1, **REPORTED),
    post("league:strike_extra_game", OWNERS, 2, 1, **REPORTED),
    post("league:rule_on_extra_game", DIRECTORS, 1, data=RULING),
    post("league:rule_on_extra_game", DIRECTORS, 1, data=RULING | {"confirm": "yes"}, **LATE),
    post("league:rule_on_extra_game", DIRECTORS, 2, 1, data=RULING, **REPORTED),
    post("league:volunteer", OWNER_OR_DIRECTOR, 1, 1, data={"volunteer": "g3"}, **NEEDS_A_VOLUNTEER),
    post("api:report_extra_game", OWNERS, 2, data=SIDES, **ALLOWED),
    post("api:answer_extra_game", OWNERS, 2, 1, data={"agrees": True}, **REPORTED),
    post("api:rule_on_extra_game", DIRECTORS, 1, data=SIDES | {"credit": "played", "reason": "Late"}, **LATE),
    put("api:name_volunteer", OWNERS, 1, 1, data={"general": "g3"}, **NEEDS_A_VOLUNTEER),
]
