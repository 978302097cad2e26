"""Making and filling teams, and how they are shown."""

import re
from collections import Counter
from io import BytesIO

import pytest
from django.urls import reverse
from django.utils import translation
from PIL import Image, ImageColor

from estandarte.campaign.adjustments.land import AssignSquares
from estandarte.cartography.teams import TINTS
from estandarte.formats.errors import BadInput
from estandarte.web.league.viewer import Actor
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup
from estandarte.web.teams import actions
from estandarte.web.teams.naming import TeamRow
from tests.crawling import crawl
from tests.data.bot import Bot
from tests.data.season import exported, import_archive, members, packed
from tests.forms.page_form import PageForm
from tests.league import words
from tests.setup.unstarted import UnstartedLeague
from tests.teams import NORTH, SOUTH, close_round, move, name_teams, share, team_club

ZONES = "\n".join(f"Zona {letter}" for letter in "ABCDEFGH")


@pytest.fixture(autouse=True)
def in_english():
    with translation.override("en"):
        yield


@pytest.fixture
def unstarted(cast, clock, client_for):
    unstarted = UnstartedLeague(cast, client_for)
    name_teams(unstarted.league, cast.director)
    return unstarted


@pytest.fixture
def teamed(cast, clock, client_for):
    return team_club(cast, clock, client_for)


def sizes(teams):
    return sorted(Counter(teams).values())


def test_a_player_chooses_a_team_at_sign_up_unless_the_director_makes_them(unstarted, cast, client_for):
    league, client = unstarted.league, client_for(cast.admin, "en")
    invitation = reverse("league:join", args=[league.invitation])
    form = PageForm(client.get(invitation), f"team={SOUTH}")
    form.send(team=SOUTH)
    assert league.seats.get(user=cast.admin).team == SOUTH

    PageForm(unstarted.get("direct_teams"), "players_choose").send(players_choose="")
    assert "Norte" not in words(client_for(cast.director, "en").get(invitation))
    with pytest.raises(ActionRejected, match="The director makes the teams"):
        actions.choose_team(Actor(league, cast.marta), NORTH)


def test_the_start_keeps_the_choices_and_draws_the_rest_into_the_smallest_teams(unstarted, cast):
    for user in (cast.marta, cast.pau):
        actions.choose_team(Actor(unstarted.league, user), SOUTH)
    signup.start(Actor(unstarted.league, cast.director))
    teams = [unstarted.general(user.name).team for user in (cast.marta, cast.pau, cast.inigo, cast.lucia)]
    assert teams == [SOUTH, SOUTH, NORTH, NORTH]
    with pytest.raises(ActionRejected, match="Only the director"):
        actions.choose_team(Actor(unstarted.league, cast.marta), NORTH)


def test_drawing_everyone_again_evens_the_teams(unstarted):
    unstarted.league.seats.update(team=NORTH)
    unstarted.post("draw_teams", everyone="", **PageForm(unstarted.get("direct_teams"), "everyone").values)
    assert sizes(seat.team for seat in unstarted.league.seats.all()) == [2, 2]


def test_a_sheet_brings_its_teams(unstarted):
    sheet = "Nombre;¿En qué equipo juegas?\nMarta;Equipo norte\nNerea;Este\nOriol;me da igual\n"
    preview = unstarted.upload("import_roster", sheet.encode())
    assert "Add these teams to the league: Este" in words(preview)
    unstarted.confirm(preview, add_teams="on", make_room="on")
    named = {team.key: team.name for team in unstarted.league.teams.all()}
    found = {seat.name: named[seat.team] for seat in unstarted.league.seats.exclude(team="")}
    assert found == {"Marta": "Norte", "Nerea": "Este"}


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([TeamRow("Sola")], "from 2 to 12 teams"),
        ([TeamRow(str(number)) for number in range(13)], "from 2 to 12 teams"),
        ([TeamRow("Dragón"), TeamRow("dragon")], "Two teams are called"),
        ([TeamRow("a", "red"), TeamRow("b", "red")], "the same colour"),
        ([TeamRow("a" * 41), TeamRow("b")], "at most 40 characters"),
        ([], "renamed but not removed"),
    ],
)
def test_teams_that_cannot_be_are_refused_with_the_reason(teamed, cast, rows, reason):
    with pytest.raises(ActionRejected, match=reason):
        actions.edit_teams(Actor(teamed.league, cast.director), rows, players_choose=True)
    assert [team.name for team in teamed.league.teams.all()] == ["Norte", "Sur"]


