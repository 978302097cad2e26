import gzip
import re

import pytest
from django.core.management import call_command
from django.db import OperationalError
from django.test import Client

from tools.translations import PACKAGE


@pytest.mark.parametrize(("browser", "language"), [("", "es"), ("fr", "es"), ("en-GB,es;q=0.5", "en"), ("es-MX", "es")])
def test_the_site_follows_the_browser_and_falls_back_on_spanish(client_for, browser, language):
    page = client_for(language=browser).get("/").text
    assert f'<html lang="{language}">' in page
    assert {"es": "Tres formas de jugar", "en": "Three ways to play"}[language] in page


def test_a_chosen_language_is_remembered_by_the_browser_and_the_account(cast, client_for):
    visitor = client_for()
    assert visitor.post("/language/", {"language": "en", "next": "/malifaux/?a=1"}).url == "/malifaux/?a=1"
    assert "Three ways" in visitor.get("/").text
    client_for(cast.pau).post("/language/", {"language": "en"})
    assert "Three ways" in client_for(cast.pau).get("/").text


@pytest.mark.parametrize("back", ["//elsewhere.invalid/", "https://elsewhere.invalid/", "/\\elsewhere.invalid", "home"])
def test_the_language_switch_stays_on_the_site(client_for, back):
    assert client_for().post("/language/", {"language": "xx", "next": back}).url == "/"


def test_pages_are_compressed_private_and_under_a_strict_policy(client_for):
    response = client_for().get("/", headers={"accept-encoding": "gzip"})
    assert b"Estandarte" in gzip.decompress(response.content)
    assert (int(response["Content-Length"]), "Accept-Encoding" in response["Vary"]) == (len(response.content), True)
    assert "HX-Request" in response["Vary"]
    assert "private" in response["Cache-Control"]
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in response["Content-Security-Policy"]


def test_no_template_has_what_the_policy_would_block():
    blocked = re.compile(r"<style|\s(style|on[a-z]+|hx-on[\w:-]*)=[\"']|<script(?![^>]*(\ssrc=|application/json))")
    templates = list((PACKAGE / "web").rglob("*.html"))
    assert templates
    assert [file.name for file in templates if blocked.search(file.read_text("utf-8"))] == []


def test_each_dead_end_has_a_page_that_says_what_to_do(db, client, settings):
    settings.MAX_REQUEST_BYTES = 1 << 20
    answers = [
        (client.get("/nowhere/"), 404, "Te has salido del mapa"),
        (client.get("/", headers={"host": "stranger.invalid"}), 400, "No hemos entendido"),
        (Client(enforce_csrf_checks=True).post("/language/"), 403, "Ese formulario ha caducado"),
        (client.post("/language/", {"next": "x" * (1 << 20)}), 413, "hasta 1 MB"),
        (client.post("/language/", {"next": ["x"] * 5001}), 413, "Demasiada carga"),
    ]
    for response, status, words in answers:
        assert (response.status_code, words in response.text) == (status, True), words


def test_a_broken_database_gives_an_error_page_and_fails_the_health_check(cast, client_for, monkeypatch):
    player, monitor = client_for(cast.marta), client_for()
    player.raise_request_exception = False
    assert monitor.get("/healthz").text == "ok\n"

    def fail(*arguments):
        raise OperationalError("disk I/O error")

    with monkeypatch.context() as broken:
        broken.setattr("django.db.backends.utils.CursorWrapper.execute", fail)
        page, health = player.get("/"), monitor.get("/healthz")
    assert (page.status_code, health.status_code) == (500, 503)
    assert "Algo ha salido mal" in page.text


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes detected" in capsys.readouterr().out
