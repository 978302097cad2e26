from tests.access.world import DIRECTOR, OWNER
from tests.forms.case import Case, league_page

CASES = [
    Case(
        "league:names",
        OWNER,
        league_page("names", "g1"),
        {"city-22": "Torre Alta"},
        {"city-22": "Villamarta"},
        typed="Villamarta",
        now="Torre Alta",
    ),
    Case(
        "league:place",
        DIRECTOR,
        league_page("place", 23),
        {"name": "Osera"},
        {"name": "Vado Gris"},
        typed="Vado Gris",
        now="Osera",
    ),
    Case("league:places", DIRECTOR, league_page("places"), {"style": "fantasy"}, {"style": "science-fiction"}),
]
