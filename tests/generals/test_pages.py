"""The site, through plain forms and links."""

import html
import re
from importlib.resources import files
from random import Random
from xml.etree.ElementTree import fromstring

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from estandarte.cartography.generals.position import draw_position
from estandarte.formats.generals import SHIPPED_BOARDS, shipped_board
from estandarte.generals.bots import BOTS
from estandarte.generals.commands import March
from estandarte.generals.game import begin, fold, legal_actions, to_act
from estandarte.generals.match import moves
from estandarte.generals.state import Opening, Rules
from estandarte.generals.turns import besieged
from estandarte.narration.generals.position import describe_places
from estandarte.narration.generals.refusals import refusal_texts
from estandarte.narration.generals.rulebook import rulebook
from estandarte.web.generals import actions, controls
from estandarte.web.generals.games import journal
from estandarte.web.models import Entry, GeneralsTable
from tests.generals.stored import LoadedDice, finished_game

FORM = {"level": "greedy", "board": "vega", "regiments_per_building": 2, "movement": 2, "turns": 30}
TINY = """
supply: [[A, "<b>x</b>"], ["<b>x</b>", B]]
bases: {red: A, blue: B}
name: "<i>Mine</i>"
places: {A: {x: 300, y: 700}, "<b>x</b>": {x: 300, y: 400}, B: {x: 300, y: 100}}
"""


@pytest.fixture(autouse=True)
def _loaded_dice(monkeypatch):
    monkeypatch.setattr(actions, "dice", LoadedDice(1))


@pytest.fixture
def visitor(client_for):
    return lambda user=None: client_for(user, language="en")


def start(client, opponent, **fields):
    response = client.post("/generals/", FORM | {"opponent": opponent} | fields)
    assert response.status_code == 302, response.context["form"].errors
    return GeneralsTable.objects.get(address=response.url.split("/")[2])


def play(client, table, type, **fields):
    sent = {"type": type, "version": journal.sequence(table.game)} | fields
    return client.post(table.get_absolute_url(), sent, follow=True)


