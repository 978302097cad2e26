"""The real server stores a large body only from somebody who may send it there."""

import http.client
from urllib.parse import urlsplit

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from waitress import buffers

from estandarte.web.forms.sent import write_token
from tests.browser.conftest import site  # noqa: F401 - a fixture

MB = 1 << 20


@pytest.fixture
def spooled(monkeypatch):
    """Has an item for each body that the server has written to disk."""
    files, newfile = [], buffers.TempfileBasedBuffer.newfile
    monkeypatch.setattr(buffers.TempfileBasedBuffer, "newfile", lambda buffer: files.append(1) or newfile(buffer))
    return files


@pytest.fixture
def post(site, client_for):  # noqa: F811
    def send(user, path, body, **headers):
        cookie = f"sessionid={client_for(user).session.session_key}" if user else "sessionid=endedlongago"
        connection = http.client.HTTPConnection(urlsplit(site).netloc, timeout=60)
        connection.request("POST", path, body, {"Cookie": cookie, "Content-Type": MULTIPART_CONTENT} | headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    return send


def with_file(before=(), after=()):
    return encode_multipart(BOUNDARY, {**dict(before), "file": SimpleUploadedFile("a", bytes(4 * MB)), **dict(after)})


def test_only_a_leagues_people_and_an_importer_with_an_account_may_send_much(post, spooled, club, cast):
    outsider, league = type(cast.marta).objects.create(name="Nuño"), club.url("direct")
    refused = [(None, "/import/"), (None, league), (None, "/generals/"), (None, "/nowhere/"), (outsider, league)]
    for user, path in [*refused, (cast.admin, "/language/"), (cast.admin, "/api/v1/")]:
        answer = post(user, path, with_file())
        assert (answer.status, "hasta 3 MB" in answer.text, spooled) == (413, True, []), path
    for user, path in [(outsider, "/import/"), (cast.marta, league), (cast.director, league)]:
        assert post(user, path, with_file()).status == 403  # it came whole, and lacks only the CSRF token
    assert len(spooled) == 3


def test_300_mb_from_a_guest_are_refused_before_any_is_sent(post):
    assert post(None, "/import/", None, **{"Content-Length": str(300 * MB)}).status == 413


def test_a_body_of_unstated_length_is_stopped_at_the_limit(post, settings):
    settings.MAX_OPEN_REQUEST_BYTES = 1000
    assert post(None, "/import/", b"7d0\r\n" + bytes(2000), **{"Transfer-Encoding": "chunked"}).status == 413


def test_a_report_with_photos_from_an_ended_session_keeps_its_text(post, spooled, club, cast, rf):
    request = rf.get(club.url())
    request.user, request.htmx = cast.marta, None
    body = with_file({"_form": write_token(request, ["story"]), "story": "Llovía."}, {"result": "drawn"})
    address = post(None, club.url(), body).headers["Location"]
    _path, fields, files = cache.get(f"unsent:{cast.marta.pk}:{address.split('/')[-2]}")
    assert (fields.endswith("story=Llov%C3%ADa.&result=drawn"), files, spooled) == (True, ["file"], [])
