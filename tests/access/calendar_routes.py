"""Who may change a league's dates and postpone a battle."""

from datetime import timedelta

from estandarte.campaign.calendar import TakeBreak
from tests.access.league_routes import positions_entered
from tests.access.rows import DIRECTORS, OWNERS, READERS, get, post, put


def on_a_break(world):
    world.club.submit(TakeBreak(70, at=world.club.clock.now))


def in_ten_days(world):
    return {"day": (world.club.clock.now + timedelta(days=10)).date().isoformat()}


ROWS = [
    *(get(f"league:{page}", DIRECTORS) for page in ("extend", "take_break", "end_break", "reschedule")),
    get("league:start_dates", DIRECTORS, at="muster"),
    get("league:half_played_dates", DIRECTORS, at="muster"),
    post("league:half_played_dates", DIRECTORS, data={"round": 3, "weekday": 4}, at="muster", after=positions_entered),
    post("league:reschedule", DIRECTORS, data=in_ten_days),
    post("league:end_break", DIRECTORS, data=in_ten_days, after=on_a_break),
    post("league:postpone", OWNERS, 1, 1, at="battle"),
    post("league:rule_on_postponement", DIRECTORS, 1, 1, at="battle"),
    get("api:calendar", READERS),
    put("api:reschedule", DIRECTORS, data=in_ten_days),
    put("api:end_break", DIRECTORS, data=in_ten_days, after=on_a_break),
    put("api:postpone", OWNERS, 1, 1, data={"wanted": True}, at="battle"),
    put("api:rule_on_postponing", DIRECTORS, 1, 1, data={"wanted": True}, at="battle"),
]
