"""No name is invisible, and no date can be read in two ways."""

import re
from datetime import UTC, datetime

import pytest
from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from msgspec.structs import replace

from estandarte.campaign.amendments import AmendRules, expected_closes
from estandarte.formats.text import tidy
from estandarte.narration import dates
from estandarte.web.accounts.names import check_name
from estandarte.web.league.viewer import Actor
from estandarte.web.models import GivenName
from estandarte.web.names.actions import give_names
from estandarte.web.versions import version_of
from tests.league import words

INVISIBLE = ["\u200b", "\u200d \u200c", "\u3164", "\u2800", "\ufe0f", "\u034f", "\u180e", "\U000e0041", "\u2063"]
# These go through `check_name`, or are only compared with an account's.
ACCOUNT_FORMS = ("estandarte.web.accounts.", "estandarte.web.privacy.")


def forms_under(base):
    return {form for child in base.__subclasses__() for form in (child, *forms_under(child))}


def test_no_field_for_a_name_takes_an_invisible_one():
    import estandarte.web.urls  # noqa: F401, and with them every form

    fields = {
        f"{form.__name__}.{name}": field
        for form in forms_under(forms.BaseForm)
        if form.__module__.startswith("estandarte.") and not form.__module__.startswith(ACCOUNT_FORMS)
        for name, field in getattr(form, "base_fields", {}).items()
        if isinstance(field, forms.CharField) and name.endswith(("name", "faction"))
    }
    assert {"SeatForm.name", "LeagueForm.name", "CrewModelForm.name"} <= fields.keys()
    assert [name for name, field in fields.items() if any(map(field.to_python, INVISIBLE))] == []


def test_an_account_or_a_banner_cannot_have_an_invisible_name(club, cast):
    for name in [*INVISIBLE, "Marta\u3164"]:
        with pytest.raises(ValidationError):
            check_name(name)
    for name in INVISIBLE:
        give_names(Actor(club.league, cast.marta, "g1"), {}, {"g1.1": name})
        assert not GivenName.objects.exists()


@pytest.mark.parametrize("name", ["\u200b", "Pau\u2800"])
def test_a_general_takes_neither_an_invisible_name_nor_one_that_looks_like_anothers(club, cast, name):
    club.post(cast.marta, "rename", name=name, faction="", version=version_of("Marta", ""))
    assert club.league.seats.get(general="g1").name == "Marta"


@pytest.mark.parametrize("name", ["👩\u200d🚀", "⚔\ufe0f", "李", "Íñigo", "?"])
def test_a_name_that_shows_is_kept_whole(name):
    assert tidy(name) == name


def test_a_date_names_its_month(speak):
    moment = datetime(2026, 10, 3, 9, 5, tzinfo=UTC)
    assert dates.day_and_time(moment) == "3 October 2026 at 09:05"
    speak("es")
    assert dates.day_and_time(moment) == "el 3 de octubre de 2026 a las 09:05"


def test_no_template_prints_a_date_in_figures_or_in_djangos_american_order():
    filters = re.compile(r'\|date(?!:(_\()?"j [MF])')
    assert [file.name for file in settings.WEB.rglob("*.html") if filters.search(file.read_text("utf-8"))] == []


def test_the_dates_offered_for_absences_follow_an_announced_calendar(club, cast):
    club.submit(AmendRules(2, replace(club.state.rules, battle_days=3, deadline_hour=9, rounds=3)))
    page, expected = words(club.get(cast.marta, "general", "g1")), expected_closes(club.state)
    assert "Round 4 ·" not in page
    for number in (1, 2, 3):
        close = club.state.schedule.close_due
        assert expected[number] == close
        assert f"Round {number} · {close.day} {close:%B}" in page
        club.reach_deadline()
        club.reach_deadline()
