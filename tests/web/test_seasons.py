"""A club's next season, and the history that runs through both."""

import pytest

from estandarte.campaign import renown
from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.veterans import CarryOver
from estandarte.campaign.latecomers import free_homes
from estandarte.campaign.ruleset import Ruleset
from estandarte.league_formats import league_formats
from estandarte.web import models
from estandarte.web.half_played import actions as half_played
from estandarte.web.league import notes
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.membership import actions as membership
from estandarte.web.privacy.actions import delete_account
from estandarte.web.rejections import ActionRejected
from estandarte.web.retirement import actions as retirement
from estandarte.web.seasons.forms import next_name
from estandarte.web.signup import actions as signup
from tests.data.season import exported, import_archive, play
from tests.data.test_deletion import tables_holding
from tests.forms.page_form import PageForm
from tests.league import words
from tests.seasons import HEROES_SHEET, begin, finished_season, follow, general_of

pytestmark = pytest.mark.heavy


@pytest.fixture
def first(cast, clock, client_for):
    return finished_season(cast, clock, client_for)


@pytest.fixture
def second(first, cast):
    return begin(follow(first.league, cast.director), cast.director, cast.marta, cast.inigo)


def test_a_veteran_keeps_what_lasts_and_nobody_starts_ahead(first, second, cast):
    marta = general_of(second, cast.marta)
    nuno = second.state.companies[marta].fighters["nuno"]
    assert (nuno.permanent, nuno.scars, nuno.games_ever, nuno.feats) == ("duellist", ("eye",), 1, 0)
    assert second.state.items["blade"].general == marta
    assert [place.rank for place in renown.standings(second.state)] == [1, 1]
    seat = second.seat_of[marta]
    assert (seat.shield, seat.fighter_notes.get().equipment) == (first.league.seats.get(general="g1").shield, "Lanza")


def test_the_directors_choices_are_followed_and_logged_as_house_rulings(first, cast, client_for):
    league = follow(first.league, cast.director, kept=CarryOver(wounds=False, items=False))
    season = begin(league, cast.director, cast.marta, cast.inigo)
    assert (season.state.companies[general_of(season, cast.marta)].fighters["nuno"].scars, season.state.items) == (
        (),
        {},
    )
    log = words(client_for(None, "en").get(league.url("log"), follow=True))
    assert "Every veteran's wounds are healed (a house ruling)." in log
    assert "Forged items stay in last season (a house ruling)." in log
    assert notes.wording(first.league.notes.last()) == "Diego opens season 2 of the club."


@pytest.mark.parametrize("key", league_formats())
def test_every_format_can_follow_and_be_followed(key, first, cast, client_for):
    chosen = league_formats()[key]
    season = begin(follow(first.league, cast.director, league_format=chosen), cast.director, cast.marta, cast.inigo)
    assert (season.state.rules, bool(season.teams)) == (chosen.rules, bool(chosen.setup(4, 1).teams))
    while not (season := LeagueViewer(season.league, cast.director)).state.season_over:
        first.league = season.league
        first.reach_deadline()
    third = begin(
        follow(season.league, cast.director, "Liga 2032", same_map=True), cast.director, cast.marta, cast.inigo
    )
    assert (third.state.board, third.state.rules, len(third.teams)) == (
        season.state.board,
        chosen.rules,
        len(season.teams),
    )
    page = words(client_for(None, "en").get(third.league.url("fighter", general_of(third, cast.marta), "nuno")))
    assert all(f"Season {number}" in page for number in (1, 2, 3))
    assert "Season 3" in words(client_for(None, "en").get(third.league.url("seasons")))


@pytest.mark.parametrize("same", [True, False])
def test_the_picture_and_the_directors_words_follow_the_map_and_the_rules(same, first, cast):
    league = first.league
    league.pictures.create(digest="a" * 64, width=1, height=1, small=b"s", medium=b"m", large=b"l")
    models.League.objects.update(picture="a" * 64)
    league.rule_texts.create(rule="R-31", text="Aquí se carga dos veces.")
    for number, kind in enumerate(models.BoardItem.Kind, 1):
        league.board_items.create(number=number, kind=kind, title="Hola", members_only=True)
    chosen = None if same else league_formats()["martillo"]
    new = follow(models.League.objects.get(), cast.director, same_map=same, league_format=chosen)
    assert [bytes(picture.large) for picture in new.pictures.all()] == [b"l"] * same
    assert (new.rule_texts.count(), league.rule_texts.count(), league.pictures.count()) == (same, 1, 1)
    assert list(new.board_items.values_list("kind", "members_only")) == [("page", True), ("link", True)]


