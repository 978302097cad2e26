"""Names, from where they are given to where they are read."""

import pytest
from msgspec.structs import replace

from estandarte.campaign.board import Shape
from estandarte.campaign.orders import parse_order
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.place_names import NameStyle
from estandarte.narration.campaign.chronicle.phrase_picker import PhrasePicker
from estandarte.narration.campaign.news import resolution_news
from estandarte.web.league.store import journal, places_of
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.league.wording import worded_for
from estandarte.web.models import League
from estandarte.web.names import actions
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup
from tests.data.bot import Bot, error
from tests.data.season import exported, import_archive
from tests.league import BOARD, Club, words


def seen(league):
    return LeagueViewer(League.objects.get(pk=league.pk), None)


@pytest.fixture
def new_league(cast):
    return signup.create(League(name="Nueva", places=6), cast.director, Ruleset(), seed=3)


def test_a_new_league_has_names_that_last_through_its_start_and_an_export(new_league, cast):
    names = seen(new_league).place_names
    assert set(new_league.homes) < names.keys()
    for user in (cast.marta, cast.inigo, cast.lucia, cast.pau, cast.admin, cast.director):
        signup.join(new_league, user, user.name)
    league = signup.start(Actor(new_league, cast.director))
    assert seen(league).place_names == seen(import_archive(exported(league), cast.pau)).place_names == names


def test_another_style_replaces_the_generated_names_and_keeps_the_typed(new_league, cast):
    director, fantasy = Actor(new_league, cast.director), seen(new_league).place_names
    landmark, noted = list(places_of(new_league))[:2]
    actions.describe_place(director, landmark, "Osera")
    actions.describe_place(director, noted, fantasy[noted], "Hay niebla.")
    actions.describe_place(director, new_league.homes[0], fantasy[new_league.homes[0]], "Amurallada.")
    actions.choose_style(director, NameStyle.SCIENCE_FICTION)
    names = seen(new_league).place_names
    assert (names.keys(), names[landmark]) == (fantasy.keys(), "Osera")
    assert not set(names.values()) & set(fantasy.values())
    actions.choose_style(director, NameStyle.NONE)
    assert seen(new_league).place_names == {landmark: "Osera"}
    assert seen(new_league).state.place(noted).note == "Hay niebla."


def test_a_league_from_before_names_has_none_until_its_director_asks(club, cast):
    assert seen(club.league).place_names == {}
    club.post(cast.director, "places", style="fantasy", version=actions.style_version(seen(club.league)))
    assert {22, 25, 28, 55} < seen(club.league).place_names.keys()


def test_the_director_writes_a_places_words_and_figures_before_the_start(new_league, cast, client_for):
    home, client = new_league.homes[0], client_for(cast.director, "en")
    typed = {"name": "Vado Gris", "note": "An old bridge.", "renown": 3, "income": 20}
    version = actions.place_version(seen(new_league), home)
    page = words(client.post(new_league.url("place", home), typed | {"version": version}, follow=True))
    assert seen(new_league).state.place(home) == PlaceDetails(**typed)
    assert all(text in page for text in ("Vado Gris", "An old bridge.", "Renown +3", "Income +20"))


def test_after_the_start_figures_change_only_by_an_adjustment(club, cast):
    with pytest.raises(ActionRejected):
        actions.describe_place(Actor(club.league, cast.director), 23, "Osera", renown=5, income=0)
    link = f"{club.url('adjust', 'place')}?square=23"
    assert link in club.get(cast.director, "place", 23).content.decode()
    assert 'name="square" value="23"' in club.get(cast.director, "adjust", "place", square=23).content.decode()


def test_a_named_place_and_banner_are_in_the_reports_the_titles_and_the_news(club, cast):
    actions.give_names(Actor(club.league, cast.inigo, "g2"), {25: "Vado Gris"}, {})
    actions.give_names(Actor(club.league, cast.marta, "g1"), {}, {"g1.1": "Los Lobos"})
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    for page in (("home",), ("round", 1), ("battle", 1, 1), ("sheet", 1, 1)):
        text = words(club.get(cast.marta, *page))
        assert "Assault on Vado Gris" in text, page
        assert "Assault · 25" not in text, page
    assert "Marta's main banner “Los Lobos”" in words(club.get(cast.pau, "round", 1))
    assert "Assault on Vado Gris. Play against Íñigo" in words(club.get(cast.marta))
    events = [event for record in journal.log(club.league.game, chapter=1) for event in record.events]
    with worded_for(Shape.SQUARE, "es"):
        voice = seen(club.league).voice
        assert resolution_news(events, voice)["Batallas"][0].startswith("Asalto a Vado Gris: Marta contra Íñigo")
        places = [PhrasePicker(voice, 1).where(square) for square in (25, 26)]
    assert places == ["en Vado Gris", "cerca de Vado Gris"]


@pytest.mark.parametrize(("shape", "said"), [(Shape.SQUARE, "Mover a la 23"), (Shape.HEX_ROWS_ODD, "Mover a 23")])
def test_only_a_number_takes_an_article(cast, clock, client_for, shape, said):
    club = Club(cast, clock, client_for, board=replace(BOARD, shape=shape))
    actions.describe_place(Actor(club.league, cast.director), 21, "Osera")
    with worded_for(shape, "es"):
        orders = [seen(club.league).voice.order(parse_order(text)) for text in ("move 23", "move 21")]
    assert orders == [said, "Mover a Osera"]


def test_a_city_that_is_gone_keeps_its_generated_name_in_the_past(club, cast):
    actions.choose_style(Actor(club.league, cast.director), NameStyle.FANTASY)
    viewer = seen(club.league)
    before, name = viewer.state, viewer.place_names[22]
    viewer = seen(club.league)
    viewer.state = replace(before, constructions={})
    assert (viewer.voice.place_name(22), viewer.voice_at(before).place_name(22)) == ("", name)


@pytest.mark.parametrize(("name", "code"), [("VADO  gris", "name_taken"), ("25", "name_is_a_number")])
def test_a_player_cannot_pass_their_city_off_as_another_place(club, cast, name, code):
    actions.describe_place(Actor(club.league, cast.director), 25, "Vado Gris")
    with pytest.raises(ActionRejected) as raised:
        actions.give_names(Actor(club.league, cast.marta, "g1"), {22: name}, {"g1.1": "Los Lobos"})
    assert (raised.value.code, seen(club.league).given_names) == (code, [])


def test_a_place_is_found_by_part_of_its_name(club, cast):
    actions.describe_place(Actor(club.league, cast.director), 37, "Peñón del Águila")
    assert "Peñón del Águila hill Square 37" in words(club.get(cast.pau, "map", square="aguila"))
    assert "No place is called “osera”." in words(club.get(cast.pau, "map", square="osera"))


def test_a_bot_names_its_city_and_its_banner(club, cast):
    marta = Bot(club.league, cast.marta)
    position = marta.get("/position")
    marta.send("put", "/names/places/22", name="Villamarta")
    assert (
        marta.send("put", "/names/banners/g1.1", name="Los Lobos").json()
        == marta.get("/names")
        == {"places": [{"square": 22, "name": "Villamarta"}], "banners": [{"banner": "g1.1", "name": "Los Lobos"}]}
    )
    assert error(marta.send("put", "/names/places/25", name="Mía")) == (409, "not_your_city")
    assert marta.send("put", "/names/places/22", name="").json()["places"] == []
    assert marta.get("/position") == position
