"""What the table shows beside a decision, what it does not ask, and the odds that it links to."""

from fractions import Fraction
from itertools import combinations

import pytest

from estandarte.narration.timing.outcome import describe_outcome
from estandarte.timing import odds
from estandarte.timing.cards import DECK, may_keep
from estandarte.timing.crews import Damage, Reminder
from estandarte.timing.damage import band_of, dealt
from estandarte.timing.encounter import commands, view
from estandarte.timing.encounter.tasks import Ask
from estandarte.web.timing.odds_link import odds_address
from tests.timing.table import ANA, BETO, Table, attack, model

FLIP = Damage(flip=(2, 3, 5))


def duel(*steps, **more):
    return Table([model("Duelist", actions=(attack(*steps, **more),))], [model("Brute", 9)])


def outcome(table):
    return describe_outcome(view(table.state, None, table.events))


@pytest.fixture
def chance(client_for):
    """What the Odds button answers, once the player has tapped in their hand."""
    client = client_for(None, "en")

    def ask(table, seat, hand=""):
        address = odds_address(view(table.state, seat, table.events), seat)
        return client.get(address + (hand and f"&hand={hand}")).context["answer"]["exact"]

    return ask


def test_the_odds_button_answers_for_the_cards_that_are_down(chance):
    table = duel(FLIP).activate("Duelist").say("Strike", "Brute", "2R", "12M")
    assert [chance(table, ANA, hand) for hand in ("", "11T", "12T")] == ["0", "0", "1"]
    assert chance(table, BETO) == "1"
    assert chance(table.say(None), ANA, "12T") == "0"


def test_the_odds_button_follows_a_duel_card_by_card(chance):
    table = duel(FLIP, flips=1).activate("Duelist").say("Strike", "Brute", ("2R", "12R"))
    assert table.asked == (Ask.KEEP, ANA)
    # Of the 53 cards that Beto has not shown, four 13s and the red joker beat a 12, and all but 8 beat a 2.
    assert [chance(table, ANA), chance(table.say("2R"), ANA)] == ["48/53", "8/53"]


@pytest.mark.parametrize(("answers", "exact"), [(("RJ",), "0"), (("1M", "RJ"), "1")], ids=["flipped", "cheated"])
def test_only_a_flipped_red_joker_keeps_the_hand_out_of_the_odds(chance, answers, exact):
    table = duel(FLIP, stat=7).activate("Duelist").say("Strike", "Brute", "2R", *answers)
    assert chance(table, ANA, "13T") == exact


@pytest.mark.parametrize("left", [6, 1, 0])
def test_the_damage_after_cards_that_are_down_agrees_with_brute_force(left):
    deck, seen = ("BJ", "3R", "7M", "8M", "12C", "RJ")[:left], ("2C", "6C", "13C")
    hand = tuple(card for card in DECK if card not in (*deck, *seen, "9T"))
    sides = odds.Duellist(5, 1, hand=hand, seen=seen, card="9T"), odds.Duellist(5, card="6R")
    flips = list(combinations(deck, 2)) or [deck + more for more in combinations(seen, 2 - left)]
    amounts = [dealt(FLIP.flip, max(map(band_of, may_keep(flip, -1)))) for flip in flips]
    answer = odds.odds(odds.Question(*sides, damage=FLIP.flip))
    assert answer.outcome.damage == {amount: Fraction(amounts.count(amount), len(flips)) for amount in amounts}
    assert [stone.buys for stone in answer.stones] == ["prevention"]


def test_the_damage_card_is_shown_while_cheating_it_and_then_the_hit_and_the_wounds():
    table = duel(FLIP).strike().say("3T")
    assert (table.asked, outcome(table).turned) == (
        (Ask.CHEAT, ANA),
        [("damage", ("3T",), "Damage flip", "Weak: 2 (2/3/5)")],
    )
    shown = outcome(table.say("12C", None))
    assert (shown.hit, shown.turned[0].cards, shown.wounds) == (True, ("12C",), [("Brute", 5, 4, 9)])
    assert outcome(table.say("Brute", "walk")) == (None, "", [], [], [])


def test_both_initiative_cards_are_shown_while_deciding_to_flip_again():
    table = Table([model("Duelist")], [model("Brute")], stones=1).say(None, None, "9R", "4M")
    assert (table.question.ask, [turned.cards for turned in outcome(table).turned]) == (Ask.REFLIP, [("9R",), ("4M",)])


@pytest.mark.parametrize(("skip", "asked"), [(False, (Ask.REMINDER, ANA)), (True, (Ask.ACT, BETO))])
def test_a_reminder_and_the_last_model_are_asked_about_unless_a_command_says_to_skip_them(skip, asked):
    table = duel(Reminder("Push it"), cost=2).activate("Duelist").say("Strike", "Brute", "9R", "2M", None)
    table.send(commands.Decide(ANA, skip_forced=skip))
    assert (table.asked, [reminder.text for reminder in outcome(table).reminders]) == (asked, ["Push it"])


def test_cheating_is_offered_even_to_a_hand_of_one_card():
    table = Table([model("Duelist", actions=(attack(),))], [model("Brute")], cards="site").skip_to(Ask.ACT)
    for seat, player in enumerate(table.state.players):
        for card in player.hand[1:]:
            table.send(commands.DiscardCard(seat, card))
    table.say("Strike").send(commands.Decide(ANA, ("Brute",), skip_forced=True))
    assert (table.question.ask, len(table.question.options)) == (Ask.CHEAT, 1)