def test_a_map_with_a_clubs_own_terrain_is_refused_under_rules_that_lack_it(first, cast):
    first.league.terrain = first.league.terrain.replace("f", "z")
    with pytest.raises(ActionRejected, match="does not suit"):
        follow(first.league, cast.director, same_map=True, league_format=league_formats()["martillo"])
    assert models.League.objects.count() == 1


def test_bots_play_on_with_veterans_and_the_season_still_exports(first, cast):
    league = follow(first.league, cast.director, league_format=league_formats()["martillo"])
    first.league = begin(league, cast.director, cast.marta, cast.inigo).league
    play(first, 6)
    marta = first.league.seats.get(user=cast.marta).general
    assert first.state.companies[marta].fighters["nuno"].games_ever > 1
    assert LeagueViewer(import_archive(exported(first.league), cast.admin), None).state == first.state


def test_the_desk_offers_the_next_season_and_then_leads_to_it(first, cast):
    assert first.url("next_season") in first.get(cast.director, "direct").text
    second = follow(first.league, cast.director)
    desk = first.get(cast.director, "direct").text
    assert (first.url("next_season") in desk, second.url() in desk) == (False, True)


def test_only_a_finished_league_is_followed_and_only_once(first, second, cast):
    with pytest.raises(ActionRejected, match="already has a next season"):
        follow(first.league, cast.director)
    with pytest.raises(ActionRejected, match="last round has closed"):
        follow(second.league, cast.director)
    retirement.delete(Actor(second.league, cast.director))
    assert follow(first.league, cast.director).season == 2


def test_a_player_is_asked_and_the_director_sees_the_answers(first, cast, client_for):
    models.League.objects.update(public=False)
    league = follow(first.league, cast.director, invited=("g1", "g2", "g3"))
    marta, inigo, pau = (client_for(user, "en") for user in (cast.marta, cast.inigo, cast.pau))
    assert ["invited back" in words(client.get("/")) for client in (marta, pau)] == [True, False]
    for client, invitation in zip((marta, inigo), league.return_invitations.all(), strict=False):
        page = client.get(f"/invitations/{invitation.pk}/")
        PageForm(page, route="return_invitation" if client is marta else "decline_return").send()
        assert "invited back" not in words(client.get("/"))
    desk = words(client_for(cast.director, "en").get(league.url("direct")))
    assert "Marta Is back Íñigo Núñez Not this season Lucía No answer yet" in desk
    assert (league.public, [seat.user for seat in league.seats.all()]) == (False, [cast.marta])


def test_a_general_with_no_account_is_seated_at_once_with_their_veterans(first, cast):
    first.league.seats.filter(general="g1").update(user=None, contact_line="600 111 222")
    season = begin(follow(first.league, cast.director), cast.director, cast.inigo)
    assert season.league.seats.get(user=None).contact_line == "600 111 222"
    assert season.names[season.state.items["blade"].general] == "Marta"


def test_a_player_who_comes_back_late_still_brings_their_veterans(first, cast):
    season = begin(follow(first.league, cast.director), cast.director, cast.pau, cast.inigo)
    seat = signup.join(season.league, cast.marta, "Marta")
    membership.seat_latecomer(season.actor(), seat.pk, min(free_homes(season.state)))
    assert LeagueViewer(season.league, None).state.items["blade"].general == "g3"


def test_the_clubs_page_lists_seasons_champions_and_careers(first, second, cast):
    page = words(first.get(None, "seasons"))
    assert page.index("Season 2") < page.index("Season 1") < page.index("The league goes to Marta")
    assert f"Victories Marta 2 1 {first.state.generals['g1'].victories}" in page


def test_a_season_for_members_only_is_in_no_other_seasons_pages(first, second, cast, client_for):
    models.League.objects.filter(pk=first.league.pk).update(public=False)
    marta = general_of(second, cast.marta)
    for page in (("seasons",), ("fighter", marta, "nuno"), ("item", "blade"), ("log",), ("home",)):
        address = second.league.url(*page)
        seen = [b"Liga 2030" in client_for(user).get(address, follow=True).content for user in (None, cast.pau)]
        assert seen == [False, page[0] in ("seasons", "fighter", "item")]


