import pytest

from estandarte.campaign.state import PlaceDetails
from estandarte.web.league.store import places_of
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import Entry
from estandarte.web.names import actions
from estandarte.web.privacy.actions import delete_account
from estandarte.web.rejections import ActionRejected, NotAllowed, StaleVersion
from estandarte.web.signup.actions import start
from tests.league import Club, words
from tests.setup.unstarted import UnstartedLeague, send


@pytest.fixture
def club(cast, clock, client_for):
    return Club(cast, clock, client_for)


def seen(club):
    return LeagueViewer(club.league, None)


def test_a_name_given_before_the_start_is_in_the_opening(cast, client_for):
    unstarted = UnstartedLeague(cast, client_for)
    actions.describe_place(Actor(unstarted.league, cast.director), 5, " Vado  Gris", "Un puente viejo.")
    assert places_of(unstarted.league) == {5: PlaceDetails("Vado Gris", "Un puente viejo.")}
    with pytest.raises(ActionRejected, match="61 no está en el mapa"):
        actions.describe_place(Actor(unstarted.league, cast.director), 61, "Fuera")
    start(Actor(unstarted.league, cast.director))
    assert unstarted.state.places == {5: PlaceDetails("Vado Gris", "Un puente viejo.")}


def test_a_players_names_go_with_their_account_and_the_maps_name_returns(club, cast):
    marta = Actor(club.league, cast.marta, "g1")
    actions.describe_place(Actor(club.league, cast.director), 22, "Vado Gris")
    actions.give_names(marta, {22: "Villamarta"}, {})
    actions.give_names(marta, {}, {"g1.1": "Los de Marta"})
    actions.describe_place(Actor(club.league, cast.director), 22, "Villamarta", "Amurallada.")
    assert (seen(club).voice.place_name(22), seen(club).banner_names) == ("Villamarta", {"g1.1": "Los de Marta"})
    assert not any("Villamarta" in str(entry) for entry in Entry.objects.values_list())

    delete_account(cast.marta)
    assert (seen(club).place_names, seen(club).banner_names) == ({22: "Vado Gris"}, {})


def test_a_player_names_only_their_own_cities_and_banners(club, cast):
    marta = Actor(club.league, cast.marta, "g1")
    for attempt in (
        lambda: actions.give_names(marta, {25: "Mía"}, {}),
        lambda: actions.give_names(marta, {23: "Mía"}, {}),
        lambda: actions.give_names(marta, {22: "a" * 61}, {}),
        lambda: actions.give_names(marta, {}, {"g2.1": "Mío"}),
        lambda: actions.give_names(marta, {}, {"g1.2": "Mío"}),
    ):
        with pytest.raises(ActionRejected):
            attempt()
    with pytest.raises(NotAllowed):
        actions.give_names(Actor(club.league, cast.marta, "g2"), {25: "Mía"}, {})
    with pytest.raises(NotAllowed):
        actions.describe_place(marta, 22, "Mía")
    assert seen(club).given_names == []


def test_the_director_replaces_a_players_name_unless_it_has_changed_meanwhile(club, cast):
    director, before = Actor(club.league, cast.director), actions.place_version(seen(club), 22)
    actions.give_names(Actor(club.league, cast.marta, "g1"), {22: "Villamarta"}, {})
    with pytest.raises(StaleVersion):
        actions.describe_place(director, 22, "Vado Gris", version=before)
    actions.describe_place(director, 22, "Vado Gris", version=actions.place_version(seen(club), 22))
    assert seen(club).place_names == {22: "Vado Gris"}
    assert "22 is now called Vado Gris." in words(club.get(cast.pau, "log"))


def test_the_director_makes_a_place_special_and_its_holder_is_paid(club, cast):
    preview = send(club.get(cast.director, "adjust", "place"), "renown", square=22, renown=5, income=2, reason="Mina")
    assert "Holding 22 is now worth 5 more Renown and 2 more income." in words(preview)
    assert club.state.places == {}
    send(preview, "confirm", confirm="1")
    assert club.state.places == {22: PlaceDetails(renown=5, income=2)}
    assert "Special places 5" in words(club.get(cast.pau, "standings"))
    club.reach_deadline()
    club.reach_deadline()
    assert club.state.generals["g1"].resources == club.state.generals["g2"].resources + 2
