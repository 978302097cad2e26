from estandarte.formats.veterans import read_veterans
from estandarte.web.half_played.actions import import_veterans
from tests.access.season_routes import archived, martas_invitation
from tests.access.world import ADMINISTRATOR, DIRECTOR, OWNER
from tests.forms.case import Case, Unversioned, league_page, site_page
from tests.forms.cases_setup import after_pasting, director
from tests.seasons import HEROES_SHEET

SAME = Unversioned("it does the same whatever came before")
INVITATION = site_page("return_invitation", martas_invitation)
SETTINGS = league_page("settings")


def other_heroes(world):
    import_veterans(director(world), read_veterans("General,Name\nMarta,Grom").companies)


CASES = [
    Case(
        "league:next_season",
        DIRECTOR,
        league_page("next_season"),
        Unversioned("a second one is refused"),
        {"name": "La revancha"},
        typed="La revancha",
        at="playoff",
    ),
    Case(
        "return_invitation",
        OWNER,
        INVITATION,
        SAME,
        {"faction": "Enanos"},
        typed="Enanos",
        at="playoff",
        after=martas_invitation,
    ),
    Case("decline_return", OWNER, INVITATION, SAME, at="playoff", after=martas_invitation),
    Case(
        "league:confirm_veterans", DIRECTOR, after_pasting("import_veterans", HEROES_SHEET), other_heroes, at="muster"
    ),
    Case("league:archive", DIRECTOR, SETTINGS, SAME),
    Case("league:reopen_league", DIRECTOR, SETTINGS, SAME, after=archived),
    Case("league:delete_with_backup", DIRECTOR, league_page("delete_with_backup"), SAME, {"name": "Liga de prueba"}),
    Case("set_administrator", ADMINISTRATOR, site_page("people"), SAME, {"administrator": "yes"}, nth=0),
]
