from playwright.sync_api import expect

from estandarte.campaign.ruleset import Meeting, Ruleset
from tests.browser.harness import check_accessible
from tests.setup.unstarted import UnstartedLeague


def test_a_director_chooses_how_the_league_plays_on_a_phone(phone, cast, clock, client_for):
    unstarted, page = UnstartedLeague(cast, client_for), phone(cast.director)
    page.goto(unstarted.league.url("edit_rules"))

    def choose(topic, *answers):
        page.get_by_role("link", name=topic).click()
        for answer in answers:
            page.get_by_text(answer).first.click()
        check_accessible(page)
        page.get_by_role("button", name="Guardar").click()

    choose("Lo que usa tu club", "La Forja")
    choose("Cargas, huidas y encuentros", "Sí, y el atacante se queda el lugar", "Luchan por ella")
    choose("Cómo acaba la temporada", "Los ocho primeros")
    expect(page.get_by_role("heading", name="Cómo se juega esta liga")).to_be_visible()
    assert unstarted.rules == Ruleset(
        has_forge=False, flight_from_assault=True, meeting=Meeting.BATTLE, playoff_places=8
    )
