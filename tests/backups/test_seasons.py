"""One season of a club, deleted or restored by itself."""

from types import SimpleNamespace

import pytest

from estandarte.web import models
from estandarte.web.backups import retention
from estandarte.web.league.viewer import Actor
from estandarte.web.retirement import actions as retirement
from estandarte.web.seasons import club
from tests.backups.sites import client_for
from tests.conftest import CAST
from tests.seasons import begin, finished_season, follow


@pytest.mark.heavy
def test_either_season_comes_back_from_its_own_backup_and_rejoins_the_club(empty, unblocked, tmp_path, clock):
    site = empty.copy(tmp_path / "site")
    with site.opened():
        cast = SimpleNamespace(**{role: models.User.objects.create_user(name) for role, name in CAST.items()})
        first = finished_season(cast, clock, client_for).league
        first.seats.filter(general="g1").update(contact_line="600 111 222")
        first.comments.create(round=1, battle=1, generals="g1 g2", author=cast.marta, text="¿El jueves?")
        before_it_had_a_club = retention.add("round-1-close", first)
        clock.advance(days=1)
        retirement.delete(Actor(follow(first, cast.director), cast.director))
    [before_deletion] = site.backups("*deletion.zip")
    assert [site.run("restore", file).status for file in (before_deletion, before_it_had_a_club)] == [0, 0]
    with site.opened():
        second = begin(models.League.objects.get(season=2), cast.director, cast.marta, cast.inigo)
        restored = models.League.objects.get(season=1)
        assert restored.seats.get(general="g1").contact_line == "600 111 222"
        assert (restored.comments.get().text, restored.comments.get().author) == ("¿El jueves?", cast.marta)
        assert set(second.state.items) == {"blade", "axe"}
        assert [season.league.name for season in club.seasons_of(second)] == ["Liga 2030", "Liga 2031"]
