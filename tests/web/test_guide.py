"""The guide names only buttons that exist, and a league's speaks only of what that league uses."""

import re
from io import BytesIO
from itertools import product

import pytest
from babel.messages import Message
from babel.messages.extract import extract_from_dir
from django.test import Client
from django.utils import translation
from django.utils.html import strip_tags

from estandarte.campaign.ruleset import Credit, Mode, Ruleset
from estandarte.locale import catalogue
from estandarte.web.guide.topics import BUTTON, LeagueSetup, Step, for_league
from estandarte.web.guide.views import GUIDES
from tests.league import words
from tests.switched_off import words_left_out
from tests.web.test_switched_off import ALL, APART, without
from tools import translations

STEPS = [step for parts in GUIDES.values() for part in parts for topic in part.topics for step in topic.steps]
# An element, a label given to a tag, or a template with no markup, which is a label that others include.
CONTROL = re.compile(r"<(a|button|summary|label|legend|h[1-3])\b.*?</\1>|{%[^%]* label=.*?%}|\A[^<]*\Z", re.DOTALL)


def buttons(language):
    with translation.override(language):
        return [sorted(BUTTON.findall(str(step.text))) for step in STEPS]


def extract_controls(file, keywords, comment_tags, options):
    """The messages that a template puts on a link, a button, a field or a heading, and not those of its prose."""
    controls = BytesIO("\n".join(found[0] for found in CONTROL.finditer(file.read().decode())).encode())
    controls.name = file.name
    return translations.extract_template(controls, keywords, comment_tags, options)


def names_on_the_site():
    """Python's messages count too, since forms, tabs and tasks take their labels there. The guide's own do not."""
    extractors = [("web/guide/**", "ignore"), ("**.py", "python"), ("**/templates/**.html", extract_controls)]
    found = extract_from_dir(translations.PACKAGE, extractors, keywords=translations.KEYWORDS)
    return {translations.key_of(Message(english, context=context)) for _file, _line, english, _, context in found}


def topics_of(readers, rules, has_teams=False, is_started=True):
    parts = for_league(GUIDES[readers], LeagueSetup(rules, has_teams, is_started))
    return {topic.slug: topic for part in parts for topic in part.topics}


def text_of(topics, language):
    with translation.override(language):
        return " ".join(f"{topic.title} {step.task} {step.how}" for topic in topics for step in topic.steps)


def test_every_button_named_is_on_a_control_or_a_heading_of_the_site():
    named, on_the_site = {name for names in buttons("en") for name in names}, names_on_the_site()
    assert len(named) > 200
    assert "Every result is in." not in on_the_site
    assert named - on_the_site == set()


def test_the_spanish_names_the_same_buttons():
    assert buttons("es") == buttons("en")


@pytest.mark.parametrize("language", ["es", "en"])
def test_each_step_is_a_short_task_and_a_few_lines_on_how_to_do_it(language):
    with translation.override(language):
        assert [step.task for step in STEPS if len(step.task) > 50 or "{" in step.task or not step.how] == []
        assert [step.task for step in STEPS if len(strip_tags(step.how)) > 270] == []


def test_a_button_is_called_what_the_site_calls_it_and_the_rest_stays_text():
    step = Step("Report: <i> {Send the report}: {rules|Challenges}")
    with translation.override("es"):
        assert (step.task, step.how) == (
            "Report",
            f'&lt;i&gt; <b class="button-name">{translation.gettext("Send the report")}</b>: '
            '<b class="button-name">Retos</b>',
        )


@pytest.mark.parametrize(
    ("address", "phrase"),
    [("/guide/", "Dar órdenes"), ("/guide/directors/", "Crear una liga"), ("/guide/games/", "Dos móviles")],
)
def test_anyone_reads_the_whole_guide_with_no_league(db, address, phrase):
    text = words(Client().get(address))
    assert phrase in text
    assert not re.search("[{}]", text)


@pytest.mark.parametrize("address", ["/malifaux/", "/generals/"])
def test_the_other_games_lead_to_their_own_guide(db, address):
    assert b'href="/guide/games/"' in Client().get(address).content


def test_a_leagues_guide_has_its_own_way_of_playing(club, cast):
    text = words(club.get(cast.marta, "guide"))
    assert "Finding your way" in text
    assert "Giving orders" in text
    assert not any(absent in text for absent in ("Finding a game", "Your team", "Join a league", "Other games"))


def test_a_topic_says_which_of_its_tabs_a_phone_keeps_in_the_menu(club, cast):
    desk = club.get(cast.director, "direct").text
    in_the_menu = re.findall(r">([^<]+)</a>", re.search(r'id="desk-menu".*?</div>', desk, re.DOTALL)[0])
    notes = re.findall(r"Other tabs menu holds: (.*?)\.", words(club.get(cast.director, "directors_guide")))
    assert {tab for note in notes for tab in note.split(", ")} == set(in_the_menu)
    assert "menu holds" not in words(club.get(cast.marta, "guide"))


def test_only_a_director_is_told_how_to_begin_teams(club, cast):
    assert "Play in teams" in words(club.get(cast.director, "directors_guide"))
    assert "Play in teams" not in words(club.get(cast.marta, "directors_guide"))


@pytest.mark.parametrize(
    ("readers", "slug", "setup"),
    [
        ("players", "challenges", {"rules": Ruleset(mode=Mode.CHALLENGES)}),
        ("players", "extra-games", {"rules": Ruleset(extra_games=Credit.PLAYED)}),
        ("players", "team", {"has_teams": True}),
        ("directors", "teams", {"has_teams": True}),
        ("directors", "map", {"is_started": False}),
    ],
)
def test_a_topic_appears_with_what_it_is_about(readers, slug, setup):
    assert slug not in topics_of(readers, Ruleset())
    assert slug in topics_of(readers, **{"rules": Ruleset(), **setup})


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("mode", Mode)
def test_it_has_no_word_of_what_a_league_has_switched_off(mode, language):
    for off, is_started in product([ALL, *map(without, " ".join(APART).split())], [False, True]):
        rules = Ruleset(mode=mode, **off)
        for readers in ("players", "directors"):
            topics = topics_of(readers, rules, has_teams=True, is_started=is_started).values()
            assert words_left_out(rules, language, text_of(topics, language)) == []
            assert all(topic.steps for topic in topics)


@pytest.mark.parametrize("readers", ["players", "directors"])
def test_a_league_of_challenges_hears_of_no_banner_or_order(readers):
    topics = topics_of(readers, Ruleset(mode=Mode.CHALLENGES), has_teams=True, is_started=False).values()
    assert re.findall(r"estandarte|\borden\b|órdenes", text_of(topics, "es")) == []


def test_no_message_hedges_its_plural():
    hedged = re.findall(r".*\w\((?:s|es)\).*", re.sub(r"%\(\w+\)", "", catalogue.SOURCE.read_text("utf-8")))
    assert hedged == []
