"""Archiving and deleting a league, and appointing the site's administrators."""

from datetime import timedelta

import pytest

from estandarte.campaign.attendance import DeclareAbsence
from estandarte.campaign.calendar import deadline
from estandarte.campaign.renown import AwardNarrative
from estandarte.web import jobs, models
from estandarte.web.accounts.actions import set_administrator
from estandarte.web.backups import retention
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.membership.actions import hand_over
from estandarte.web.notices import feeds
from estandarte.web.privacy.actions import delete_account
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.signup import actions as signup
from tests.challenges import ChallengeClub
from tests.crawling import crawl
from tests.league import Club, words
from tests.playoff import Finalists
from tests.teams import share, team_club


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def test_an_archived_league_is_backed_up_and_stands_still_until_it_is_reopened(club, cast, clock):
    club.order(cast.marta, "move 23")
    club.post(cast.director, "archive")
    assert [backup.kind for backup in retention.listed()] == ["archiving"]
    before = club.state
    assert "This league is archived" in words(club.order(cast.marta, "hold"))
    with pytest.raises(ActionRejected, match="archived"):
        club.submit(AwardNarrative(1, {"g1": 1}), cast.director)
    with pytest.raises(ActionRejected, match="archived"):
        signup.join(club.league, cast.admin, "Nerea")
    assert b"VEVENT" not in feeds.calendar(LeagueViewer(models.League.objects.get(), cast.marta), "")
    assert not models.Job.objects.filter(key=str(club.league.pk), done_at=None).exists()
    clock.advance(days=60)
    jobs.run_due()
    assert club.state == before

    club.post(cast.director, "reopen_league")
    assert deadline(club.state) >= clock.now + timedelta(days=3)
    club.reach_deadline()
    assert club.state.banners["g1.1"].square == 23
    log = words(club.get(None, "log"))
    assert ("Diego archives the league" in log, "Diego reopens the league" in log) == (True, True)


def test_it_leaves_the_front_page_for_a_list_that_keeps_to_its_readers(club, cast, client_for):
    models.League.objects.update(public=False)
    club.post(cast.director, "archive")
    marta = client_for(cast.marta, "en")
    assert "Liga de prueba" not in words(marta.get("/"))
    assert "Archived leagues 1 Liga de prueba" in words(marta.get("/leagues/"))
    assert ["Liga de prueba" in words(client_for(user).get("/leagues/")) for user in (None, cast.admin)] == [False] * 2


@pytest.mark.heavy
@pytest.mark.parametrize("make", [Club, ChallengeClub])
def test_every_page_of_an_archived_league_opens(make, cast, clock, client_for):
    club = make(cast, clock, client_for)
    club.league.directors.add(cast.marta)
    club.post(cast.director, "archive")
    clock.advance(days=60)
    pages = crawl(client_for(cast.marta, "en"), club.url(), alike=1)
    assert len(pages) > 25
    assert {address for address, (status, _body) in pages.items() if status >= 400} == set()


def test_a_player_of_an_archived_league_can_still_delete_their_account(club, cast):
    club.submit(DeclareAbsence("g1", 2, True))  # which the site withdraws as she leaves
    club.post(cast.director, "archive")
    delete_account(cast.marta)
    assert club.league.seats.get(general="g1").name == "General 1"


def test_a_play_off_game_can_still_be_told_in_an_archived_league(cast, clock, client_for):
    club = Finalists(cast, clock, client_for)
    club.post(cast.director, "archive")
    club.post(cast.marta, "playoff_story", 1, story="Llovía.")
    assert club.league.stories.get().text == "Llovía."


def test_orders_can_be_hidden_from_a_team_but_not_shown_to_it_in_an_archived_league(cast, clock, client_for):
    club = team_club(cast, clock, client_for)
    share(club, cast.marta)
    club.post(cast.director, "archive")
    share(club, cast.marta, "no")
    assert "This league is archived" in words(share(club, cast.marta))
    assert not club.state.generals["g1"].shares_orders


def test_a_faction_can_be_handed_over_in_an_archived_league(cast, clock, client_for):
    club = team_club(cast, clock, client_for)
    share(club, cast.marta)
    club.submit(DeclareAbsence("g1", 2, True))
    club.post(cast.director, "archive")
    hand_over(Actor(club.league, cast.director, "g1"), None, reactivate=False)
    general = club.state.generals["g1"]
    assert (club.league.seats.get(general="g1").user, general.shares_orders, general.absences) == (None, False, ())


def test_deleting_takes_the_leagues_name(club, cast):
    assert "not this league's name" in words(club.post(cast.director, "delete_with_backup", name="Liga"))
    assert (models.League.objects.count(), retention.listed()) == (1, [])
    assert "has been deleted" in words(club.post(cast.director, "delete_with_backup", name="liga de PRUEBA"))
    assert (models.League.objects.count(), models.Game.objects.count(), len(retention.listed())) == (0, 0, 1)


@pytest.mark.parametrize("page", ["archive", "delete_with_backup"])
def test_nothing_changes_if_the_backup_fails(page, club, cast, settings, tmp_path):
    (tmp_path / "backups").write_text("a file, where the folder should be")
    assert "could not be backed up" in words(club.post(cast.director, page, name="Liga de prueba"))
    assert models.League.objects.get().archived_at is None


def test_an_administrator_appoints_another_from_the_list_of_accounts_and_one_is_always_left(cast, client_for):
    client, address = client_for(cast.admin, "en"), f"/accounts/people/{cast.pau.pk}/administrator/"
    assert "Pau now administers" in words(client.post(address, {"administrator": "yes"}, follow=True))
    with pytest.raises(ActionRejected, match="another administrator"):
        set_administrator(cast.admin, cast.admin, False)
    set_administrator(cast.pau, cast.admin, False)
    with pytest.raises(NotAllowed):  # from a request that began while they still were one
        set_administrator(cast.admin, cast.pau, False)
    assert list(models.User.objects.filter(is_administrator=True)) == [cast.pau]


def test_administrators_have_a_log_of_appointments_and_deletions_that_forgets_a_deleted_account(club, cast, client_for):
    for appointed in (True, True, False):
        set_administrator(cast.admin, cast.pau, appointed)
    club.post(cast.director, "delete_with_backup", name="Liga de prueba")
    delete_account(cast.director)
    page = words(client_for(cast.admin, "en").get("/accounts/people/"))
    assert page.count("Adela makes Pau an administrator.") == page.count("Adela stands Pau down") == 1
    assert "Somebody deletes the league “Liga de prueba”." in page
    assert f"Its backup: {retention.listed()[0].file.name}" in page
