import io
import json

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill
from PIL import Image

from estandarte.campaign.resolution import Resolve
from estandarte.cartography import printing
from estandarte.web import jobs
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import posters
from estandarte.web.maps.drafts import saved_map
from tests.league import ROWS, words
from tests.setup.unstarted import form_of, send


def rows(unstarted):
    return tuple(unstarted.league.terrain.split())


def test_a_generated_map_replaces_nothing_until_it_is_saved(unstarted):
    preview = unstarted.post("new_map", generals=6)
    assert "Each of the 6 homes reaches" in words(preview)
    assert rows(unstarted) == ROWS
    send(preview, "terrain", action="save")
    assert list(rows(unstarted)) == form_of(preview, "terrain")[1]["terrain"][0].split()
    assert len(unstarted.league.homes) == 6


def test_the_plain_form_paints_squares_and_moves_homes(unstarted):
    edited = send(
        unstarted.get("edit_map"), "terrain", squares="1-3 12", paint="mountain", homes="5\n60", action="preview"
    )
    assert rows(unstarted) == ROWS
    send(edited, "terrain", action="save")
    assert rows(unstarted)[:2] == ("mmm.f...m.", ".m........")
    assert unstarted.league.homes == [5, 60]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"homes": "22\n41"}, "The home on 41 is not on land."),
        ({"homes": "22\n999"}, "The home on 999 is not on land."),
        ({"homes": "22\n22"}, "Square 22 has two homes."),
        ({"homes": "22"}, "A map needs at least two homes."),
        ({"homes": "22 Nadie\n25"}, "“Nadie” has not signed up"),
        ({"homes": "22 Pau\n25 pau"}, "already has another home"),
        ({"homes": "Pau 22"}, "does not begin with the number of a square"),
        ({"terrain": "...\n.?.\n..."}, "Row 2, column 2: “?” is not a terrain."),
        ({"terrain": "\n".join(["." * 201] * 200)}, "over the limit of 40000 squares"),
        ({"squares": "61"}, "Square 61 is not on the map."),
        ({"action": "spread", "spread": 56}, "There is not land enough for 56 homes. Land squares: 55."),
    ],
)
def test_a_faulty_map_is_explained_and_changes_nothing(unstarted, changes, said):
    answer = send(unstarted.get("edit_map"), "terrain", {"action": "save"} | changes)
    assert said in words(answer)
    assert (rows(unstarted), unstarted.league.homes) == (ROWS, [22, 25, 28, 55])
    for name in changes.keys() & {"homes", "terrain"}:
        assert form_of(answer, "terrain")[1][name][0].split() == changes[name].split()


def test_a_map_is_not_generated_for_one_general_or_past_the_limit(unstarted):
    assert "greater than or equal to 2" in words(unstarted.post("new_map", generals=1))
    assert "over the limit of 40000 squares" in words(unstarted.get("edit_map", columns=300, rows=300))


def test_land_out_of_reach_and_lopsided_starts_are_pointed_out(unstarted):
    page = send(unstarted.get("edit_map"), "terrain", terrain="......~.\n......~.", homes="1\n2", action="preview")
    assert "2 squares of land cannot be reached on foot from any home, only from a dock: 8 16." in words(page)
    assert "Uneven starts" in words(page)
    spread = send(page, "terrain", spread=2, action="spread")
    assert "Fair starts" in words(spread)
    assert "2 separate lands" in words(send(page, "terrain", homes="1\n8", action="preview"))


def test_a_given_home_stays_out_of_the_draw(unstarted):
    homes = "\n".join(["55 marta", "22 inigo nunez", *map(str, range(1, 21))])
    send(unstarted.get("edit_map"), "terrain", homes=homes, action="save")
    unstarted.post("start")
    assert (unstarted.general("Marta").home, unstarted.general("Íñigo Núñez").home) == (55, 22)
    assert {unstarted.general("Lucía").home, unstarted.general("Pau").home} < set(range(1, 21))


def test_spreading_the_homes_keeps_them_for_those_who_were_given_one(unstarted):
    editor = unstarted.get("edit_map")
    spread = send(editor, "terrain", homes="1 Marta\n60 Pau\n5", spread=2, action="spread")
    send(spread, "terrain", action="save")
    unstarted.league.refresh_from_db()
    draft = saved_map(LeagueViewer(unstarted.league, None))
    marta, pau = sorted(draft.homes, key=lambda home: draft.board.distance(1, home))
    assert {home: seat.name for home, seat in draft.given.items()} == {marta: "Marta", pau: "Pau"}
    assert f"Marta ({marta})" in words(spread)

    crowded = send(editor, "terrain", homes="1 Marta\n60 Pau\n999 Lucía", spread=2, action="spread")
    assert "too few homes to keep one for: Lucía." in words(crowded)


def test_an_old_page_does_not_silently_replace_a_newer_map(unstarted):
    old = unstarted.get("edit_map")
    send(unstarted.get("edit_map"), "terrain", homes="1\n2", action="save")
    warned = send(old, "terrain", homes="3\n4", action="save")
    assert "has changed since you opened this page" in words(warned)
    assert unstarted.league.homes == [1, 2]
    send(warned, "terrain", action="save")
    assert unstarted.league.homes == [3, 4]


