"""Extra games, volunteers, and a result corrected after play has moved on."""

from estandarte.campaign.adjustments.scores import AdjustCount, Count
from tests.access.late_routes import ALLOWED, LATE, NEEDS_A_VOLUNTEER, REPORTED, RULING, THREE
from tests.access.world import DIRECTOR, OWNER
from tests.forms.case import Case, Unversioned, league_page
from tests.forms.page_form import PageForm

ONLY_ADDS = Unversioned("it only adds a game")
ONLY_WHILE_IT_WAITS = Unversioned("a game cannot change while it waits for an answer, and then takes none")
GAMES, REASON = league_page("extra_games"), RULING["note"]


def pay_both(world):
    for general in ("g1", "g2"):
        world.club.submit(AdjustCount(general, Count.RESOURCES, 3, reason="Owed"))


def previewed(page, fill):
    return lambda world, client: PageForm(page(world, client), "note").send(fill)


CASES = [
    Case("league:report_extra_game", OWNER, league_page("report_extra_game", 2), ONLY_ADDS, THREE, **ALLOWED),
    Case("league:confirm_extra_game", OWNER, GAMES, ONLY_WHILE_IT_WAITS, **REPORTED),
    Case("league:strike_extra_game", OWNER, GAMES, ONLY_WHILE_IT_WAITS, **REPORTED),
    Case(
        "league:rule_on_extra_game",
        DIRECTOR,
        league_page("rule_on_extra_game", 2, 1),
        {"credit": "record", "note": "Era amistosa"},
        {"credit": "played", "note": REASON},
        typed=REASON,
        **REPORTED,
    ),
    *(
        Case(f"league:{route}", DIRECTOR, previewed(page, fill), pay_both, having="confirm", typed=REASON, **LATE)
        for route, page, fill in (
            ("rule_on_extra_game", league_page("rule_on_extra_game", 1), RULING | {"winner": "1", "credit": "victory"}),
            ("correct", league_page("correct", 1, 1), {"result": "drawn", "note": REASON}),
        )
    ),
    Case(
        "league:volunteer",
        OWNER,
        league_page("battle", 1, 1),
        {"volunteer": "g4"},
        {"volunteer": "g3"},
        **NEEDS_A_VOLUNTEER,
    ),
]
