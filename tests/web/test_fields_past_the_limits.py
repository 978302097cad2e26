"""Past a stated limit, a form's long texts and uploads are refused within a second of CPU and 100 MB.

Each is given the most that the server lets through. `tests/formats/test_past_the_limits.py` has the files' contents.
"""

import base64
import json
import zlib
from functools import partial
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile

from estandarte.campaign.ruleset import USUAL_RULES
from estandarte.formats import situation_links
from estandarte.formats.errors import BadInput
from estandarte.formats.maps.editor_text import read_homes, read_terrain
from estandarte.formats.positions import read_squares
from estandarte.formats.rosters import read_roster
from estandarte.refusal import Refusal
from estandarte.timing import tracker
from estandarte.web.battles.forms import PhotosField
from estandarte.web.comments.forms import CommentForm
from estandarte.web.generals.forms import NewGameForm
from estandarte.web.heroes import list_editor
from estandarte.web.league.uploads import UploadForm
from estandarte.web.maps.picture_forms import PictureForm
from estandarte.web.models import BoardItem
from estandarte.web.own_words.forms import ItemForm, RuleTextForm
from estandarte.web.push.forms import DeviceForm
from estandarte.web.timing.tracker_views import CellsForm
from tests.cap import refusal_under_cap
from tests.forms.page_form import PageForm
from tests.league import words

pytestmark = [pytest.mark.heavy, pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")]


@pytest.fixture(autouse=True)
def _english(speak):
    speak("en")


def longest(unit):
    return unit * (settings.DATA_UPLOAD_MAX_MEMORY_SIZE // len(unit.encode()))


def refuse(form, field):
    if field in form.errors:
        raise BadInput(" ".join(form.errors[field]))


# The form, its field, and the most characters that it takes.
TEXTS = {
    "a page": (partial(ItemForm, BoardItem.Kind.PAGE, None), "text", 20_000),
    "an announcement": (partial(ItemForm, BoardItem.Kind.ANNOUNCEMENT, None), "text", 4000),
    "a title": (partial(ItemForm, BoardItem.Kind.PAGE, None), "title", 100),
    "a link": (partial(ItemForm, BoardItem.Kind.LINK, None), "address", 500),
    "a rule's text": (RuleTextForm, "text", 4000),
    "a comment": (CommentForm, "comment", 500),
    "a tracker's cells": (CellsForm, "cells", 600_000),
}


@pytest.mark.parametrize("text", TEXTS)
def test_a_long_text_is_refused_under_the_cap(text):
    form, field, limit = TEXTS[text]
    for unit in ("[*a", "ñ \u0301\u0323"):
        assert f"at most {limit} " in refusal_under_cap(refuse, form({field: longest(unit)}), field)


@pytest.mark.parametrize("field", ["endpoint", "public_key", "auth_secret"])
def test_a_long_push_subscription_is_refused_under_the_cap(field):
    form = DeviceForm({field: longest("https://a.")})
    assert "did not give a subscription" in refusal_under_cap(refuse, form, field)


def test_too_many_tracker_cells_are_refused_under_the_cap():
    def check(cells):
        form = CellsForm({"key": "a" * 32, "cells": cells})
        assert form.is_valid()
        with pytest.raises(Refusal) as refusal:
            tracker.checked(form.cleaned_data["cells"])
        raise BadInput(refusal.value.code)

    assert refusal_under_cap(check, json.dumps({n: [1, 1, 1] for n in range(28_000)})) == "tracker_full"


@pytest.mark.parametrize(
    ("read", "unit", "words"),
    [
        (read_homes, "1\n", "1000 homes"),
        (read_squares, "1 ", "40000"),
        (read_squares, "1-99999 ", "40000"),
        (partial(read_terrain, rules=USUAL_RULES), ".\n", "40000 squares"),
        (partial(read_terrain, rules=USUAL_RULES), "plain ", "40000 squares"),
    ],
    ids=["homes", "squares", "ranges", "letters", "terrains"],
)
def test_a_long_list_in_the_map_editor_is_refused_under_the_cap(read, unit, words):
    assert words in refusal_under_cap(read, longest(unit))


@pytest.fixture
def huge(tmp_path):
    """The largest upload that a league's member can send, as Django leaves it on disk."""
    with (tmp_path / "huge").open("w+b") as file:
        file.truncate(settings.MAX_REQUEST_BYTES)
        yield UploadedFile(file, "huge", size=settings.MAX_REQUEST_BYTES)


def sent(**files):
    return SimpleNamespace(method="POST", POST={}, FILES=files)


@pytest.mark.parametrize(
    ("form", "field", "words"),
    [
        (lambda file: UploadForm(read_roster, sent(file=file)), "file", "10 MB"),
        (lambda file: PictureForm(sent(picture=file)), "picture", "25 MB"),
        (lambda file: NewGameForm({}, {"own_board": file}), "own_board", "MB"),
    ],
    ids=["a sheet, a map or a ruleset", "a map's picture", "a Generals board"],
)
def test_a_huge_upload_is_refused_under_the_cap(huge, form, field, words):
    assert words in refusal_under_cap(refuse, form(huge), field)


def test_a_huge_photo_is_refused_under_the_cap(huge):
    def read(uploads):
        with pytest.raises(ValidationError) as error:
            PhotosField().clean(uploads)
        raise BadInput(error.value.message)

    assert "40 MB" in refusal_under_cap(read, [huge])


def test_a_huge_army_list_is_not_read_whole(club, cast, huge, monkeypatch):
    sizes, read_army = [], list_editor.read_army
    monkeypatch.setattr(list_editor, "read_army", lambda content: sizes.append(len(content)) or read_army(content))
    huge.truncate(12 << 20)
    answer = PageForm(club.get(cast.marta, "edit_army", "g1", 1), "pasted").send({"import": "yes"}, file=huge)
    assert ("over the limit of 10 MB" in words(answer), sizes) == (True, [(10 << 20) + 1])


def test_a_link_that_unpacks_to_far_more_than_a_situation_is_refused_under_the_cap():
    def read(link):
        if situation_links.unpacked(link) is None:
            raise BadInput("damaged")

    link = base64.urlsafe_b64encode(zlib.compress(b"[" + b"{}," * (5 << 20))).decode()
    assert refusal_under_cap(read, link) == "damaged"
