"""A club's second season, from the director's first tap to a veteran's page."""

from playwright.sync_api import expect

from estandarte.campaign.heroes.records import Deed, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League
from tests.browser.harness import check_accessible, navigate
from tests.seasons import finished_season, general_of


def test_a_veterans_page_shows_both_years(phone, cast, clock, client_for):
    club = finished_season(cast, clock, client_for)
    director = phone(cast.director, language="es")
    director.on("dialog", lambda question: question.accept())
    director.goto(club.url())
    director.get_by_role("link", name="Abrir la próxima temporada").click()
    expect(director.get_by_label("Nombre de la liga")).to_have_value("Liga 2031")
    director.get_by_label("Sus heridas permanentes").uncheck()
    check_accessible(director)
    director.get_by_role("button", name="Abrir la próxima temporada").click()
    expect(director.get_by_text("Sin respuesta")).to_have_count(4)

    for user, veteran in ((cast.inigo, "Grom"), (cast.marta, "Nuño")):
        page = phone(user, language="es")
        page.goto("/")
        page.get_by_role("link", name="Ver la invitación").click()
        expect(page.locator(".rows")).to_contain_text(veteran)
        page.get_by_role("button", name="Jugar esta temporada").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Liga 2031")

    director.reload()
    director.get_by_role("button", name="Empezar la liga").click()
    expect(director.get_by_text("La liga ha empezado")).to_be_visible()
    club.league = League.objects.get(season=2)
    marta = general_of(LeagueViewer(club.league, None), cast.marta)
    club.reach_deadline()
    battle = club.battle_of(marta).number
    club.submit(ReportResult(battle, marta, Result(Ending.WON, marta)))
    club.submit(FileTally(battle, marta, Tally(("nuno",), deeds=(Deed("nuno", "kingslayer"),))))
    club.reach_deadline()

    page.reload()
    navigate(page, "Ejércitos")
    page.get_by_role("link", name="Nuño").first.click()
    this_year, last_year = (page.locator("section.card", has_text=f"Temporada {number}") for number in (2, 1))
    expect(this_year).to_contain_text("Liga 2031")
    expect(this_year).to_contain_text("Matarreyes")
    expect(this_year).to_contain_text("Vuelve de la temporada pasada")
    expect(last_year).to_contain_text("Cráneo hendido")
    expect(page.locator("dl.lines")).to_contain_text("Partidas jugadas2")
    expect(page.locator("section.accent")).to_contain_text("Hoja del Alba")
    expect(page.locator("section.accent")).not_to_contain_text("Ojo malherido")
    check_accessible(page)

    last_year.get_by_role("link", name="Liga 2030").click()
    expect(page.locator("section.card", has_text="Temporada 2")).to_contain_text("Matarreyes")
    navigate(page, "Temporadas y campeones")
    expect(page.locator("section.card", has_text="Temporada 1")).to_contain_text("La liga es para Marta")
    check_accessible(page)
