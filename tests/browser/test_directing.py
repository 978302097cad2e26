"""A director's work on a phone, in Spanish."""

from msgspec.structs import replace
from playwright.sync_api import expect

from estandarte.campaign.banners import RequestBanner
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.records import Deed, Recruit, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.ruleset import BannerKind, Role
from estandarte.campaign.state import Ending, Result
from estandarte.web.league.store import journal
from tests.browser.harness import check_accessible, tap_square
from tests.league import Club


def directing(phone, club, page="direct"):
    screen = phone(club.cast.director)
    screen.on("dialog", lambda dialog: dialog.accept())
    screen.goto(club.url(page))
    return screen


def assault(clubs, winners):
    """In each club, Marta assaults Íñigo's city, the result is confirmed, and the round closes."""
    for club in clubs:
        club.submit(ListArmy("g1.1", (Recruit("lord", "Nuño", Role.COMMANDER),)))
        club.order(club.cast.marta, "charge 23 24 25")
    clubs[0].reach_deadline()
    for club, winner in zip(clubs, winners, strict=True):
        club.submit(ReportResult(1, "g1", Result(Ending.WON, winner, ("g1",))))
        club.submit(FileTally(1, "g1", Tally(("lord",), "lord", (Deed("lord", "duellist"),))))
        club.submit(AnswerReport(1, "g2", club.state.battles[1].report.revision, agrees=True))
    clubs[0].reach_deadline()
    for club in clubs:
        club.submit(RequestBanner("g3", BannerKind.SCOUT), club.cast.lucia)


def test_a_wrong_result_corrected_after_the_close_ends_as_if_it_had_been_right(phone, cast, clock, client_for):
    right, wrong = (Club(cast, clock, client_for, name) for name in ("Bien", "Mal"))
    assault((right, wrong), ("g1", "g2"))
    wrong.order(cast.inigo, "move 26")  # from the city that he should have lost
    assert wrong.state.round == right.state.round == 2
    assert wrong.state != right.state
    clock.advance(days=1)

    page = directing(phone, wrong)
    check_accessible(page)
    page.get_by_role("link", name="Corregir un resultado").click()
    page.get_by_role("listitem").filter(has_text="Marta").get_by_role("link", name="Corregir").click()
    page.get_by_label("Victoria de Marta", exact=True).check()
    page.get_by_label("Motivo").fill("El parte se envió al revés")
    page.get_by_role("button", name="Ver qué cambia").click()
    expect(page.locator(".changes section").filter(has_text="Marta")).to_contain_text("23, 24 y 25")
    expect(page.locator(".compared [data-map]")).to_have_count(2)
    check_accessible(page)
    assert wrong.state.owners[25] == "g2"
    page.get_by_role("button", name="Corregir y rehacer el cierre").click()
    expect(page.get_by_text("La batalla está corregida")).to_be_visible()
    assert wrong.state == right.state

    page.goto(wrong.url("log", 1))
    expect(page.get_by_text("El parte se envió al revés").first).to_be_visible()
    assert any(getattr(entry, "superseded_by", None) for entry in journal.log(wrong.league.game))


def test_a_preview_of_the_close_marks_what_changes_on_both_maps(phone, club):
    club.order(club.cast.marta, "charge 23 24 25")
    club.reach_deadline()
    club.submit(ReportResult(1, "g1", Result(Ending.WON, "g1", ("g1",))))
    page = directing(phone, club)
    page.get_by_role("link", name="Previsualizar el cierre").click()
    for figure, name in zip(page.locator(".compared figure").all(), ("before", "after"), strict=True):
        figure.scroll_into_view_if_needed()
        expect(page.locator(f'#map-{name} .map-hint-selected [data-square="25"]')).to_have_count(1)
    check_accessible(page)


def test_a_faction_is_handed_over_with_its_history_and_without_its_pending_orders(phone, club, cast):
    club.order(cast.pau, "move 56")
    club.reach_deadline()
    club.reach_deadline()
    club.order(cast.pau, "move 57")
    before = club.state

    page = directing(phone, club, "people")
    page.get_by_role("link", name="Gestionar Pau").click()
    page.get_by_label("Quién la recibe").select_option(label="A quien yo envíe un enlace")
    page.get_by_role("button", name="Traspasar").click()
    link = page.get_by_label("Enlace para reclamar la plaza").input_value()
    check_accessible(page)

    heir = phone()
    heir.goto(link)
    heir.get_by_role("link", name="Crear una cuenta").click()
    heir.locator("[name=username]").fill("Nuria")
    for field in heir.locator("[type=password]").all():
        field.fill("tres tristes estandartes")
    heir.locator("main form button.primary").click()
    heir.get_by_label("Tu nombre en el mapa").fill("Nuria")
    heir.get_by_role("button", name="Ocupar esta plaza").click()
    expect(heir.get_by_text("La plaza es tuya.")).to_be_visible()
    heir.goto(club.url("orders"))
    expect(heir.get_by_role("region", name="Tus órdenes", include_hidden=True)).to_contain_text("Sin orden")
    heir.goto(club.url("log"))
    expect(heir.get_by_text("Diego deja libre la plaza")).to_be_visible()

    forgiven = replace(before.generals["g4"], missed=0)
    assert club.state == replace(before, generals=before.generals | {"g4": forgiven})
    assert club.get(cast.pau, "orders").status_code == 403
    club.reach_deadline()
    assert (club.state.banners["g4.1"].square, club.state.owners[56]) == (56, "g4")


def test_squares_are_chosen_for_an_adjustment_by_tapping_the_map(phone, club):
    page = directing(phone, club, "corrections")
    page.get_by_role("link", name="Casillas").click()
    for square in (33, 34, 35, 34):
        tap_square(page, square)
    expect(page.get_by_label("Casillas", exact=True)).to_have_value("33 35")
    page.get_by_label("De quién pasan a ser").select_option(label="Lucía")
    page.get_by_label("Motivo").fill("Faltaban en el mapa")
    check_accessible(page)
    page.get_by_role("button", name="Ver qué cambia").click()
    page.get_by_role("button", name="Hacer el ajuste").click()
    expect(page.get_by_text("El ajuste está hecho")).to_be_visible()
    assert [club.state.owners.get(square) for square in (33, 34, 35)] == ["g3", None, "g3"]