def test_the_map_of_a_started_league_cannot_change(unstarted):
    old = unstarted.get("edit_map")
    unstarted.post("start")
    assert "already started" in words(send(old, "terrain", squares="1", paint="water", action="save"))
    assert rows(unstarted) == ROWS


SPELT = "Mapa de la liga;;\r\n;;\r\nLlanura;MONTAÑA;bosque\r\nagua ;colina;llanura\r\n;;\r\n"


@pytest.mark.parametrize(
    "content",
    [b".mf\n~h.", SPELT.encode("cp1252"), SPELT.encode("utf-8-sig"), SPELT.replace(";", "\t").encode("utf-16")],
    ids=["clean", "windows", "bom", "unicode text"],
)
def test_a_map_as_people_save_it_is_the_same_map(unstarted, content):
    understood = unstarted.upload("import_map", content)
    assert "A map of 3 × 2 squares" in words(understood)
    editor = unstarted.confirm(understood, action="continue")
    assert rows(unstarted) == ROWS
    send(editor, "terrain", action="save")
    assert rows(unstarted) == (".mf", "~h.")


def test_painted_cells_are_matched_to_terrain_by_the_director(unstarted):
    book, file = Workbook(), io.BytesIO()
    for row in (1, 2):
        for column, colour in enumerate(("38761D", "FFE599", "FFE599"), 1):
            book.active.cell(row, column).fill = PatternFill("solid", fgColor=colour)
    book.save(file)
    asked = unstarted.upload("import_map", file.getvalue())
    assert "Choose a terrain for the 2 marks that have none." in words(asked)
    half = send(asked, "mark:#38761d", {"mark:#38761d": "forest"}, action="continue")
    assert "Choose a terrain for the 1 mark that has none." in words(half)
    editor = send(half, "mark:#ffe599", {"mark:#ffe599": "plain"}, action="continue")
    send(editor, "terrain", action="save")
    assert rows(unstarted) == ("f..", "f..")


def tiled(**changes):
    layers = [{"type": "tilelayer", "width": 3, "height": 2, "data": data} for data in ([1, 1, 2] * 2, [9] + [0] * 5)]
    shape = {"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "layers": layers}
    return json.dumps(shape | {"tilesets": [{"firstgid": 1, "source": "tiles.tsx"}]} | changes).encode()


def test_a_tile_that_is_looked_through_stays_so_from_page_to_page(unstarted):
    asked = unstarted.upload("import_map", tiled())
    shown = send(asked, "mark:9", {"mark:1": "plain", "mark:2": "hill", "mark:9": "ignore"}, action="preview")
    send(send(shown, "mark:9", action="continue"), "terrain", action="save")
    assert rows(unstarted) == ("..h", "..h")


def test_a_file_that_is_no_map_is_refused_with_its_cause(unstarted):
    assert "staggered" in words(unstarted.upload("import_map", tiled(orientation="staggered"))).lower()
    assert "The file is empty." in words(unstarted.upload("import_map", b""))
    assert "over the limit of 10 MB" in words(unstarted.upload("import_map", b"." * (10 * 2**20 + 1)))
    assert "one of the two" in words(unstarted.post("import_map"))


def test_an_upload_is_deleted_after_an_hour(unstarted, clock):
    understood = unstarted.upload("import_map", b"..\n..")
    clock.advance(hours=1)
    jobs.run_due("slow")
    assert "Send the file again" in words(unstarted.confirm(understood, action="continue"))


def test_the_poster_shows_no_unresolved_order_even_to_its_author(club, cast):
    before = club.get(None, "poster_svg").content
    club.order(cast.marta, "move 23 24")
    assert club.saved(cast.marta)
    assert {club.get(reader, "poster_svg").content for reader in (None, cast.marta, cast.director)} == {before}
    club.reach_deadline()
    assert club.get(None, "poster_svg").content != before


def test_a_png_is_drawn_once_for_each_picture(club, cast, monkeypatch):
    drawn = []
    monkeypatch.setattr(posters, "to_png", lambda *given: drawn.append(given) or printing.to_png(*given))
    png = club.get(cast.marta, "poster_png").content
    assert Image.open(io.BytesIO(png)).width == 1200
    assert club.get(None, "poster_png").content == png
    assert len(drawn) == 1
    club.submit(Resolve({}))
    club.reach_deadline()
    assert posters.poster_png(LeagueViewer(club.league, None), club.state) != png


def test_the_png_to_print_is_a4_and_shows_the_terrain_under_the_realms(club, cast, client_for, monkeypatch):
    client = client_for(cast.marta)
    monkeypatch.setattr(posters, "to_png", lambda svg, width, _max_bytes: f"{width} {svg}".encode())
    printed, shared = (client.get(club.url("poster_png") + query).content for query in ("?print", ""))
    assert printed == b"2480 " + client.get(club.url("poster_svg")).content
    assert (b"map-washes" in printed, b"map-washes" in shared) == (True, False)


def test_a_preview_does_not_hide_that_the_map_has_changed(unstarted):
    old = unstarted.get("edit_map")
    send(unstarted.get("edit_map"), "terrain", homes="1 Pau\n2", action="save")
    previewed = send(old, "terrain", squares="3", paint="water", action="preview")
    warned = send(previewed, "terrain", action="save")
    assert "Homes: 1 Pau, 2" in words(warned)
    assert rows(unstarted) == ROWS
    send(warned, "terrain", action="save")
    assert rows(unstarted)[0].startswith("..~")
