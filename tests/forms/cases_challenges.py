from functools import partial

from tests.access.challenge_routes import challenged_by_inigo
from tests.access.world import DIRECTOR, OWNER
from tests.forms import case
from tests.forms.case import Unversioned, league_page

Case = partial(case.Case, at="challenges")
ADDS = Unversioned("it only adds a game")
SETTLED = Unversioned("a challenge's terms never change, and one that has ended is refused")
PLAN, GAMES = league_page("plan"), league_page("arrange_games")

CASES = [
    Case("league:new_challenge", OWNER, league_page("new_challenge", "g1"), ADDS, {"opponent": "g2", "stake": "23"}),
    Case("league:new_challenge", OWNER, league_page("map", square=23), ADDS, {"opponent": "g2"}, having="stake"),
    Case(
        "league:answer_challenge",
        OWNER,
        league_page("challenges"),
        SETTLED,
        {"answer": "accept"},
        having="answer=accept",
        after=challenged_by_inigo,
    ),
    Case("league:plan", OWNER, PLAN, {"claims": "12 11"}, {"claims": "23 13"}, typed="23 13", now="12 11"),
    Case(
        "league:change_plan",
        OWNER,
        league_page("map", square=23),
        lambda world: world.club.plan("g1", 12),
        {"add": "23"},
        having="add",
    ),
    Case("league:arrange_games", DIRECTOR, GAMES, ADDS, {"general": "g1", "opponent": "g2"}),
    Case("league:cancel_game", DIRECTOR, GAMES, SETTLED, after=challenged_by_inigo),
    Case(
        "league:proxy_plan",
        DIRECTOR,
        league_page("proxy_plan"),
        Unversioned("a version would tell the director whether the plan has changed"),
        {"general": "g1", "claims": "23 13"},
        typed="23 13",
    ),
]