def text(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def highlighted(response):
    return set(re.findall(r'class="touch (?:target|attack|chosen)" data-place="([^"]+)"', response.text))


@pytest.fixture
def shared_device(visitor):
    """Red's first turn, with its reinforcements placed in La Granja."""
    client = visitor()
    table = start(client, "device", name="Ana", other_name="Beto")
    play(client, table, "march", general=1, to="La Venta")
    play(client, table, "march", general=2, to="La Granja")
    play(client, table, "choose_side", swap="false")
    play(client, table, "march", general=1, to="El Mojón")
    play(client, table, "march", general=2, to="El Cortijo")
    play(client, table, "reinforce", building="La Granja", regiments=2)
    return client, table


def test_the_places_highlighted_are_those_that_the_general_can_reach(shared_device):
    client, table = shared_device
    page = client.get(table.get_absolute_url(), {"general": 2})
    assert highlighted(page) == {"El Soto", "El Olivar", "La Venta", "Puente Nuevo", "Torrebermeja"}


def test_a_march_says_what_it_would_do_before_it_is_made(shared_device):
    client, table = shared_device
    assert "Besieges El Cortijo." in text(client.get(table.get_absolute_url(), {"general": 1, "place": "La Dehesa"}))
    play(client, table, "end_turn")
    play(client, table, "reinforce", building="Peñazul", regiments=2)
    play(client, table, "march", general=1, to="El Soto")
    play(client, table, "end_turn")
    play(client, table, "reinforce", building="Torrebermeja", regiments=2)
    attack = text(client.get(table.get_absolute_url(), {"general": 1, "place": "El Soto"}))
    assert "to win Your 4 (+0 to the die) against 4 (+0)." in attack


def test_transfers_instructions_and_disbanding_work_from_their_forms(shared_device):
    client, table = shared_device
    page = play(client, table, "transfer", giver="null", receiver=2, regiments=2, general=2)
    assert page.redirect_chain[-1][0].endswith("?general=2")
    play(client, table, "instruct", general=2, flee_at=3)
    page = play(client, table, "disband", general=1)
    state = journal.state(table.game)
    assert (state.army("red", 2).regiments, state.army("red", 2).flee_at, state.regiments("red")) == (6, 3, 6)
    assert "Red general 1 disbands an army of 4 regiments." in text(page)


def test_an_illegal_move_gets_its_reason_and_its_rule_and_changes_nothing(shared_device):
    client, table = shared_device
    before = journal.head(table.game)
    page = play(client, table, "march", general=1, to="Peñazul")
    assert "Peñazul is too far: this general can go 2 roads more." in text(page)
    assert f"{table.address}/rules/#movement" in page.text
    assert journal.head(table.game) == before


def test_a_double_tap_does_not_end_the_other_players_turn_too(shared_device):
    client, table = shared_device
    sequence = journal.sequence(table.game)
    play(client, table, "end_turn", version=sequence)
    assert "The game had moved on" in text(play(client, table, "end_turn", version=sequence))
    assert journal.sequence(table.game) == sequence + 1


@pytest.mark.parametrize(
    "fields",
    [
        {"type": "roll", "attack": 6, "defence": 1},
        {"type": "march", "general": "x", "to": "A"},
        {"type": ""},
    ],
)
def test_a_form_that_is_no_action_changes_nothing(shared_device, fields):
    client, table = shared_device
    before = journal.sequence(table.game)
    assert play(client, table, **fields).status_code == 400
    assert journal.sequence(table.game) == before


def test_a_friend_takes_the_second_seat_and_anybody_later_can_only_watch(visitor, cast):
    host, friend, third = visitor(cast.marta), visitor(), visitor()
    table = start(host, "friend")
    here = table.get_absolute_url()
    host.post(f"{here}sit/")
    assert "Marta challenges you" in text(friend.get(here))
    friend.post(f"{here}sit/", {"name": "Beto"})
    assert "Somebody else has taken the seat" in text(third.post(f"{here}sit/", {"name": "Caro"}))
    assert play(third, table, "resign").status_code == 403
    assert "It is not your turn" in text(play(friend, table, "march", general=1, to="La Venta", seat=0))
    assert journal.sequence(table.game) == 1
    assert "Marta against Beto" in text(visitor(cast.marta).get("/generals/"))
    assert "Marta against Beto" not in text(third.get("/generals/"))
    assert "Marta wins by resignation." in text(play(friend, table, "resign"))
    assert not Entry.objects.filter(body__contains="Beto").exists()


def test_a_guest_carries_on_from_another_device_by_a_link_that_only_they_are_shown(visitor):
    first, second = visitor(), visitor()
    table = start(first, "computer")
    link = re.search(r'value="http://testserver([^"]+/resume/[^"]+)"', first.get(table.get_absolute_url()).text)[1]
    assert "/resume/" not in second.get(table.get_absolute_url()).text
    assert second.get(link[:-3] + "/").status_code == 404
    assert highlighted(second.get(link, follow=True))


def test_a_waiting_page_is_sent_nothing_until_the_game_moves(visitor):
    table = start(visitor(), "friend")
    assert visitor().get(table.get_absolute_url(), {"seen": 0}).status_code == 204
    visitor().post(f"{table.get_absolute_url()}sit/")
    assert visitor().get(table.get_absolute_url(), {"seen": 0}).status_code == 200


@pytest.mark.parametrize("level", ["random", "greedy", "search"])
def test_the_computer_plays_when_it_is_its_move_and_only_then(visitor, level):
    client = visitor()
    table = start(client, "computer", level=level)
    client.post(f"{table.get_absolute_url()}computer/")
    assert journal.sequence(table.game) == 1
    play(client, table, "march", general=1, to="La Venta")
    assert "The computer is thinking" in text(play(client, table, "march", general=2, to="La Granja"))
    client.post(f"{table.get_absolute_url()}computer/")
    assert to_act(journal.state(table.game)) == 0


def test_of_two_requests_for_the_computers_move_only_one_counts(visitor, monkeypatch):
    client = visitor()
    table = start(client, "computer")
    play(client, table, "march", general=1, to="La Venta")
    play(client, table, "march", general=2, to="La Granja")
    heads = [journal.head(table.game)]
    actions.let_computer_play([0], table)
    played, head = journal.sequence(table.game), journal.head
    monkeypatch.setattr(journal, "head", lambda game: heads.pop() if heads else head(game))
    actions.let_computer_play([0], table)
    assert journal.sequence(table.game) == played


def test_tips_come_with_a_first_game_and_afterwards_only_if_asked_for(visitor):
    client = visitor()
    table = start(client, "computer")
    assert "Each shield is a general" in text(client.get(table.get_absolute_url()))
    play(client, table, "resign")
    here = start(client, "computer").get_absolute_url()
    assert "Each shield is a general" not in text(client.get(here))
    assert "Each shield is a general" in text(client.post(f"{here}tips/", {"tips": "on"}, follow=True))


def test_a_finished_game_is_replayed_from_the_toss_to_its_end(visitor, monkeypatch):
    monkeypatch.setattr(actions, "dice", Random(5))
    table = finished_game()
    client, address = visitor(), f"{table.get_absolute_url()}replay/"
    first, last = client.get(address, {"step": "nonsense"}), client.get(address, {"step": 9999})
    assert "wins the toss" in text(first)
    events = [event for record in journal.entries(table.game) for event in record.events]
    assert last.context["state"] == journal.state(table.game) == fold(begin(journal.opening(table.game)), events)
    assert last.context["state"].result
    for step in range(1, last.context["steps"] + 1):
        assert client.get(address, {"step": step}).context["moment"].lines


def test_a_game_keeps_its_own_settings_and_its_rules_page_shows_them(visitor):
    client = visitor()
    table = start(client, "device", movement=3, regiments_per_building=1, board="sierra")
    assert journal.opening(table.game).rules == Rules(movement=3, regiments_per_building=1)
    assert "in one turn: 6 roads" in text(client.get(f"{table.get_absolute_url()}rules/"))
    page = text(client.get("/generals/rules/"))
    assert "in one turn: 4 roads. Original rule" in page
    assert "On a tie, both do. Our house rule" in page


def test_every_refusal_of_the_engine_has_words_and_a_rule_on_the_rules_page():
    source = "".join(file.read_text() for file in files("estandarte.generals").iterdir() if file.name.endswith(".py"))
    refusals = re.findall(r'Refusal\(\s*"(\w+)", "(\w+)"', source)
    assert {code for code, _ in refusals} == {code for code in refusal_texts() if not code.startswith("awaiting_")}
    assert {rule for _, rule in refusals} <= {rule.key for rules in rulebook(Rules()).values() for rule in rules}


def test_names_from_a_player_or_a_board_file_stay_text(visitor):
    client = visitor()
    table = start(client, "device", name="<u>Ana</u>", own_board=SimpleUploadedFile("mine.yaml", TINY.encode()))
    play(client, table, "march", general=1, to="<b>x</b>")
    here = table.get_absolute_url()
    for page in (
        client.get(here, {"place": "<b>x</b>"}),
        client.get(f"{here}replay/?step=2"),
        client.get("/generals/"),
    ):
        assert "&lt;u&gt;Ana" in page.text
        assert not re.search("<[biu]>", page.text)


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        (TINY.replace("blue: B", "blue: C"), "line 3, bases.blue: no road leads to “C”"),
        (TINY.split("places")[0], "needs each place's position"),
    ],
)
def test_a_board_file_that_cannot_be_played_says_why_and_starts_nothing(visitor, content, saying):
    upload = SimpleUploadedFile("mine.yaml", content.encode())
    page = visitor().post("/generals/", FORM | {"opponent": "device", "own_board": upload})
    assert saying in text(page)
    assert not GeneralsTable.objects.exists()


@pytest.mark.parametrize("seed", range(4))
def test_every_position_of_a_game_can_be_drawn_with_all_that_it_offers(seed):
    random = Random(seed)
    bots = [BOTS["greedy"](random), BOTS["random" if seed > 1 else "greedy"](random)]
    for _command, draft in moves(begin(Opening(shipped_board(SHIPPED_BOARDS[seed % 2]))), bots, random):
        if to_act(state := draft.state) is None:
            continue
        general = random.choice(state.roster[:3])
        offered = controls.offer(state, {"general": general, "place": random.choice(list(state.board.spots))})
        picture = fromstring(draw_position(state, offered.overlay, describe_places(state)).replace(" data-tap", ""))
        assert controls.tip(state, offered)
        sieges = len(besieged(state, "red") + besieged(state, "blue"))
        assert len(picture.findall(".//g[@class='ribbon siege']")) == sieges
        if offered.army and not state.battle:
            legal = {a.to for a in legal_actions(state) if isinstance(a, March) and a.general == offered.army.number}
            assert {place for place, tap in offered.overlay.taps.items() if tap.kind != "general"} == legal
