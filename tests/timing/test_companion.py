"""The table, through its pages."""

import re
from functools import reduce
from random import Random

import pytest

from estandarte.timing.encounter import begin, commands, fold
from estandarte.timing.encounter.autoplay import any_decision
from estandarte.timing.encounter.tasks import Ask
from estandarte.web.models import Encounter
from estandarte.web.rejections import NotAllowed
from estandarte.web.site import limits
from estandarte.web.timing import actions, encounters
from estandarte.web.timing.encounters import journal
from tests.timing.stored import play_command, stored_encounter

NEW = "/malifaux/table/"
SETUP = {"name": "Ana", "crew": "lamplighters", "phones": "two", "cards": "site", "reading": "article"}


class Phone:
    def __init__(self, client, encounter, key):
        self.client, self.game, self.address = client, encounter.game, f"/malifaux/table/{key}/"

    @property
    def state(self):
        return journal.state(self.game)

    def get(self, part="", **query):
        return self.client.get(self.address + part, query)

    def post(self, part="", **fields):
        version = self.get().context["version"] if part == "undo/" else journal.sequence(self.game)
        return self.client.post(self.address + part, {"version": version, **fields}, follow=True)


@pytest.fixture
def sit(client_for):
    def at_a_table(decisions=0, language="en", **options):
        encounter = stored_encounter(decisions, **options)
        return [Phone(client_for(None, language), encounter, key) for key in (encounter.host_key, encounter.guest_key)]

    return at_a_table


def cards_on(page):
    return set(re.findall(r'data-card="(\w+)"', page.text))


def test_an_invitation_seats_one_guest_with_their_own_crew(client_for):
    ana, beto, stranger = (client_for(None, "en") for _ in range(3))
    waiting = ana.post(NEW, SETUP, follow=True)
    invitation, encounter = waiting.context["invitation"], Encounter.objects.get()
    assert ana.get(invitation).url == f"{NEW}{encounter.host_key}/"
    assert "is there twice" in beto.post(invitation, {"name": "Ana", "crew": "mire"}).text
    beto.post("/malifaux/crews/")
    table = beto.post(invitation, {"name": "Beto", "crew": "1"}, follow=True)
    assert list(table.context["view"].figures)[-1] == "Leader"
    assert stranger.post(invitation, {"name": "Carla", "crew": "mire"}).status_code == 410
    assert encounter.guest_key not in waiting.text + ana.get(f"{NEW}{encounter.host_key}/").text
    assert encounter.host_key not in table.text
    assert "Ana – Beto" in beto.get("/malifaux/").text
    assert stranger.get(f"{NEW}{encounter.invitation}/").status_code == 404


def test_each_player_is_shown_their_own_link(sit, client_for):
    waiting = client_for(None).post(NEW, SETUP, follow=True)
    assert f'value="http://testserver{waiting.redirect_chain[0][0]}"' in waiting.text
    for phone in sit():
        assert re.findall(r'value="http://testserver(.+?)" aria-label="Your own link"', phone.get().text) == [
            phone.address
        ]


def test_one_phone_needs_both_players(client_for):
    page = client_for(None, "en").post(NEW, {**SETUP, "phones": "one", "rival_crew": "mire"})
    assert list(page.context["form"].errors) == ["rival_name"]


def test_one_address_starts_only_so_many_encounters_and_old_invitations_lapse(client_for, clock, monkeypatch):
    monkeypatch.setitem(limits.LIMITS, "timing:new", limits.RateLimit(2, 2, limits.HOUR))
    assert [client_for(None).post(NEW, SETUP).status_code for _ in range(3)] == [302, 302, 429]
    clock.advance(days=8)
    client_for(None).post(NEW, SETUP)
    assert Encounter.objects.count() == 1


def test_a_decision_out_of_turn_or_sent_twice_changes_nothing(sit):
    ana, beto = sit()
    assert "This decision is for Ana" in beto.post(choice="yes").text
    ana.post(choice="yes")
    before = ana.state
    assert "already moved on" in ana.post(choice="yes", version=1).text
    assert "Choose exactly 2" in ana.post(choice=before.players[0].hand[0]).text
    assert ana.state == before


def test_a_phone_is_told_nothing_until_something_changes(sit):
    ana, beto = sit()
    version = beto.get().context["version"]
    assert beto.get(unless=version).status_code == 204
    ana.post(choice="yes")
    assert beto.get(unless=version).status_code == 200


def test_no_page_of_one_seat_shows_the_other_hand(sit):
    ana, beto = sit()
    ana.post(choice="yes")
    own, other = (set(player.hand) for player in beto.state.players[::-1])
    assert cards_on(ana.get()) == other
    for part in ("", "changes/"):
        assert cards_on(beto.get(part, show="0-2")) == own
    log = beto.get("log/").text
    assert ("Ana draws 2 cards" in log, "Ana draws:" in log, "Beto draws:" in log) == (True, False, True)
    beto.post("changes/", do="discard", seat=0, card=min(other - own))
    assert set(beto.state.players[0].hand) == other


def test_a_shared_phone_shows_a_hand_only_on_request_and_until_the_next_move(sit):
    phone, _ = sit(one_phone=True)
    assert cards_on(phone.post(choice="yes")) == set()
    hand = phone.state.players[0].hand
    assert cards_on(phone.get(show="0-2")) == set(hand)
    phone.post(choice=hand[:2])
    assert cards_on(phone.get(show="0-2")) == set()
    assert "draws:" not in phone.get("log/").text


