"""Teams in a backup."""

from types import SimpleNamespace

from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor
from estandarte.web.models import User
from estandarte.web.teams import actions
from tests.backups.sites import client_for
from tests.backups.test_one_league import league
from tests.conftest import CAST
from tests.teams import NORTH, team_club


def test_a_restored_league_has_its_teams_and_shares_no_orders_until_their_authors_say(home, clock, tmp_path):
    with home.opened():
        cast = SimpleNamespace(**{role: User.objects.get(name=name) for role, name in CAST.items()})
        club = team_club(cast, clock, client_for, name="Bandos")
        actions.share_orders(Actor(club.league, cast.marta, "g1"), shared=True)
    home.run("backup", tmp_path / "b.zip")
    with home.opened():
        actions.share_orders(Actor(club.league, cast.marta, "g1"), shared=False)
        club.league.teams.filter(key=NORTH).update(name="Otro")
    assert home.run("restore", tmp_path / "b.zip", "--league", "bandos").status == 0
    with home.opened():
        marta = journal.state(league("bandos").game).generals["g1"]
        assert [team.name for team in league("bandos").teams.all()] == ["Norte", "Sur"]
        assert (marta.team, marta.shares_orders) == (NORTH, False)
