"""The guide names only buttons that exist, and a league's speaks only of what that league uses."""

import re

import pytest
from django.test import Client
from django.utils import translation

from estandarte.campaign.ruleset import Mode, Ruleset
from estandarte.locale import catalogue
from estandarte.web.guide.topics import BUTTON, Step, for_league
from estandarte.web.guide.views import TOPICS
from tests.league import words
from tests.switched_off import words_left_out
from tests.web.test_switched_off import ALL
from tools import translations

STEPS = [step for topics in TOPICS.values() for topic in topics for step in topic.steps]


def buttons(language):
    with translation.override(language):
        return [sorted(BUTTON.findall(str(step.text))) for step in STEPS]


def test_every_button_named_is_a_message_that_a_page_still_uses():
    named = {name for names in buttons("en") for name in names}
    assert len(named) > 50
    assert named - set(translations.used_messages()) == set()


def test_the_spanish_names_the_same_buttons():
    assert buttons("es") == buttons("en")


def test_a_button_is_called_what_the_site_calls_it_and_the_rest_stays_text():
    with translation.override("es"):
        assert Step("<i> {Send the report} {rules|Challenges}").html == (
            f'&lt;i&gt; <b class="button-name">{translation.gettext("Send the report")}</b> '
            '<b class="button-name">Retos</b>'
        )


@pytest.mark.parametrize(("address", "phrase"), [("/guide/", "Dar órdenes"), ("/guide/directors/", "Crear una liga")])
def test_anyone_reads_the_whole_guide_with_no_league(db, address, phrase):
    text = words(Client().get(address))
    assert phrase in text
    assert not re.search("[{}]", text)


def test_a_leagues_guide_has_its_own_way_of_playing(club, cast):
    text = words(club.get(cast.marta, "guide"))
    assert "Giving orders" in text
    assert "Finding a game" not in text
    slugs = {topic.slug for topic in for_league(TOPICS["players"], Ruleset(mode=Mode.CHALLENGES))}
    assert slugs & {"orders", "challenges"} == {"challenges"}


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("mode", Mode)
def test_it_has_no_word_of_what_a_league_has_switched_off(mode, language):
    rules = Ruleset(mode=mode, **ALL)
    topics = for_league([*TOPICS["players"], *TOPICS["directors"]], rules)
    with translation.override(language):
        text = " ".join(f"{topic.title} {step.html}" for topic in topics for step in topic.steps)
    assert words_left_out(rules, language, text) == []
    assert all(topic.steps for topic in topics)


def test_no_message_hedges_its_plural():
    hedged = re.findall(r".*\w\((?:s|es)\).*", re.sub(r"%\(\w+\)", "", catalogue.SOURCE.read_text("utf-8")))
    assert hedged == []
