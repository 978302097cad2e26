"""Each format on two phones, from its creation through two rounds. The director plays too.

Maps and homes are drawn by lot, so each test reads the state to find where to tap.
"""

import re

import pytest
from playwright.sync_api import expect

from estandarte.campaign.challenges.options import stake_options
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League
from tests.browser.harness import check_accessible, navigate, tap_square

SMALL_PHONE = {"width": 390, "height": 720}


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


class TwoPhones:
    """The director expects four, only Marta comes, and they start."""

    def __init__(self, phone, cast, format_name):
        self.cast, self.director, self.marta = cast, phone(cast.director), phone(cast.marta)
        director, marta = self.director, self.marta
        director.on("dialog", lambda dialog: dialog.accept())
        director.goto("/leagues/new/")
        press(director, format_name, "link")
        director.get_by_label("Nombre de la liga").fill("Jueves")
        director.get_by_label("¿Cuántos vais a jugar?").fill("4")
        press(director, "Crear la liga")
        marta.goto(director.get_by_label("Enlace de invitación").input_value())
        press(marta, "Ocupar una plaza")
        press(director, "Yo también juego", "link")
        press(director, "Ocupar una plaza")
        director.goto(self.url("direct"))
        press(director, "Hacer un mapa para 2")
        press(director, "Empezar la liga")
        viewer = self.viewer
        self.me, self.rival = viewer.me, next(general for general in viewer.state.seats if general != viewer.me)

    @property
    def viewer(self):
        return LeagueViewer(League.objects.get(), self.cast.marta)

    @property
    def state(self):
        return self.viewer.state

    def url(self, *page):
        return League.objects.get().url(*page)

    def read_how_to_play(self, phrase):
        """It must all show above the bar, with no scrolling."""
        self.marta.set_viewport_size(SMALL_PHONE)
        self.marta.goto(self.url())
        press(self.marta, "Cómo se juega", "link")
        steps = self.marta.locator(".how-to-play")
        expect(steps).to_contain_text(phrase)
        box = steps.bounding_box()
        assert box["y"] + box["height"] < self.marta.locator(".league-bar").bounding_box()["y"]

    def advance(self, button):
        self.director.goto(self.url("direct"))
        press(self.director, button)

    def open_the_games(self):
        if self.state.early_days:
            self.advance("Comprobar ya los primeros retos")

    def free_stake(self):
        state = self.state
        objections = stake_options(state, self.me, self.rival)
        return min(square for square in objections.keys() - state.owners.keys() if not objections[square])

    def report_a_win(self, stake, tap=tap_square):
        """Of a game that nobody arranged on the site."""
        self.marta.goto(self.url("challenges"))
        press(self.marta, "Comunicar una partida ya jugada", "link")
        self.marta.get_by_label("Contra").select_option(self.rival)
        self.marta.get_by_label("Resultado").select_option("won")
        if stake:
            tap(self.marta, stake)
            expect(self.marta.get_by_label("Lugar en juego")).to_have_value(str(stake))
        press(self.marta, "Enviar")
        self.director.goto(self.url("challenges"))
        press(self.director, "Confirmar el resultado")

    def win_the_battle(self):
        self.marta.goto(self.url())
        self.marta.locator(".todo li", has_text="Juega contra").get_by_role("link").click()
        self.marta.get_by_label("Victoria de Marta", exact=True).check()
        expect(self.marta.get_by_text("comandante luchó")).to_have_count(int(self.state.rules.commander_income > 0))
        press(self.marta, "Enviar el parte")

    def close(self):
        self.advance("Cerrar la jornada ahora")

    def see_round_three(self):
        self.marta.goto(self.url())
        expect(self.marta.get_by_text("Jornada 3 de").first).to_be_visible()


@pytest.fixture
def start(phone, cast, clock):
    return lambda format_name: TwoPhones(phone, cast, format_name)


def test_hexagon_empires_are_won_by_stakes_and_claims(start):
    club = start("Imperios de hexágonos")
    club.read_how_to_play(f"Llega a {club.state.rules.places_to_win} hexágonos")
    club.open_the_games()
    club.report_a_win(stake := club.free_stake())
    club.close()
    assert club.state.owners[stake] == club.me

    club.open_the_games()
    claim = club.free_stake()
    club.report_a_win(stake=None)
    navigate(club.marta, "Reclamar")
    tap_square(club.marta, claim)
    expect(club.marta.locator("#claim-form b")).to_have_count(1)
    club.close()
    club.see_round_three()
    assert club.state.owners[claim] == club.me


@pytest.mark.slow
def test_border_marches_take_a_step_a_round(start):
    club = start("Marcas fronterizas")
    club.read_how_to_play("Los estandartes que se encuentran también luchan")
    for _round in range(2):
        state = club.state
        (banner,) = state.banners_of(club.me)
        onward = state.board.land.intersection(state.board.neighbours[banner.square]) - state.constructions.keys()
        step = min(onward or [state.generals[club.me].home])
        club.marta.goto(club.url("orders"))
        expect(club.marta.locator(".map-hint-reach")).to_be_attached()
        tap_square(club.marta, step)
        club.marta.get_by_role("button", name=re.compile("^Mover a")).click()
        expect(club.marta.get_by_text("Orden guardada: Mover")).to_be_visible()
        club.advance("Resolver las órdenes ahora")
        club.win_the_battle()
        club.close()
        assert (club.state.banners[banner.id].square, club.state.owners[step]) == (step, club.me)
    club.see_round_three()


def tap_card(page, square):
    page.locator(f'.map-card[data-square="{square}"]').click()


@pytest.mark.slow
def test_a_turf_war_is_fought_for_territories_and_their_boons(start):
    club = start("Guerra de bandas")
    club.read_how_to_play("cualquier territorio")
    navigate(club.marta, "Retos")
    press(club.marta, "Retar a un general", "link")
    club.marta.get_by_label("Contra").select_option(club.rival)
    tap_card(club.marta, first := club.free_stake())
    press(club.marta, "Enviar")
    club.open_the_games()
    club.director.goto(club.url("challenges"))
    press(club.director, "Aceptar")
    club.win_the_battle()
    club.close()

    club.open_the_games()
    club.report_a_win(second := club.free_stake(), tap_card)
    club.close()
    club.see_round_three()
    holding = club.marta.get_by_role("group", name="Marta")
    expect(holding).to_contain_text("3 territorios")
    for territory in (first, second):
        expect(holding).to_contain_text(club.state.place(territory).name)
    expect(club.marta.locator("main")).not_to_contain_text(re.compile("regi[oó]n|llanura", re.IGNORECASE))


@pytest.mark.slow
def test_any_game_moves_the_front_of_a_faction_war(start):
    club = start("Guerra de facciones")
    club.read_how_to_play("tu equipo")
    stakes = []
    for _round in range(2):
        club.open_the_games()
        stakes.append(club.free_stake())
        club.report_a_win(stakes[-1])
        club.close()
    club.see_round_three()
    assert [club.state.owners[stake] for stake in stakes] == [club.me] * 2
    team = club.viewer.teams[club.viewer.general.team]
    expect(club.marta.get_by_role("link", name=team.name).first).to_be_visible()
    expect(club.marta.locator(".masthead")).to_have_css("background-color", "rgb(10, 19, 29)")
    check_accessible(club.marta)
    club.marta.emulate_media(color_scheme="dark")
    check_accessible(club.marta)
