"""Sentences agree with the names that a club gives to its terrains, constructions and banners."""

import re

import pytest

from estandarte.campaign import bots, engine
from estandarte.campaign.board import Board
from estandarte.campaign.citations import Rule
from estandarte.campaign.orders import Objection
from estandarte.campaign.ruleset import ConstructionKind, Ruleset
from estandarte.formats.rulesets import amended
from estandarte.narration import grammar
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.objections import explain_objection
from estandarte.narration.campaign.rulebook import rulebook
from estandarte.narration.campaign.voice import Voice
from tests.campaign.club_kinds import FIGURES, HOMES, ROWS, club_rules
from tests.campaign.test_chronicle import rounds_of, text_of

RENAMED = {
    "constructions": {
        "city": {"name": {"es": "astropuerto", "en": "spaceport"}},
        "fortress": {"name": {"es": "bastión", "en": "bastion"}},
        "dock": {"name": {"es": "lanzadera", "en": "launcher"}},
        "pass": {"name": {"es": "aduana", "en": "outpost"}},
    },
    "banners": {"main": {"name": {"es": "hueste", "en": "host"}}},
}
# Written out, so that the test does not depend on the guesses that it checks.
ARTICLES = {
    "el un": "búnker astropuerto bastión yermo abismo lodo estandarte",
    "la una": "mina colmena lanzadera aduana ciénaga flota hueste",
    "los unos": "jinetes",
    "las unas": "atarazanas",
}
DETERMINERS = "el|la|los|las|un|una|unos|unas|al|del|este|esta|nuevo|nueva|otro|otra"


def named(**words):
    return name_of(ConstructionKind.of("works"), amended(Ruleset(), {"constructions": {"works": FIGURES | words}}))


@pytest.mark.parametrize(
    ("phrase", "plural"),
    [
        ("una mina", "minas"),
        ("un búnker", "búnkeres"),
        ("una torre de asedio", "torres de asedio"),
        ("un bastión", "bastiones"),
        ("una estación orbital", "estaciones orbitales"),
        ("una Gran Forja", "Grandes Forjas"),
        ("un planeta helado", "planetas helados"),
        ("un ágora", "ágoras"),
        ("una atalaya", "atalayas"),
        ("un oasis", "oasis"),
        ("una necrópolis", "necrópolis"),
        ("una cruz", "cruces"),
        ("unas ruinas", "ruinas"),
        ("unas torres gemelas", "torres gemelas"),
        ("unas fortificaciones", "fortificaciones"),
        ("unos barracones", "barracones"),
        ("unos Altos Hornos", "Altos Hornos"),
    ],
)
def test_a_spanish_name_is_given_its_article_and_plural(speak, phrase, plural):
    speak("es")
    name = named(name={"es": phrase.partition(" ")[2]})
    assert (name.indefinite, name.plural) == (phrase, plural)


@pytest.mark.parametrize(
    ("phrase", "plural"),
    [
        ("an outpost", "outposts"),
        ("a university", "universities"),
        ("a hall of kings", "halls of kings"),
        ("some ruins", "ruins"),
    ],
)
def test_an_english_name_is_given_its_article_and_plural(phrase, plural):
    name = named(name={"en": phrase.partition(" ")[2]})
    assert (name.indefinite, name.plural) == (phrase, plural)


def test_the_clubs_word_overrules_a_guess_and_the_id_stands_in_for_a_name(speak):
    speak("es")
    name = named(name={"es": "cometa"}, gender="feminine", plural={"es": "cometillas"})
    assert (name.definite, name.plural, named().text) == ("la cometa", "cometillas", "works")
    assert [grammar.without_article(text) for text in ("La mina", "el ágora")] == [
        ("mina", "feminine"),
        ("ágora", None),
    ]


@pytest.fixture(scope="module")
def season():
    rules = club_rules(rounds=12, home_truce=0, squares_per_banner=4, starting_resources=12, **RENAMED)
    return bots.bot_season(Board(ROWS), HOMES, rules, 1)


def all_said(season):
    state = engine.begin(season.opening)
    for _command, events in season.history:
        yield from (describe_event(event, Voice(state)) for event in events if state.seats)
        state = engine.fold(state, events)
    yield from map(text_of, rounds_of(season))
    yield from (article.text for chapter in rulebook(state.rules) for article in chapter.articles)
    for code in ("water", "zone_of_control", "wrong_terrain"):
        yield explain_objection(
            Objection(code, Rule.ROUTES, 1, "bot1", construction=ConstructionKind.of("mine")), Voice(state)
        )


def test_every_article_agrees_through_a_season(speak, season):
    speak("es")
    text, met = "\n".join(all_said(season)).lower(), set()
    for articles, nouns in ARTICLES.items():
        allowed = {*articles.split(), *(("al", "del", "este", "otro") if articles == "el un" else ())}
        for determiner, noun in re.findall(rf"\b({DETERMINERS}) ({nouns.replace(' ', '|')})\b", text):
            assert determiner in allowed, f"{determiner} {noun}"
            met.add(noun)
    assert met >= {"búnker", "astropuerto", "yermo", "mina", "colmena", "ciénaga", "flota", "hueste", "atarazanas"}
    assert "el estandarte de jinetes" in text
    every_noun = "|".join(noun for nouns in ARTICLES.values() for noun in nouns.split() if noun != "estandarte")
    assert not re.findall(rf"\b(?:{every_noun}) (?:\w+[ai]d[oa]s?|propi[oa]s?|nuev[oa]s?)\b", text)
    assert not re.findall(r"\b(?:de|a) el\b", text)


@pytest.mark.parametrize(
    ("language", "old_names"),
    [("es", "fortaleza|embarcadero|paso fortificado"), ("en", "fortress|dock|fortified pass")],
)
def test_a_renamed_row_is_never_called_by_its_old_name(speak, season, language, old_names):
    speak(language)
    assert not re.findall(rf".{{0,40}}\b(?:{old_names})\b", "\n".join(all_said(season)), re.IGNORECASE)