def test_a_change_of_team_is_seen_coming_and_made_at_the_close(teamed):
    move(teamed, pau=SOUTH)
    assert "Pau Leaves at the close" in words(teamed.get(None, "team", NORTH))
    assert "Pau Joins at the close" in words(teamed.get(None, "team", SOUTH))
    coming = {team["id"]: (team["joining"], team["leaving"]) for team in Bot(teamed.league).get("/teams")}
    assert coming == {NORTH: ([], ["g4"]), SOUTH: (["g4"], [])}
    close_round(teamed)
    assert "Pau will join Sur at the close." in words(teamed.get(None, "log", 1))
    assert "Pau leaves Norte for Sur." in words(teamed.get(None, "round", 1, generals=""))
    table = [(team["name"], team["rank"], team["generals"]) for team in Bot(teamed.league).get("/teams")]
    assert [(name, rank, sorted(generals)) for name, rank, generals in table] == [
        ("Sur", 1, ["g2", "g3", "g4"]),
        ("Norte", 2, ["g1"]),
    ]


def test_the_title_goes_to_the_team_with_most_renown_at_the_last_close(cast, clock, client_for):
    club = team_club(cast, clock, client_for, rounds=1)
    club.submit(AssignSquares(squares=tuple(range(31, 40)), general="g3", reason="A gift"))
    assert "team title" not in words(club.get(None))
    close_round(club)
    assert "The team title goes to Sur" in words(club.get(None))
    assert [(team["name"], team["champion"]) for team in Bot(club.league).get("/teams")] == [
        ("Sur", True),
        ("Norte", False),
    ]
    assert club.get(None, "teams_sheet", "csv").content.decode().splitlines()[1].startswith('1,"Sur",')


def test_the_map_and_its_picture_give_each_team_its_colour(teamed, cast):
    rows = [TeamRow("Norte", "purple", NORTH), TeamRow("Sur", "orange", SOUTH)]
    actions.edit_teams(Actor(teamed.league, cast.director), rows, players_choose=True)
    drawn = teamed.get(None, "map").content.decode()
    fills = {general: fill for fill, general in re.findall(r'<use [^>]*fill="(#\w+)" data-realm="(\w+)"', drawn)}
    assert fills["g1"] == fills["g4"] != fills["g2"] == fills["g3"]
    picture = Image.open(BytesIO(teamed.get(None, "poster_png").content)).convert("RGB")
    colours = {colour for _count, colour in picture.getcolors(2**24)}
    assert {ImageColor.getrgb(TINTS[name]) for name in ("purple", "orange")} <= colours


def test_a_list_of_territories_gives_each_team_its_colour(unstarted, cast):
    unstarted.post("edit_list", **PageForm(unstarted.get("edit_list"), "territories").values | {"territories": ZONES})
    signup.start(Actor(unstarted.league, cast.director))
    markup = unstarted.get("team", NORTH).content.decode()
    holdings = re.findall(r'data-realm="(g\d)"><p>.*?<small>(\w+) · .*?</p>.*?(#[0-9a-f]{6})', markup)
    assert {(team, tint) for _general, team, tint in holdings} == {("Norte", TINTS["red"]), ("Sur", TINTS["blue"])}


def test_a_teams_name_stays_text(teamed, cast):
    rows = [TeamRow('<x-team a="">', "red", NORTH), TeamRow("=1+1", "blue", SOUTH)]
    actions.edit_teams(Actor(teamed.league, cast.director), rows, players_choose=True)
    teamed.league.directors.add(cast.marta)
    for page in ("home", "teams", "map", "standings", "people", "direct_teams"):
        markup = teamed.get(cast.marta, page).content.decode()
        assert ("x-team" in markup, "<x-team" in markup) == (True, False), page
    assert "'=1+1" in teamed.get(None, "teams_sheet", "csv").content.decode()


def test_an_export_keeps_the_teams_and_one_that_has_lost_them_is_refused(teamed, cast):
    share(teamed, cast.marta)
    imported = import_archive(exported(teamed.league), cast.admin)
    assert Bot(imported).get("/teams") == Bot(teamed.league).get("/teams")
    files = members(exported(teamed.league))
    files["teams.jsonl"] = files["teams.jsonl"].replace(b'"t2"', b'"t9"')
    with pytest.raises(BadInput, match=r"teams\.jsonl"):
        import_archive(packed(files), cast.admin)


@pytest.mark.heavy
def test_a_league_without_teams_shows_its_players_no_trace_of_them(club, cast):
    close_round(club)
    pages = {address: body for address, (_status, body) in crawl(club.client_for(cast.marta, "en"), club.url()).items()}
    del pages[club.url("rules").removesuffix("/") + ".json"]  # the file has every setting
    assert len(pages) > 20
    texts = {address: re.sub(rb"<[^>]+>", b" ", body) for address, body in pages.items() if isinstance(body, bytes)}
    assert [address for address, text in texts.items() if re.search(rb"(?i)\bteam", text)] == []
    assert club.get(cast.marta, "teams").status_code == 404
    assert Bot(club.league).get("/teams") == []
