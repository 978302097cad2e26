import re

import pytest
from django.urls import reverse

from estandarte.campaign.ruleset import Ruleset
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor
from estandarte.web.models import League
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.signup import actions
from tests.forms.page_form import PageForm
from tests.league import Club, words

FORM = {"name": "Liga del Yunque", "places": 2, "time_zone": "Europe/Madrid", "public": "False"}


@pytest.fixture
def send(client_for):
    return lambda user, address, **form: client_for(user, "en").post(address, form, follow=True)


@pytest.fixture
def league(cast, send):
    send(cast.director, reverse("league:create"), **FORM)
    return League.objects.get()


@pytest.fixture
def join(league, send):
    return lambda user, **form: send(
        user, reverse("league:join", args=[league.invitation]), **{"name": user.name} | form
    )


def test_places_are_capped_and_the_first_in_line_moves_up(league, cast, join, send):
    pages = [words(join(player)) for player in (cast.marta, cast.inigo, cast.lucia, cast.pau)]
    assert ["You have a place." in page for page in pages] == [True, True, False, False]
    send(cast.inigo, league.url("leave"))
    assert [(seat.name, seat.waiting) for seat in league.seats.all()] == [
        ("Marta", False),
        ("Lucía", False),
        ("Pau", True),
    ]


def test_joining_twice_takes_one_place_and_a_name_is_not_shared(league, cast, join):
    join(cast.lucia)
    join(cast.lucia)
    assert "already has a general called LUCIA" in words(join(cast.pau, name="LUCIA"))
    assert league.seats.count() == 1


def test_a_league_starts_once_with_two_generals_and_later_comers_wait(league, cast, join, send):
    join(cast.marta)
    assert "needs at least two generals" in words(send(cast.director, league.url("start")))
    join(cast.inigo)
    assert "The league has started." in words(send(cast.director, league.url("start")))
    assert "already started" in words(send(cast.director, league.url("start")))
    league.refresh_from_db()
    assert sorted(general.home for general in journal.state(league.game).generals.values()) == sorted(league.homes)
    assert "You are on the waiting list." in words(join(cast.pau))
    assert "cannot be removed" in words(send(cast.marta, league.url("leave")))


def test_a_members_only_league_is_hidden_from_everyone_else_the_administrator_too(league, cast, join, client_for):
    join(cast.marta)
    assert client_for(cast.marta).get(league.url()).status_code == 200
    assert client_for(cast.admin).get(league.url()).status_code == 404
    assert client_for().get(league.url()).url.startswith(reverse("account_login"))
    assert league.name not in words(client_for(cast.admin).get(reverse("league:index")))


def test_each_league_of_one_name_gets_its_own_address(league, cast, send):
    send(cast.director, reverse("league:create"), **FORM)
    send(cast.pau, reverse("league:create"), **FORM)
    slugs = sorted(League.objects.values_list("slug", flat=True))
    assert slugs == ["liga-del-yunque", "liga-del-yunque-2", "liga-del-yunque-3"]


def test_two_leagues_on_one_server_keep_apart(cast, clock, client_for):
    one, other = (Club(cast, clock, client_for, name=name) for name in ("Norte", "Sur"))
    one.order(cast.marta, "move 23")
    one.reach_deadline()
    assert (one.state.banners["g1.1"].square, other.state.banners["g1.1"].square) == (23, 22)


def test_the_invitation_says_when_it_would_work_on_no_other_machine(league, cast, client_for, settings):
    def desk():
        return client_for(cast.director, "en").get(league.url("direct"), headers={"host": "127.0.0.1:8000"})

    assert "This link works only on this computer" in words(desk())
    settings.SITE_URL = "http://club.example"
    assert "This link works only on this computer" not in words(desk())
    assert f'value="http://club.example/leagues/join/{league.invitation}/"' in desk().content.decode()


def test_a_list_of_seats_says_only_once_that_its_links_are_local(club, cast, client_for):
    club.league.seats.update(user=None)
    page = client_for(cast.director, "en").get(club.url("people"), headers={"host": "127.0.0.1:8000"})
    assert page.text.count('class="copy-link"') == 5
    assert words(page).count("This link works only on this computer") == 2  # with the invitation's


def test_someone_in_no_league_is_shown_how_to_start(cast, client_for):
    assert "ask its director for the invitation link. Create a league" in words(client_for(cast.pau, "en").get("/"))


def test_stale_settings_list_only_what_differs_and_save_when_sent_again(league, cast, client_for):
    client = client_for(cast.director, "en")
    old_tab, new_tab = (PageForm(client.get(league.url("settings")), "places") for _tab in range(2))
    new_tab.send(name="Liga de otoño", public="True")
    refused = old_tab.send(public="True")
    assert "replaces it with yours. Name of the league Liga de otoño Name of the league" in words(refused)
    assert League.objects.get().name == "Liga de otoño"
    PageForm(refused, "places").send()
    assert League.objects.get().name == FORM["name"]


def test_more_places_empty_the_waiting_list_until_the_start_and_are_fixed_after_it(league, cast, join):
    for player in (cast.marta, cast.inigo, cast.lucia):
        join(player)
    director = Actor(league, cast.director)
    actions.change_settings(director, league.name, "", public=False, places=3)
    assert not league.seats.filter(waiting=True).exists()
    actions.leave(Actor(league, cast.lucia))
    actions.start(director)
    with pytest.raises(ActionRejected, match=r"already started|ya ha empezado"):
        actions.change_settings(director, league.name, "", public=False, places=4)


def test_somebody_joining_the_waiting_list_does_not_hold_up_the_start(league, cast, join, client_for):
    join(cast.marta)
    join(cast.inigo)
    form = PageForm(client_for(cast.director, "en").get(league.url("direct")), route="league:start")
    join(cast.lucia)
    assert "The league has started." in words(form.send())


def test_the_action_itself_keeps_new_leagues_to_the_administrator_where_the_site_says_so(cast, settings):
    settings.LEAGUE_CREATORS = "administrators"
    with pytest.raises(NotAllowed):
        actions.create(League(name="Liga", places=2), cast.pau, Ruleset())
    assert actions.create(League(name="Liga", places=2), cast.admin, Ruleset()).slug == "liga"


def test_a_second_league_with_an_unstarted_ones_name_is_a_new_one_with_its_own_settings(league, cast, client_for):
    form = PageForm(client_for(cast.director, "en").get(reverse("league:create") + "?format=martillo"), "places")
    desk = form.send(name=league.name, public="False")
    second = League.objects.exclude(pk=league.pk).get()
    assert (second.public, desk.request["PATH_INFO"]) == (False, second.url("direct"))


def test_fewer_places_unseat_only_those_whom_the_director_has_agreed_to(league, cast, join, client_for):
    def waiting():
        return [seat.name for seat in league.seats.filter(waiting=True)]

    def agree(page):
        ticked = re.search(r'name="unseat" value="(\w+)"', page.content.decode())[1]
        return PageForm(page, "places").send(unseat=ticked)

    actions.change_settings(Actor(league, cast.director), league.name, "", public=True, places=4)
    for player in (cast.marta, cast.inigo, cast.lucia):
        join(player)
    asked = PageForm(client_for(cast.director, "en").get(league.url("settings")), "places").send(places=2)
    assert ("Move to the waiting list: Lucía" in words(asked), waiting()) == (True, [])
    join(cast.pau)
    asked = agree(asked)
    assert ("Move to the waiting list: Lucía and Pau" in words(asked), waiting()) == (True, [])
    assert "Now on the waiting list: Lucía and Pau" in words(agree(asked))
    assert waiting() == ["Lucía", "Pau"]
