import pytest

from estandarte.campaign.renown import scores
from estandarte.campaign.ruleset import BannerKind, ConstructionKind
from estandarte.campaign.state import Construction, Milestone, Site
from estandarte.formats.errors import BadInput
from estandarte.formats.positions import read_positions, read_squares, write_squares
from estandarte.web import jobs
from estandarte.web.half_played import positions
from estandarte.web.membership import actions as membership
from estandarte.web.membership import claims
from tests.league import words
from tests.setup.unstarted import send

SIGN_UPS = "Nombre,Correo electrónico,Facción\nÁgueda,agueda@example.org,Enanos\nNuño,,Bretonia\n"
FROM_A_FORM = (
    "Inscripciones 2030;;;\r\n;;;\r\nMarca temporal;¿Cuál es tu facción?;NOMBRE ;Correo electrónico\r\n"
    "1/2/2030 10:00;Orcos; Águeda;agueda@example.org\r\n;;;\r\n2/2/2030 9:00;Bretonia;Nuño;\r\n"
    "3/2/2030 8:00;Enanos;Águeda ;agueda@example.org\r\n"
)


def imported(unstarted):
    return [(seat.name, seat.faction, seat.contact, seat.waiting) for seat in unstarted.league.seats.filter(user=None)]


@pytest.mark.parametrize(
    "content",
    [SIGN_UPS.encode(), FROM_A_FORM.encode("cp1252"), FROM_A_FORM.replace(";", "\t").encode("utf-16")],
    ids=["clean", "windows", "unicode text"],
)
def test_a_sign_up_sheet_as_people_save_it_gives_the_same_seats(unstarted, content):
    preview = unstarted.upload("import_roster", content)
    assert "Add 2 seats" in words(preview)
    assert imported(unstarted) == []
    send(preview, "make_room")
    assert imported(unstarted) == [("Águeda", "Enanos", "agueda@example.org", False), ("Nuño", "Bretonia", "", False)]
    assert unstarted.league.places == 6
    assert len({seat.shield for seat in unstarted.league.seats.all()}) == 6


def test_an_imported_seat_is_claimed_by_its_link(unstarted, cast):
    unstarted.confirm(unstarted.post("import_roster", text=SIGN_UPS), make_room="on")
    link = claims.link_for(unstarted.league.seats.get(name="Nuño"))
    membership.use_link(claims.find(link.strip("/").rpartition("/")[2]), cast.admin)
    assert unstarted.league.seats.get(name="Nuño").user == cast.admin


def test_importing_again_adds_nobody_and_namesakes_are_told_apart(unstarted):
    sheet = f"Nombre;Correo\nLUCIA;\nUnai;a@example.org\nUnai;b@example.org\n{'Larga ' * 10};"
    for _ in range(2):
        unstarted.confirm(unstarted.post("import_roster", text=sheet))
    assert [(name, waiting) for name, _faction, _contact, waiting in imported(unstarted)] == [
        ("Unai", True),
        ("Unai (2)", True),
        ("Larga Larga Larga Larga Larga Larga Lar…", True),
    ]


def test_importing_again_finds_players_whose_names_have_changed(unstarted):
    unstarted.confirm(unstarted.post("import_roster", text="Nombre;Correo\nUnai;u@example.org\nOlga;\nLucía;"))
    seats = unstarted.league.seats
    for old, new in ("Unai", "El Cuervo"), ("Olga", "La Roja"), ("Lucía", "Lux"):
        assert seats.filter(name=old).update(name=new, contact="") == 1
    before = list(seats.values_list("name", flat=True))
    sheet = "Nombre;Correo\nUnai Sanz;U@example.org\nOlga;o@example.org\nLucía;\nEl Cuervo;otro@example.org"
    unstarted.confirm(unstarted.post("import_roster", text=sheet))
    assert list(seats.values_list("name", flat=True)) == [*before, "El Cuervo (2)"]


