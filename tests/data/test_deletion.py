import pytest
from django.apps import apps

from estandarte.campaign.ruleset import Ruleset
from estandarte.web import jobs, models
from estandarte.web.accounts import actions as accounts
from estandarte.web.api.actions import issue_token
from estandarte.web.league.store import journal
from estandarte.web.membership import claims
from estandarte.web.orders import secret_orders
from estandarte.web.signup import actions as signup
from tests.conftest import PASSWORD
from tests.data.season import add_photo, exported, fill, import_archive
from tests.generals.stored import stored_game
from tests.league import locking, words


def delete(client, password=PASSWORD):
    return client.post("/accounts/delete/", {"password": password}, follow=True)


def tables_holding(text):
    tables = apps.get_models(include_auto_created=True)
    return {model.__name__ for model in tables if text.lower() in str(list(model._base_manager.values_list())).lower()}


def test_a_deleted_account_leaves_its_history_and_nowhere_its_name(club, cast, client_for):
    league, marta = fill(club).league, cast.marta
    models.User.objects.filter(pk=marta.pk).update(email="marta@example.org", is_administrator=True)
    marta.refresh_from_db()
    seat, kept = league.seats.get(user=marta), add_photo(league, league.seats.get(user=cast.pau), "blue")
    models.CalendarFeed.objects.create(seat=seat, user=marta)
    issue_token(marta, "bot")
    accounts.use_reset_link(accounts.issue_reset_link(cast.pau, marta).split("/")[-2], "otra-torre-distinta")
    stored_game(models.GeneralsSeat(user=marta, name="Marta"))
    small = signup.create(models.League(name="Otoño", places=2), cast.director, Ruleset(), seed=1)
    *_placed, waiting = (signup.join(small, user, user.name) for user in (marta, cast.pau, cast.lucia))
    state, bodies, elsewhere = club.state, sorted(league.game.entries.values_list("body")), client_for(marta)
    assert tables_holding("marta") >= {"User", "Seat", "Entry", "LeagueNote", "PasswordReset", "GeneralsSeat"}

    assert "Your account has been deleted" in words(delete(client_for(marta, "en")))

    assert tables_holding("marta") == tables_holding("Llovía") == tables_holding("example.org") == set()
    assert list(league.photos.all()) == [kept]
    assert not models.ApiToken.objects.exists()
    assert not models.CalendarFeed.objects.exists()
    assert "g1" not in secret_orders.who_has_ordered(league, state)
    assert (club.state, sorted(league.game.entries.values_list("body"))) == (state, bodies)
    assert league.game.entries.filter(actor_label="Diego").exists()
    assert small.seats.get(pk=waiting.pk).waiting is False
    assert elsewhere.get("/accounts/").status_code == 302
    assert "General 1" in words(club.get(None, "standings"))
    assert "The player of General 1 deletes their account" in words(club.get(None, "log"))
    assert "with a link from Somebody" in words(club.get(None, "log"))
    club.reach_deadline()
    assert club.state.phase == "battles"


def test_deleting_an_account_reaches_what_it_did_before_the_league_moved(club, cast, client_for):
    league = import_archive(exported(fill(club).league), cast.director)
    newcomer = models.User.objects.create_user("M. G.", PASSWORD)
    with locking(league) as locked:
        claims.occupy(locked, league.seats.get(general="g1"), newcomer)
    assert league.game.entries.filter(actor_label="Marta").exists()
    delete(client_for(newcomer))
    assert not league.game.entries.filter(actor_label="Marta").exists()
    assert (league.photos.count(), league.stories.count()) == (0, 0)
    assert (club.league.photos.count(), club.league.stories.count()) == (1, 1)


def test_it_takes_the_password_or_the_name_of_an_account_with_none(cast, client_for):
    assert "not your password" in words(delete(client_for(cast.pau, "en"), "wrong"))
    client = client_for(models.User.objects.create_user("José"), "en")
    assert "not your name" in words(client.post("/accounts/delete/", {"name": "Pau"}))
    client.post("/accounts/delete/", {"name": "jose"})
    assert list(models.User.objects.filter(name__in=["Pau", "José"])) == [cast.pau]


def test_the_last_administrator_passes_on_the_site_first(cast, client_for):
    client = client_for(cast.admin, "en")
    assert "You are its only administrator" in words(delete(client))
    client.post("/accounts/administrators/", {"name": "Lucía"})
    assert "Your account has been deleted" in words(delete(client))
    assert list(models.User.objects.filter(is_administrator=True)) == [cast.lucia]


def test_an_only_director_passes_on_the_league_first(club, cast, client_for):
    client = client_for(cast.director, "en")
    assert "First, pass on Liga de prueba" in words(delete(client))
    assert "Other people take part" in words(club.post(cast.director, "delete"))
    club.league.directors.add(cast.pau)
    assert "Your account has been deleted" in words(delete(client))
    assert tables_holding("Diego") == set()


@pytest.mark.parametrize("started", [True, False])
def test_a_league_that_nobody_else_is_in_can_be_deleted_whole(started, club, cast, client_for, clock):
    if started:
        league = import_archive(exported(fill(club).league), cast.admin)
    else:
        league = signup.create(models.League(name="Otoño", places=2), cast.admin, Ruleset(), seed=1)
    client = client_for(cast.admin, "en")
    assert "Delete the league" in words(client.get("/accounts/delete/"))
    assert "has been deleted" in words(client.post(league.url("delete"), follow=True))
    assert list(models.League.objects.all()) == [club.league]
    assert list(models.Game.objects.all()) == [club.league.game]
    clock.advance(days=30)
    jobs.run_due()
    assert journal.state(club.league.game).phase == "battles"


def test_photos_can_be_deleted_without_the_account(club, cast, client_for):
    _mine, theirs = (add_photo(club.league, club.league.seats.get(user=user)) for user in (cast.marta, cast.pau))
    client = client_for(cast.marta, "en")
    assert "Delete my 1 photo" in words(client.get("/accounts/delete/"))
    client.post("/accounts/delete/photos/")
    assert list(models.BattlePhoto.objects.all()) == [theirs]


def test_every_page_leads_to_what_is_stored_which_admits_who_can_read_orders(client_for):
    client = client_for(None, "en")
    assert 'href="/privacy/"' in client.get("/").content.decode()
    assert "Whoever holds the database, or a backup of it, can read everything" in words(client.get("/privacy/"))
