"""A club's own terrains, constructions and banners, on the site."""

import re

import pytest
from django.test import Client
from msgspec.structs import asdict, replace

from estandarte.campaign.amendments import rules_in
from estandarte.campaign.board import Board
from estandarte.campaign.kinds import Icon
from estandarte.campaign.ruleset import KIND_TABLES, BannerKind, ConstructionKind, Ruleset, Words
from estandarte.campaign.state import Site
from estandarte.cartography.drawing import draw
from estandarte.cartography.icons import draw_icon
from estandarte.cartography.scene import Backdrop, Scene
from estandarte.formats.maps import read_map
from estandarte.formats.positions import position_rows, read_positions
from estandarte.formats.rulesets import write_ruleset
from estandarte.formats.spreadsheets import write_xlsx
from estandarte.narration.campaign.kind_labels import icon_labels
from estandarte.web.api.actions import issue_token
from estandarte.web.half_played import positions
from estandarte.web.league.signs import looks_of
from estandarte.web.league.store import board_of
from estandarte.web.league.viewer import Actor
from estandarte.web.rules.actions import save_rules
from tests.campaign.club_kinds import KINDS, club_rules
from tests.command_line import estandarte
from tests.crawling import crawl
from tests.league import ROWS, Club, words
from tests.setup.unstarted import send

MINE, BUNKER, FLEET = ConstructionKind.of("mine"), ConstructionKind.of("bunker"), BannerKind.of("fleet")
SWAMPY = ("x...f...m.", "ssssssssss", "s.ss.ss.ss", *ROWS[3:])


def add(league, table, **fields):
    return send(
        league.get("new_kind", table), "name-en", {key.replace("_e", "-e"): value for key, value in fields.items()}
    )


@pytest.fixture
def with_kinds(unstarted, cast):
    save_rules(Actor(unstarted.league, cast.director), club_rules())
    return unstarted


def club_with(cast, clock, client_for, rules, **more):
    return Club(cast, clock, client_for, board=Board(SWAMPY), **more, **asdict(rules) | {"home_truce": 0})


def test_a_construction_is_added_edited_and_removed(unstarted):
    page = add(unstarted, "constructions", name_es="la mina", icon="mine", built_on=["mountain"], traits=["refuge"])
    row = unstarted.rules.constructions["mina"]
    assert (row.name, row.gender, row.icon) == (Words("mina"), "feminine", "mine")
    assert (row.built_on, row.traits, row.cost) == (("mountain",), ("refuge",), 4)
    assert "Built only on a mountain. Its owner's banners retreat there." in words(page)

    send(unstarted.get("edit_kind", "constructions", "mina"), "name-en", {"name-en": "pit"}, cost=7, traits=[])
    assert (unstarted.rules.constructions["mina"].cost, unstarted.rules.construction_traits("mina")) == (7, ())
    assert "Pit Built only on a mountain. 7" in words(unstarted.get("rules"))

    unstarted.post("remove_kind", "constructions", "mina", version=_version(unstarted, "constructions", "mina"))
    assert unstarted.rules == Ruleset()


def _version(league, *row):
    return re.search(r'name="version" value="(\w+)"', league.get("edit_kind", *row).content.decode())[1]


def test_a_built_in_row_sent_untouched_is_unchanged_and_can_be_renamed_but_not_removed(unstarted):
    for table in KIND_TABLES:
        for kind in getattr(Ruleset(), table):
            assert "The rules are saved." in words(send(unstarted.get("edit_kind", table, kind), "name-en"))
    assert unstarted.rules == Ruleset()
    send(unstarted.get("edit_kind", "constructions", "city"), "name-en", {"name-en": "hive"}, icon="hive")
    assert "Each close pays 1 for a fortified pass, 2 for a fortress and 4 for a hive." in words(unstarted.get("rules"))
    assert draw_icon(Icon.HIVE) in unstarted.get("map").content.decode()
    refused = unstarted.post(
        "remove_kind", "constructions", "city", version=_version(unstarted, "constructions", "city")
    )
    assert "can be renamed, but not removed" in words(refused)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Give it a name"),
        ({"name_en": "Forest"}, "already has that name"),
        ({"name_en": "fen", "letter": "F"}, "That letter already stands for: forest."),
        ({"name_en": "fen", "letter": "ñ"}, "one letter with no accent"),
        ({"name_en": "f" * 41}, "at most 40 characters"),
    ],
)
def test_a_faulty_terrain_comes_back_with_the_reason(unstarted, fields, message):
    assert message in words(add(unstarted, "terrains", **fields))
    assert unstarted.rules == Ruleset()