def test_a_sheet_that_would_pass_the_limit_adds_nobody(unstarted):
    sheet = "\n".join(["Nombre", *(f"General {number}" for number in range(997))])
    assert "1001 players, over the limit" in words(
        unstarted.confirm(unstarted.post("import_roster", text=sheet), make_room="on")
    )
    assert (imported(unstarted), unstarted.league.places) == ([], 4)


STANDINGS = """\
Nombre;Capital;Casillas;Principal;Secundarios;Ciudades;Notas;Pasos;Obras;Tesoro;Victorias;Narrativos;Hitos;\
Aliados;Capital perdida
Marta;22;1-4 11, 12;13;23;25;;;33 fortaleza 2;17;3;5;ciudad, asalto;lucia;
Íñigo Núñez;25;36;36;;;;;;2;0;;;;sí
Lucía;28;;;;;;9;;1.200;1;;;;
Pau;55;;;;;;;;;;;;;
Nuño;60;59;;;;;;;0;;;;;no
"""


def test_a_league_starts_at_round_n_from_a_sheet_and_plays_on(unstarted, clock):
    preview = unstarted.upload("import_positions", STANDINGS.replace("\n", "\r\n").encode("cp1252"))
    assert "Nuño Squares: 2 · Banners: 1 · Resources: 0 · Victories: 0 · Renown: 6 New seat" in words(preview)
    assert (imported(unstarted), positions.entered(unstarted.league), unstarted.league.places) == ([], {}, 4)
    send(unstarted.confirm(preview), "round", round=9)

    state, marta, lucia = unstarted.state, unstarted.general("Marta"), unstarted.general("Lucía")
    assert state.round == 9
    assert {square for square, owner in state.owners.items() if owner == marta.id} == {
        1,
        2,
        3,
        4,
        11,
        12,
        13,
        22,
        23,
        25,
        33,
    }
    assert [(each.kind, each.square) for each in state.banners_of(marta.id)] == [
        (BannerKind.MAIN, 13),
        (BannerKind.SECONDARY, 23),
    ]
    assert state.sites == {33: Site(ConstructionKind.FORTRESS, 2)}
    assert state.constructions[25] == Construction(ConstructionKind.CITY, None)
    assert (marta.resources, lucia.resources, unstarted.general("Pau").resources) == (17, 1200, 4)
    assert (marta.allies, set(marta.milestones)) == ((lucia.id,), {Milestone.CITY, Milestone.ASSAULT})
    assert scores(state)[marta.id].renown == 11 + 2 * 4 + 3 * 4 + 2 * 3 + 5
    for _ in range(2):
        clock.set(
            unstarted.state.schedule.orders_due
            if unstarted.state.phase == "orders"
            else unstarted.state.schedule.close_due
        )
        jobs.run_due("deadlines")
    assert unstarted.state.round == 10
    for page in ("home", "map", "round", "standings", "log", "battles", "chronicle", "replay", "narrative", "direct"):
        assert unstarted.get(page).status_code == 200


def test_the_sheet_to_fill_in_reads_back_as_it_was_written(unstarted):
    unstarted.confirm(unstarted.post("import_positions", text=STANDINGS))
    sheet = unstarted.get("positions_sheet").content
    before = words(unstarted.get("half_played"))
    unstarted.post("clear_positions")
    assert "No position is entered yet." in words(unstarted.get("half_played"))
    unstarted.confirm(unstarted.upload("import_positions", sheet))
    assert words(unstarted.get("half_played")) == before
    assert read_positions(unstarted.get("positions_sheet").content) == read_positions(sheet)


def enter(unstarted, role, changes=None, **fields):
    return send(unstarted.get("edit_position", unstarted.seats[role].pk), "home", changes, action="save", **fields)


