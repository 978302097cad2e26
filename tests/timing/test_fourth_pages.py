"""Choosing an edition, and the fourth edition's odds and referee pages."""

import base64
import zlib
from typing import get_args

import pytest

from estandarte.timing.fourth.order import Kind
from tests.timing.test_pages import ODDS, REFEREE, edit, names

CHOOSE = "/malifaux/edition/"
ON_A_MINUS = {"stat": 6, "their_stat": 5, "flips": -1, "hand": "13R"}


@pytest.fixture
def visitor(client_for):
    return client_for(None, language="en")


def ask(visitor, **question):
    return visitor.get(ODDS, {"edition": 4, "stat": 6, "their_stat": 5, **question})


def test_the_edition_is_chosen_once_but_a_link_keeps_its_own(visitor):
    def editions():
        return [visitor.get(page).context["edition"].number for page in ("/malifaux/", ODDS, REFEREE)]

    assert editions() == [2, 2, 2]
    assert visitor.get(ODDS, {**ON_A_MINUS, "edition": 4}).context["answer"]["chance"] == "94.9%"
    assert editions() == [2, 2, 2]
    visitor.get(CHOOSE, {"edition": 4})
    assert editions() == [4, 4, 4]
    assert visitor.get(ODDS, ON_A_MINUS).context["answer"]["chance"] == "45.0%"
    unnamed = b'{"situation":"upkeep","players":["a","b"],"models":{"M":"a"}}'
    assert visitor.get(REFEREE, {"q": base64.urlsafe_b64encode(zlib.compress(unnamed))}).context["edition"].number == 2
    assert "This companion plays the second edition." in visitor.get("/malifaux/table/").text


def test_a_friends_link_leads_on_to_the_other_tool_in_its_edition(visitor):
    assert f'href="{REFEREE}?edition=4"' in ask(visitor).text


@pytest.mark.parametrize(
    ("back", "then"),
    [
        (f"{ODDS}?edition=2&stat=7&seen=RJ&seen=2C", f"{ODDS}?edition=4&stat=7&seen=RJ&seen=2C"),
        (f"{REFEREE}?q=abc", f"{REFEREE}?edition=4"),
        ("//example.org/", "/malifaux/?edition=4"),
    ],
)
def test_switching_stays_on_the_tool_and_keeps_the_cards(visitor, back, then):
    assert visitor.get(CHOOSE, {"edition": 4, "next": back}).url == then


def test_an_unknown_edition_is_named(visitor):
    assert "There is no edition 3 here" in visitor.get(ODDS, {"edition": 3}).text


def test_a_link_with_cards_alone_starts_from_a_sample_duel(visitor):
    page = visitor.get(f"{ODDS}?edition=4&seen=13R&seen=RJ&their_seen=BJ")
    question = page.context["form"].question
    assert (question.attacker.seen, question.defender.seen, question.damage) == (("13R", "RJ"), ("BJ",), 2)
    assert visitor.get(page.context["address"]).context["form"].question == question


def test_each_field_reaches_its_side_of_the_question(visitor):
    fields = {"hand": ["3T", "9C"], "empower": "3T", "their_empower": "1R", "their_held": 2, "trigger": "MC"}
    attack = {"damage": 3, "armor": 1, "cover": "on", "magic": "on", "raise_value": 4, "health": 6}
    page = ask(visitor, role="defending", **fields, **attack)
    asked = page.context["form"].question
    assert (asked.defender.stat, asked.defender.empower, asked.defender.hand) == (6, "3T", ("3T", "9C"))
    assert (asked.attacker.stat, asked.attacker.empower, asked.attacker.held) == (5, "1R", 2)
    assert (asked.damage, asked.armor, asked.cover, asked.per_raise, asked.raise_value) == (3, 1, True, 0, 4)
    assert "The chance that your model is killed" in page.text