def test_a_terrain_gets_a_free_letter_is_painted_and_then_stays(unstarted):
    add(unstarted, "terrains", name_es="ciénaga", going="difficult", colour="#4f8f5a")
    assert unstarted.rules.terrains["cienaga"].letter == "i"  # in a Spanish map, c is a hill
    send(unstarted.get("edit_map"), "terrain", squares="1-3 22", paint="cienaga", action="save")
    assert board_of(unstarted.league).terrain[22] == "cienaga"
    assert (
        'fill="#4f8f5a"'
        in unstarted.get("map").content.decode().partition("map-terrain")[2].partition("map-overlay")[0]
    )

    saved, edit = unstarted.rules, unstarted.get("edit_kind", "terrains", "cienaga")
    assert "keeps its letter" in words(send(edit, "name-en", letter="z"))
    assert "The home on 22 is not on land" in words(send(edit, "name-en", going="impassable"))
    assert "is in use in this league" in words(send(unstarted.post("edit_rules", defaults=""), "proposed"))
    assert unstarted.rules == saved


def test_a_terrain_that_a_construction_needs_stays(with_kinds):
    refused = with_kinds.post("remove_kind", "terrains", "swamp", version=_version(with_kinds, "terrains", "swamp"))
    assert "First take this terrain off what is built on it: mine." in words(refused)


def test_an_import_matches_a_clubs_terrains_by_letter_by_name_or_by_hand(with_kinds, tmp_path):
    rules = club_rules()
    assert read_map("llanura;Ciénaga;l\nswamp;ABISMO;y", rules=rules).board.rows == (".sl", "sxy")
    page = send(
        with_kinds.upload("import_map", b"s,s,lava\n.,.,.\n.,.,."),
        "mark:lava",
        {"mark:lava": "chasm"},
        action="continue",
    )
    assert "ssx\n...\n..." in page.content.decode()
    (tmp_path / "rules.json").write_bytes(write_ruleset(rules))
    (tmp_path / "map.csv").write_text("s,1\n.,.")
    done = estandarte("map", "import", tmp_path / "map.csv", "--rules", tmp_path / "rules.json", "--legend", "1=abismo")
    assert "x chasm" in done.out


def test_a_clubs_terrain_is_drawn_on_cards_over_a_picture_and_on_a_huge_map(db):
    rules = club_rules()
    small, picture = rules.fit(Board(("s.",))), Backdrop("/picture", (200, 100))
    scenes = [
        Scene(rules.fit(Board.of_regions("s."))),
        Scene(small, backdrop=picture),
        Scene(rules.fit(Board(("s" + "." * 79,) * 64))),
    ]
    assert all(draw_icon(Icon.SWAMP) in draw(replace(scene, looks=looks_of(rules))) for scene in scenes)


def test_every_icon_has_a_name_and_a_drawing_of_its_own():
    assert len({draw_icon(icon) for icon in Icon}) == len(set(icon_labels().values())) == len(Icon)


def test_a_half_played_start_takes_the_clubs_kinds(with_kinds):
    seat = with_kinds.seats["marta"]
    fields = {"banner-fleet": "23", "construction-bunker": "24", "site-0-square": 9, "site-0-kind": "mine"}
    send(with_kinds.get("edit_position", seat.pk), "home", fields, home=22, action="save")
    founder = positions.entered(with_kinds.league)[str(seat.pk)]
    assert (founder.banners[1], founder.constructions, founder.sites) == ((FLEET, 23), {24: BUNKER}, {9: Site(MINE)})
    for spanish in (True, False):
        sheet = write_xlsx({"Positions": position_rows([founder], spanish, with_kinds.rules)})
        assert read_positions(sheet, with_kinds.rules).founders == (founder,)
    [typed] = read_positions("Nombre;Capital;Búnker;Obras\nAna;22;24;9 mina 0", with_kinds.rules).founders
    assert (typed.constructions, typed.sites) == (founder.constructions, founder.sites)


