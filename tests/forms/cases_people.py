from tests.access.world import DIRECTOR
from tests.forms.case import Case, Unversioned, league_page

CASES = [
    Case("league:new_invitation", DIRECTOR, league_page("people"), Unversioned("it only ends the old link")),
]