def test_undo_needs_the_other_players_consent(sit):
    ana, beto = sit()
    start = ana.state
    assert "no recent decision" in ana.post("undo/").text
    ana.post(**{"pass": 1})
    beto.post(choice="yes")
    moved_on = ana.state
    ana.post("undo/")
    ana.post("undo/")
    assert "Ana asks to undo" in beto.get().text
    assert "Beto draws 2 cards" in ana.get().text
    beto.post("undo/", decline=1)
    assert ("Beto prefers not to undo" in ana.get().text, ana.state) == (True, moved_on)
    ana.post("undo/")
    beto.post("undo/")
    assert ana.state == start
    assert "agree to undo" in ana.get("log/").text
    assert "spends a soulstone" not in ana.get("log/").text


def test_an_undo_request_names_each_decision_even_a_pass(sit):
    ana, beto = sit()
    ana.post(**{"pass": 1})
    beto.post(choice="yes")
    ana.post("undo/")
    asked = "Spend a soulstone to draw two cards and discard two?"
    assert f"Ana answered “Save the stone” to “{asked}”" in beto.get().text
    assert f"Beto answered “Spend a stone” to “{asked}”" in ana.get().text
    assert "Beto draws:" not in ana.get().text


def test_a_shared_phone_says_what_it_will_undo_and_no_hand(sit):
    phone, _ = sit(one_phone=True)
    phone.post(choice="yes")
    question = re.search(r'data-confirm="(Do you both.+?)"', phone.get(show="0-2").text)[1]
    assert ("Ana answered “Spend a stone”" in question, "Ana draws 2 cards." in question) == (True, True)


def test_a_request_to_undo_lapses_when_play_goes_on(sit):
    ana, beto = sit()
    ana.post(**{"pass": 1})
    ana.post("undo/")
    beto.post(choice="yes")
    before = ana.state
    assert "You have asked Ana" in beto.post("undo/").text
    assert ana.state == before


def test_asking_to_undo_is_never_taken_for_agreeing_to_a_request_not_yet_seen(sit):
    ana, beto = sit()
    ana.post(**{"pass": 1})
    beto.post(choice="yes")
    seen, before = beto.get().context["version"], beto.state
    ana.post("undo/")
    assert "already moved on" in beto.post("undo/", version=seen).text
    assert beto.state == before


def test_cards_stay_ticked_when_too_few_were_chosen(sit):
    ana, _ = sit()
    ana.post(choice="yes")
    card = ana.state.players[0].hand[0]
    assert re.findall(r'value="(\w+)" checked', ana.post(choice=card).text) == [card]


def test_an_action_is_only_for_the_seats_that_its_key_holds(db):
    encounter = stored_encounter(0)
    with pytest.raises(NotAllowed):
        actions.play(encounters.seats_for(encounter.guest_key), commands.Concede(0))


def test_undoing_a_draw_reshuffles(sit):
    phone, _ = sit(one_phone=True)
    hands = set()
    for _ in range(5):
        phone.post(choice="yes")
        hands.add(phone.state.players[0].hand)
        phone.post("undo/")
    assert (len(hands) > 1, phone.state.players[0].stones) == (True, 3)


def test_changes_by_hand_are_applied_and_logged_in_the_readers_language(sit):
    ana, beto = sit(language="es")
    model = next(iter(ana.state.figures))
    assert "debe estar entre 0 y 10" in beto.post("changes/", do="wounds", model=model, wounds=11).text
    beto.post("changes/", do="wounds", model=model, wounds=4)
    beto.post("changes/", do="condition", model=model, condition="lento", value=1)
    beto.post("changes/", do="counters", stones=1, points=2)
    figure, player = ana.state.figures[model], ana.state.players[1]
    assert (figure.wounds, figure.conditions, player.stones, player.points) == (4, {"Slow": 1}, 1, 2)
    assert ana.get("log/").text.count("Beto hace un cambio a mano") == 3
    assert "Gana Ana" in beto.post("changes/", do="concede").text


@pytest.mark.parametrize("limit", ["MAX_ENTRIES", "MAX_STORED_CHARACTERS"])
def test_an_encounter_has_a_length_limit(sit, monkeypatch, limit):
    ana, _ = sit(2)
    monkeypatch.setattr(encounters, limit, 3)
    assert "reached its limit" in ana.post("changes/", do="draw").text


@pytest.mark.parametrize("cards", ["site", "real"])
def test_an_encounter_plays_through_its_pages_and_folds_again_from_the_database(sit, cards):
    phones, dice, shown = sit(cards=cards, language="es"), Random(2), set()
    game = phones[0].game
    while question := journal.state(game).question:
        assert len(question.options) > question.least
        if question.ask not in shown:
            shown.add(question.ask)
            page = phones[question.seat].get()
            assert f'data-ask="{question.ask}"' in page.text
            assert "answer" in phones[0].client.get(page.context["odds"]).context
        play_command(game, any_decision(question, dice))
    assert shown >= {Ask.DISCARD, Ask.ACT, Ask.CHEAT, Ask.SCORE}
    events = (record.events for record in journal.entries(game))
    assert reduce(fold, events, begin(journal.opening(game))) == journal.state(game)
    second = phones[0].get("log/", turn=2).context["lines"]
    assert [line.text[:7] for line in second if line.style == "phase"] == ["Turno 2"] * 4