def test_players_build_and_raise_the_clubs_kinds(cast, clock, client_for):
    founders = {"marta": {"banners": ((BannerKind.MAIN, 12), (FLEET, 13))}}
    club = club_with(cast, clock, client_for, club_rules(), founders=founders)
    assert "Build: mine" in words(club.get(cast.marta, "orders"))
    assert "no banner ever enters it" in words(club.order(cast.marta, "move 1"))
    assert "on 12. It needs a shore." in words(club.order(cast.marta, "build docks"))
    assert "no such construction" in words(club.order(cast.marta, "build palace"))
    club.order(cast.marta, "build mine")
    club.post(cast.marta, "raise_banner", kind="riders")
    assert club.state.generals["g1"].raising == "riders"
    for _phase in ("orders", "battles"):
        club.reach_deadline()
    assert club.state.constructions[12].kind == MINE
    assert "Mines (1)" in words(club.get(cast.marta, "general", "g1"))
    sheet, _rest, key = club.get(cast.marta, "map").content.decode().partition("map-key")
    assert all(draw_icon(icon) in part for icon in (Icon.MINE, Icon.SHIP, Icon.SWAMP) for part in (sheet, key))
    assert ">Swamp</text>" in club.get(cast.marta, "poster_svg").content.decode()

    api = Client(headers={"Authorization": f"Bearer {issue_token(cast.marta, 'test')}", "Accept-Language": "es"})
    kinds = api.get(f"/api/v1/leagues/{club.league.slug}/kinds").json()
    assert {"id": "swamp", "name": "ciénaga", "letter": "s", "going": "difficult"} in kinds["terrains"]
    address = f"/api/v1/leagues/{club.league.slug}/rounds/2/orders/g1.2"
    assert (
        api.put(address, {"order": "build bunker", "version": ""}, "application/json").json()["order"] == "build bunker"
    )


def test_in_mid_season_a_new_kind_is_announced_and_one_in_use_stays(cast, clock, client_for):
    club = club_with(cast, clock, client_for, club_rules(), founders={"marta": {"constructions": {12: MINE}}})
    preview = send(club.get(cast.director, "new_kind", "banners"), "name-en", {"name-en": "horde"}, traits=["fast"])
    assert "Banners · Horde" in words(preview)
    send(preview, "proposed")
    assert ("horde" in club.state.rules.banners, "horde" in rules_in(club.state, 2).banners) == (False, True)
    page = club.get(cast.director, "edit_kind", "constructions", "mine")
    assert "Remove this row" not in words(page)
    assert "Remove this row" in words(club.get(cast.director, "edit_kind", "constructions", "hive"))
    assert "Bunker" in words(club.get(cast.director, "adjust", "works"))


@pytest.mark.heavy
def test_a_typed_name_stays_text_on_every_page(cast, clock, client_for):
    name = {"name": {"es": '<b>%(x)s "&', "en": ""}}
    renamed = {table: dict.fromkeys(getattr(club_rules(), table), name) for table in KINDS}
    founders = {"marta": {"banners": ((BannerKind.MAIN, 22), (FLEET, 13)), "constructions": {12: MINE}}}
    club = club_with(cast, clock, client_for, club_rules(**renamed), founders=founders)
    club.order(cast.marta, "build mine", 2)
    for _phase in ("orders", "battles"):
        club.reach_deadline()
    club.league.directors.add(cast.marta)
    found = crawl(client_for(cast.marta, "es"), club.url())
    pages = {
        address: body for address, (_status, body) in found.items() if isinstance(body, bytes) and b"<html" in body
    }
    assert [address for address, (status, _body) in found.items() if status >= 400] == []
    assert [address for address, body in pages.items() if b"<b>%" in body] == []
    assert sum(b"&lt;b&gt;%(x)s" in body for body in pages.values()) > 10