def test_deleting_a_season_leaves_the_other_whole(first, second, cast, client_for):
    retirement.delete(Actor(first.league, cast.director))
    page = words(client_for(None, "en").get(second.league.url("fighter", general_of(second, cast.marta), "nuno")))
    assert ("Games played 1" in page, "Liga 2030" in page) == (True, False)


def test_a_deleted_account_leaves_its_name_in_neither_season(first, second, cast):
    delete_account(cast.marta)  # came back
    delete_account(cast.lucia)  # never answered
    assert tables_holding("Marta") | tables_holding("Lucía") == set()


def test_seasons_that_move_to_another_site_find_each_other_there(first, second, cast, client_for):
    marta, files = general_of(second, cast.marta), [exported(league) for league in (second.league, first.league)]
    for league in (first.league, second.league):
        retirement.delete(Actor(league, cast.director))
    moved, _earlier = (import_archive(file, cast.admin) for file in files)
    page = client_for(None, "en").get(moved.url("fighter", marta, "nuno"))
    assert "Season 1 Liga 2030" in words(page)


def test_neither_a_copy_nor_a_strangers_import_joins_the_club(first, second, cast):
    file = exported(first.league)
    assert import_archive(exported(first.league), cast.director).club == ""
    retirement.delete(Actor(first.league, cast.director))
    assert import_archive(file, cast.pau).club == ""


def test_veterans_travel_with_a_season_that_has_not_started(first, cast):
    league = follow(first.league, cast.director)
    for user in (cast.marta, cast.inigo):
        signup.join(league, user, user.name)
    assert set(begin(import_archive(exported(league), cast.admin), cast.admin).state.items) == {"blade", "axe"}


@pytest.mark.parametrize(
    ("name", "season", "following"),
    [
        ("Liga 2030-2031", 1, "Liga 2031-2032"),
        ("Otoño", 1, "Otoño 2"),
        ("Otoño 2", 2, "Otoño 3"),
        ("WH 40", 1, "WH 40 2"),
    ],
)
def test_the_next_seasons_name_is_guessed(name, season, following):
    assert next_name(models.League(name=name, season=season)) == following


@pytest.fixture
def on_paper(cast, client_for, clock):
    league = signup.create(models.League(name="De papel", places=2), cast.director, Ruleset(), seed=1)
    for user, home in zip((cast.marta, cast.pau), league.homes, strict=True):
        half_played.save_position(
            Actor(league, cast.director), Founder(str(signup.join(league, user, user.name).pk), home)
        )
    return league


def paste(client, league, text):
    return PageForm(client.get(league.url("import_veterans")), "text").send(text=text)


@pytest.mark.parametrize("half", [True, False])
def test_a_sheet_of_heroes_counts_in_a_half_played_start_and_not_in_a_fresh_one(half, on_paper, cast, client_for):
    preview = paste(client_for(cast.director, "en"), on_paper, HEROES_SHEET)
    assert "Permanent reward: Duellist" in words(preview)
    PageForm(preview, "version").send()
    actor = Actor(on_paper, cast.director)
    half_played.start_from_positions(actor, 7) if half else signup.start(actor)
    season = LeagueViewer(models.League.objects.get(), None)
    marta, pau = (general_of(season, user) for user in (cast.marta, cast.pau))
    scores = renown.scores(season.state)
    assert (scores[marta].renown - scores[pau].renown, season.state.companies[marta].quest_points) == (
        (3, 2) if half else (0, 0)
    )
    [blade] = season.state.items.values()
    assert "Hoja del Alba" in words(client_for(None).get(season.league.url("fighter", marta, blade.bearer)))


def test_a_sheet_that_names_a_stranger_or_anothers_item_is_refused(on_paper, cast, client_for):
    client = client_for(cast.director, "en")
    assert "no general called “Nerea”" in words(paste(client, on_paper, "General,Name\nNerea,Grom"))
    PageForm(paste(client, on_paper, HEROES_SHEET), "version").send()
    sheet = "General,Name,Role,Item,Grade,Category,Parts\nPau,Grom,hero,hoja del alba,artisan,weapon,A; B"
    assert "is already with a general" in words(paste(client, on_paper, sheet))