def test_positions_are_entered_by_form_and_an_alliance_is_ended_from_either_side(unstarted):
    site = {"site-0-square": 9, "site-0-kind": "pass"}
    enter(
        unstarted,
        "marta",
        site,
        home=22,
        squares="1-3",
        scout="41",
        allies=[unstarted.seats["pau"].pk, unstarted.seats["lucia"].pk],
    )
    enter(unstarted, "inigo", home=25, inactive="on")
    enter(unstarted, "lucia", home=28)
    assert "Pau: No position is entered yet." in words(unstarted.post("half_played", round=3))
    enter(unstarted, "pau", home=55, allies=[])
    enter(unstarted, "marta", victories=2)
    assert "less than or equal to 20" in words(unstarted.post("half_played", round=21))
    unstarted.post("half_played", round=3)
    marta = unstarted.general("Marta")
    assert (marta.allies, marta.victories, unstarted.general("Íñigo Núñez").active) == (
        (unstarted.general("Lucía").id,),
        2,
        False,
    )
    assert unstarted.state.sites == {9: Site(ConstructionKind.PASS, 0)}
    assert unstarted.state.banners_of(marta.id)[1].square == 41


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"squares": "22"}, "it is Marta's. If a home city has fallen"),
        ({"squares": "41"}, "Square 41 is water"),
        ({"squares": "61"}, "Square 61 is not on the map."),
        ({"pass": "1"}, "It needs a mountain"),
        ({"scout": "55"}, "Square 55 would hold two banners."),
        ({"site-0-square": 55, "site-0-kind": "city"}, "both a site and a finished construction"),
        ({"site-0-square": 1, "site-0-kind": "city", "site-0-done": 4}, "from 0 to 3 rounds done"),
    ],
)
def test_a_faulty_position_is_named_and_stops_the_start(unstarted, fields, said):
    for role, home in (("marta", 22), ("inigo", 25), ("lucia", 28)):
        enter(unstarted, role, home=home)
    assert said in words(enter(unstarted, "pau", fields, home=55))
    unstarted.post("half_played", round=3)
    assert unstarted.league.game is None


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Unai;5;12.13;;", "Row 2: Casillas: “12.13” is not a square"),
        ("Unai;5;05-mar;;", "a decimal or a date"),
        ("Unai;;;;", "Row 2: Capital: give the number of one square."),
        ("Unai;5;;castillo;", "write each site as its square"),
        ("Unai;5;;;Nadie", "Unai is allied with “Nadie”"),
        ("Unai;5;;;\nunai;6;;;", "Row 3: unai is named twice."),
    ],
)
def test_a_faulty_sheet_names_the_cause_and_imports_nothing(unstarted, row, said):
    assert (
        said.lower()
        in words(unstarted.post("import_positions", text=f"Nombre;Capital;Casillas;Obras;Aliados\n{row}")).lower()
    )
    assert (imported(unstarted), positions.entered(unstarted.league)) == ([], {})


def test_squares_are_read_as_people_write_them():
    assert read_squares("12, 13;20 - 22\n30–31 y 40.") == (12, 13, 20, 21, 22, 30, 31, 40)
    assert read_squares("12,0") == read_squares("12.00") == (12,)
    assert write_squares([1, 2, 4, 5, 6, 9]) == "1 2 4–6 9"
    with pytest.raises(BadInput, match="far more squares"):
        read_squares("1-99999 " * 1000)


def test_an_old_page_keeps_every_site_that_was_typed_and_minds_only_its_own_general(unstarted):
    enter(unstarted, "marta", {"site-0-square": 1, "site-1-square": 2}, home=22)
    old, other = (unstarted.get("edit_position", unstarted.seats[role].pk) for role in ("marta", "pau"))
    enter(unstarted, "marta", {"site-0-square": "", "site-1-square": ""})
    assert "is saved" in words(send(other, "home", home=55, action="save"))
    refused = send(old, "home", {"site-3-square": 4}, action="save")
    assert "has changed since you opened it" in words(refused)
    send(refused, "home", action="save")
    assert positions.entered(unstarted.league)[str(unstarted.seats["marta"].pk)].sites.keys() == {1, 2, 4}