def test_kills_are_shown_with_what_they_assume(visitor):
    page = ask(visitor, role="simple", stat=5, target=10, damage=2, health=2)
    assert [chance for _, chance in page.context["answer"]["kills"]] == ["68.5%", "90.1%", "96.9%"]  # 1 - (17/54)^n
    assert "Later attacks repeat this duel" in page.text


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ({"hand": ["3T", "9C"], "flips": -1}, ["Empower with the 3 of Tomes", "Which card to cheat"]),
        ({"hand": ["2R", "13R"], "stat": 9, "damage": 2}, ["Do not empower", "For damage alone, the 2 of Rams is"]),
        ({"hand": "9C"}, ["You cannot empower"]),
        (
            {"hand": ["7M", "12R"], "card": "2R", "their_card": "8T", "their_held": 1, "damage": 2, "health": 3},
            ["Cheat the 7 of Masks", "The 12 of Rams kills.", "turns it with 9 or more: 21 of 53 unseen", "39.6%"],
        ),
        ({"hand": "7M", "card": "BJ", "their_card": "8T"}, ["You cannot cheat", "Only the defender can still cheat."]),
        ({"hand": "3M", "card": "1M", "their_card": "8T"}, ["No card of your hand wins"]),
        ({"hand": "3M", "card": "13M", "their_card": "1T", "damage": 2}, ["Keep your card", "between 1 and 4"]),
        ({"role": "simple", "target": 15, "needs": "C", "card": "2R"}, ["the 9 of Crows or higher in that suit"]),
        ({"health": 3}, ["needs the attack’s damage"]),
        ({"empower": "3T", "seen": "3T"}, ["only one 3 of Tomes"]),
        ({"raise_value": 0}, ["greater than or equal to 1"]),
    ],
)
def test_a_player_is_told_what_to_do(visitor, question, told):
    text = ask(visitor, **question).text
    assert [words for words in told if words not in text] == []


@pytest.fixture
def blank(visitor):
    return visitor.get(REFEREE, {"edition": 4})


def test_taps_build_an_action_and_a_death_whose_link_keeps_the_edition(visitor, blank, client_for):
    page = edit(visitor, blank, add_effect="trigger", model="Duellist", timing="", name="Lunge", of="Brute")
    page = edit(visitor, page, add_effect="ability", model="Brute", timing="when kill", name="Burst", of="Brute")
    page = edit(visitor, page, add_effect="ability", model="", timing="after push", name="Mud", of="Brute")
    assert names(page) == ["push", "Mud", "damage", "Burst", "Brute leaves the table", "Lunge"]
    page = edit(visitor, page, add_effect="ability", model="", timing="after kill", name="Wail", of="Duellist")
    assert names(page)[-3:] == ["Brute leaves the table", "Wail", "Duellist leaves the table"]
    assert [(name, ruling.page) for name, ruling in page.context["left_out"]] == [("Lunge", "36")]
    assert "Guía, pág. 41" in client_for(None).get(page.context["address"]).text
    assert names(edit(visitor, page, attacker="Duellist", defender="Brute", killed=["Duellist", "Brute"])) == names(
        page
    )
    failed = edit(visitor, page, attacker="Duellist", defender="Brute", losing="attacker", killed="Brute")
    assert (names(failed), failed.text.count("because the action fails")) == ([], 4)


def test_taps_build_a_queue_and_what_an_effect_causes_goes_with_it(visitor, blank):
    page = edit(visitor, blank, situation="end")
    for name, model, more in [
        ("Burn", "Duellist", {}),
        ("Spread", "Duellist", {"cause": "Burn"}),
        ("Mend", "Brute", {}),
        ("Ward", "Brute", {"timing": "expires"}),
    ]:
        page = edit(visitor, page, add_effect="", name=name, model=model, **more)
    assert names(page) == ["Ward", "Burn", "Mend", "Spread"]
    assert "The end phase, step by step" in page.text
    assert names(edit(visitor, page, remove_effect="Burn")) == ["Ward", "Mend"]


def test_the_defender_is_told_that_it_has_no_trigger(visitor, blank):
    assert "only the attacker declares" in edit(visitor, blank, add_effect="trigger", model="Brute").context["problem"]


def test_every_timing_and_situation_on_offer_has_a_page_of_the_guide_beside_it(visitor, blank):
    page = edit(visitor, blank, add_step="push")
    both, abilities, triggers = (timings for _, timings in page.context["choices"].timings)
    for timing, _ in both + abilities:
        page = edit(visitor, page, add_effect="ability", model="Duellist", timing=timing)
    pages = [edit(visitor, page, add_effect="trigger", model="Duellist", timing=one) for one, _ in both + triggers]
    pages += [edit(visitor, page, situation=kind) for kind in get_args(Kind)]
    assert len(names(page)) == len(both + abilities) + 3
    for one in pages:
        assert one.context["problem"] == ""
        assert all(any(ruling.page for ruling in line.rulings) for line in one.context["lines"])
