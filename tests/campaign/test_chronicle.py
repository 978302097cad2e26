import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from estandarte.campaign import bots, engine
from estandarte.campaign.board import Board
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.records import Deed, Recruit, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.orders import Order, OrderKind
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Earner, Role, Ruleset
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Ending, Result
from estandarte.cartography.generate import generate_map
from estandarte.narration.campaign.chronicle import battle_phrases, hero_phrases, round_phrases
from estandarte.narration.campaign.chronicle.drafting import draft_chronicle
from estandarte.narration.campaign.chronicle.phrase_picker import PhrasePicker
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.chronicle.text import ChronicleSection, ChronicleText, parse_chronicle
from estandarte.narration.campaign.terms import listed
from estandarte.narration.campaign.voice import Voice


def rounds_of(campaign):
    (_, opening), *history = campaign.history
    before, events = engine.fold(engine.begin(campaign.opening), opening), []
    for command, happened in history:
        events += happened
        if isinstance(command, Close):
            after = engine.fold(before, events)
            yield RoundFacts(before, after, events)
            before, events = after, []


def text_of(facts, names=None):
    chronicle = draft_chronicle(facts, Voice(facts.after, names or {}))
    return f"{chronicle.headline}\n\n{chronicle.body()}"


@pytest.fixture(scope="module")
def seasons():
    maps = (generate_map(generals, generals) for generals in (2, 3, 7, 26))
    return [list(rounds_of(bots.bot_season(made.board, made.homes, Ruleset(), 1))) for made in maps]


def test_a_chronicle_among_the_stars_has_no_heralds_or_masons(seasons):
    def told(**setting):
        return str([draft_chronicle(facts, Voice(facts.after), **setting) for facts in seasons[-1]])

    medieval = re.compile("heralds|masons|swordplay|campfires|boundary stones|drums")
    assert medieval.search(told())
    assert not medieval.findall(told(is_science_fiction=True))


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_round_is_told_in_whole_sentences_that_name_everyone_who_had_a_game(seasons, speak, language):
    speak(language)
    for facts in (facts for season in seasons for facts in season):
        text = text_of(facts, {general: f"Don{general}x" for general in facts.after.seats})
        assert not re.search(r"%|None|\bbot\d|  |, \.|neutral force (beat|fell)", text)
        for paragraph in text.split("\n\n")[1:]:
            assert paragraph.startswith("# ") or (paragraph[0].isupper() and paragraph.endswith("."))
        for event in facts.events_of(BattleSettled):
            assert all(f"Don{general}x" in text for general in event.battle.generals)


@pytest.mark.parametrize("language", ["en", "es"])
def test_assaults_and_new_cities_are_told_by_name(seasons, speak, language):
    speak(language)
    told = 0
    for facts in seasons[-1]:
        names = {square: f"Lugar{square}x" for square in facts.after.board.squares}
        text = str(draft_chronicle(facts, Voice(facts.after, place_names=names)))
        battles = [event.battle for event in facts.events_of(BattleSettled)]
        fought = [battle.square for battle in battles if battle.square and battle.result.played]
        assert all(names[square] in text for square in fought)
        assert not re.search(r"%|(city|ciudad) (at|en) Lugar\d+x(?!\.)", text)
        told += len(fought)
    assert told > 3


def test_a_round_always_gives_the_same_words_and_the_next_opens_with_others(seasons):
    assert text_of(seasons[-1][5]) == text_of(seasons[-1][5])
    openings = [re.sub(r"\d+", "", text_of(facts).split("\n\n")[1].split(".")[0]) for facts in seasons[-1]]
    assert all(one != other for one, other in pairwise(openings))


def test_no_phrase_comes_again_while_another_is_unused(seasons):
    picker = PhrasePicker(Voice(seasons[0][0].after), 3)
    count = len(battle_phrases.battle()["beat"])
    assert len({picker.pick(battle_phrases.battle, "beat", winner="A", loser="B") for _ in range(count)}) == count


def test_the_ways_of_telling_a_battle_all_name_both_sides():
    for key, phrases in battle_phrases.battle().items():
        for phrase in phrases if not key.startswith(("raid", "elsewhere")) else ():
            assert "%(pair)s" in phrase or ("%(winner)s" in phrase and "%(loser)s" in phrase)
    assert all("%(general)s" in phrase for phrase in hero_phrases.hero()["of"])


def test_spanish_joins_a_name_that_sounds_like_i_with_e(speak):
    speak("es")
    assert [listed(["Pau", name]) for name in ("Íñigo", "Hilario", "Hierro", "Marta")] == [
        "Pau e Íñigo",
        "Pau e Hilario",
        "Pau y Hierro",
        "Pau y Marta",
    ]


def siege(result, *afterwards):
    """Ana assaults Bo's capital."""
    campaign = engine.Campaign(Opening(Board(("......",)), Ruleset(home_truce=0)))
    for command in (
        Start((Founder("Ana", 2), Founder("Bo", 3))),
        ListArmy("Ana.1", (Recruit("pikes", "The Grey Pikes"), Recruit("lord", "Ana", Role.COMMANDER))),
        Resolve({"Ana.1": Order(OrderKind.CHARGE, (3,))}),
        RuleOnBattle(1, result, ""),
        *afterwards,
        Close(),
    ):
        campaign.submit(command)
    return text_of(next(rounds_of(campaign)))


def test_the_fall_of_a_capital_is_the_headline_and_a_turning_point():
    headline, _opening, heading, turning_point, *_ = siege(Result(Ending.WON, "Ana")).split("\n\n")
    assert headline in [phrase % {"general": "Ana", "loser": "Bo"} for phrase in round_phrases.headline()["capital"]]
    assert (heading, "capital" in turning_point) == ("# The turning points", True)


def test_an_assault_that_fails_takes_no_capital():
    text = siege(Result(Ending.WON, "Bo"))
    assert "capital" not in text
    fields = {"winner": "Bo", "loser": "Ana", "work": "a city", "where": "on the heaths of the heartland"}
    assert any(phrase % fields in text for phrase in battle_phrases.battle()["repelled"])


def test_a_deed_is_told_unless_it_was_struck_from_the_record():
    achievement = next(row for row in Ruleset().achievements if row.earned_by is Earner.ANY)
    deed = FileTally(1, "Ana", Tally(("pikes",), deeds=(Deed("pikes", achievement.id),)), by_director=True)
    assert "The Grey Pikes" in siege(Result(Ending.WON, "Ana"), deed)
    assert "The Grey Pikes" not in siege(Result(Ending.WON, "Ana"), deed, RuleOnBattle(1, Result(Ending.UNPLAYED), ""))


def test_a_directors_text_is_read_whatever_its_line_endings():
    assert parse_chronicle("H", "\r\nOne\r\ntwo\r\n \r\n\r\n#1 fan\r\n## Title \r\nThree") == ChronicleText(
        "H", (ChronicleSection("", ("One\ntwo", "#1 fan")), ChronicleSection("Title", ("Three",)))
    )


def test_an_untouched_draft_comes_back_whole_from_the_editor(seasons):
    chronicle = draft_chronicle(seasons[-1][9], Voice(seasons[-1][9].after))
    assert parse_chronicle(chronicle.headline, chronicle.body()) == chronicle


@given(st.text("ab# \n\r\t", max_size=30))
def test_the_editor_loses_no_word(text):
    assert re.findall("[ab]+", parse_chronicle("", text).body()) == re.findall("[ab]+", text)
