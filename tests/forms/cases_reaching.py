from tests.access.people_routes import ARMS, a_comment
from tests.access.world import DIRECTOR, OWNER
from tests.forms.case import Case, Unversioned, league_page

BATTLE = league_page("battle", 1, 1)

CASES = [
    Case(
        "league:contacts",
        OWNER,
        league_page("contacts"),
        {"line": "marta#1"},
        {"line": "600 111 222"},
        typed="600 111 222",
        now="marta#1",
    ),
    Case("league:arms", OWNER, league_page("arms"), {"charge": "bell"}, ARMS),
    Case(
        "league:comment",
        OWNER,
        BATTLE,
        Unversioned("it only adds"),
        {"comment": "¿El jueves?"},
        typed="¿El jueves?",
        at="battle",
    ),
    Case("league:delete_comment", OWNER, BATTLE, Unversioned("a comment never changes"), at="battle", after=a_comment),
    Case("league:remind_now", DIRECTOR, league_page("direct"), Unversioned("a second one is refused for 12 hours")),
    Case("league:act_for", DIRECTOR, league_page("act_for"), Unversioned("it is a choice of pages"), {"general": "g1"}),
]
