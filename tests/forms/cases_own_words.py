"""The director's texts on the rules, and the notice board."""

from estandarte.campaign.citations import Rule
from estandarte.web.league.viewer import Actor
from estandarte.web.own_words import actions
from tests.access.own_words_routes import ANNOUNCED, EVENT, LINK, NOTE, PAGE, WRITTEN
from tests.access.world import DIRECTOR
from tests.forms.case import Case, Unversioned, league_page

ONLY_ADDS = Unversioned("it only adds")
RULE, ITEM, OTHER = league_page("write_on_rule", "R-41"), league_page("edit_board_item", 1), "Otra cosa"


def reword_rule(world):
    actions.write_on_rule(Actor.site(world.league), Rule.FLIGHT, OTHER)


def edit_page(world):
    actions.edit_item(Actor.site(world.league), 1, actions.Content("Premios", OTHER))


CASES = [
    *(
        Case(f"league:{route}", DIRECTOR, league_page(route), ONLY_ADDS, fill, typed=fill["title"])
        for route, fill in (("add_announcement", PAGE), ("add_page", PAGE), ("add_link", LINK))
    ),
    Case("league:edit_board_item", DIRECTOR, ITEM, edit_page, PAGE, typed=PAGE["text"], now=OTHER, **WRITTEN),
    Case("league:remove_board_item", DIRECTOR, ITEM, edit_page, **WRITTEN),
    Case("league:write_on_rule", DIRECTOR, RULE, reword_rule, NOTE, typed=NOTE["text"], now=OTHER),
    Case("league:restore_rule", DIRECTOR, RULE, reword_rule, **WRITTEN),
    Case("league:announce_event", DIRECTOR, league_page("announce_event"), ONLY_ADDS, EVENT, typed=EVENT["title"]),
    Case(
        "league:withdraw_event",
        DIRECTOR,
        league_page("direct_board"),
        Unversioned("an event cannot be edited"),
        **ANNOUNCED,
    ),
]
