import socket

import pytest

from estandarte.formats.errors import BadInput
from estandarte.web.hosting import environment, server


@pytest.mark.parametrize(
    ("given", "url", "host"),
    [
        (" HTTPS://Liga.Example.org:443/ ", "https://liga.example.org", "liga.example.org"),
        ("https://campaña.example:8443", "https://xn--campaa-0wa.example:8443", "xn--campaa-0wa.example"),
        ("http://[::1]:8000", "http://[::1]:8000", "[::1]"),
    ],
)
def test_the_sites_address_is_spelt_as_browsers_send_it(given, url, host, monkeypatch):
    monkeypatch.setenv("ESTANDARTE_URL", given)
    assert (environment.site_url(), environment.hosts(url)[-1]) == (url, host)


def test_the_database_url_is_read_as_libpq_reads_it(monkeypatch, tmp_path):
    monkeypatch.setenv(
        "DATABASE_URL", "postgres://ana:p%40ss%2F@db.example:6543/liga?sslmode=require&connect_timeout=3"
    )
    found = environment.database(tmp_path)
    expected = {"NAME": "liga", "USER": "ana", "PASSWORD": "p@ss/", "HOST": "db.example", "PORT": "6543"}
    assert {key: found[key] for key in expected} == expected
    assert (found["OPTIONS"]["sslmode"], found["OPTIONS"]["connect_timeout"]) == ("require", "3")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("ESTANDARTE_URL", "liga.example.org", "the address that players type"),
        ("ESTANDARTE_URL", "https://", "the address that players type"),
        ("ESTANDARTE_URL", "https://*", "the address that players type"),
        ("ESTANDARTE_URL", "https://liga.example.org:port", "the address that players type"),
        ("ESTANDARTE_URL", "https://ana:hunter2@liga.example.org", "the address that players type"),
        ("ESTANDARTE_URL", "https://example.org/liga", "cannot have a path"),
        ("ESTANDARTE_PROXY", "proxy.example.org", "one IP address"),
        ("ESTANDARTE_LEAGUE_CREATORS", "admins", "anyone or administrators"),
        ("DATABASE_URL", "mysql://ana:hunter2@db/liga", "must look like postgresql://"),
        ("DATABASE_URL", "postgresql://ana:hunter2%zz@db/liga", "%25 for %"),
        ("DATABASE_URL", "postgresql://ana:hunter2@db", "names no database"),
    ],
)
def test_a_wrong_setting_is_named_with_its_cause_and_no_password(name, value, cause, monkeypatch, tmp_path):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadInput) as refusal:
        _ = environment.site_url(), environment.proxy(), environment.league_creators(), environment.database(tmp_path)
    message = str(refusal.value)
    assert (message.startswith(name), cause in message, "hunter2" in message) == (True, True, False)


def test_no_proxy_is_believed_unless_the_operator_says_where_it_is(settings):
    with socket.socket() as on_loopback, socket.socket() as unbound:  # an unbound socket's address is 0.0.0.0
        on_loopback.bind(("127.0.0.1", 0))
        assert server.trusted_proxy(on_loopback) == ""
        settings.BEHIND_HTTPS = True
        assert server.trusted_proxy(on_loopback) == "127.0.0.1"
        with pytest.raises(BadInput, match="ESTANDARTE_PROXY"):
            server.trusted_proxy(unbound)
        settings.PROXY = "10.0.0.2"
        assert server.trusted_proxy(unbound) == "10.0.0.2"
