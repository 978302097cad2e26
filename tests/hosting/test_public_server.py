"""The manual's public server: its unit's commands, its settings and its Caddyfile, with Caddy on loopback."""

import configparser
import os
import re
import shlex
import shutil
import socket
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import requests
from requests.adapters import HTTPAdapter

from estandarte.web.site.limits import LIMITS
from tests.conftest import PASSWORD
from tests.hosting.manual import block_after
from tests.nodes import COMMAND, Node, Visitor, run, wait_until

pytestmark = pytest.mark.heavy

# Caddy signs its own certificate, tells the system nothing about it, and listens nowhere else.
ON_LOOPBACK = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def unit(data):
    text = block_after("`/etc/systemd/system/estandarte.service`:")
    return text.replace("/opt/estandarte/bin/estandarte", str(COMMAND)).replace("/var/lib/estandarte", str(data))


@contextmanager
def unused_port():
    """A port of ours at which nothing answers."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def caddy(folder, caddyfile, host):
    """Gives the certificate to trust."""
    (folder / "Caddyfile").write_text(ON_LOOPBACK + caddyfile.replace("liga.example.org", host))
    home = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=home, stderr=log) as proxy,
    ):
        certificate = folder / "caddy/pki/authorities/local/root.crt"

        def answers():
            assert proxy.poll() is None, (folder / "log").read_text()
            try:
                return certificate.exists() and Visitor().get(f"https://{host}/healthz", verify=certificate).ok
            except requests.RequestException:
                return False

        try:
            wait_until(answers)
            yield certificate
        finally:
            proxy.kill()


class From(HTTPAdapter):
    """All of 127.0.0.0/8 is loopback, so each visitor can have an address of their own."""

    def __init__(self, address):
        self.address = address
        super().__init__()

    def init_poolmanager(self, *arguments, **options):
        super().init_poolmanager(*arguments, source_address=(self.address, 0), **options)


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    with unused_port() as port:
        host = f"localhost:{port}"
    lines = block_after("`/etc/estandarte.env`:").replace("liga.example.org", host).splitlines()
    settings = dict(line.split("=") for line in lines) | {"DJANGO_ALLOW_ASYNC_UNSAFE": ""}  # set for Playwright
    service = configparser.ConfigParser()
    service.read_string(unit(folder / "data"))
    check, start = (shlex.split(service["Service"][step]) for step in ("ExecStartPre", "ExecStart"))
    checked = run(*check[1:], **settings)
    assert (checked.stdout, (folder / "data").exists()) == ("No problems found.\n", False)
    assert start[:2] == [str(COMMAND), "serve"]

    with Node(None, *start[2:], "--port", 0, **settings) as node:
        upstream = f"127.0.0.1:{start[start.index('--port') + 1]}"
        caddyfile = block_after("`/etc/caddy/Caddyfile`:")
        assert upstream in caddyfile
        with caddy(folder, caddyfile.replace(upstream, node.ready().url.removeprefix("http://")), host) as certificate:

            def visitor(address="127.0.0.2"):
                browser = Visitor()
                browser.verify, browser.headers["Origin"] = str(certificate), f"https://{host}"
                for scheme in ("http://", "https://"):
                    browser.mount(scheme, From(address))
                return browser

            yield SimpleNamespace(url=f"https://{host}", node=node, visitor=visitor, check=check[1:], settings=settings)
    assert node.log == ""


def test_the_first_administrator_signs_up_over_https_with_secure_cookies(public):
    home, _own, link = public.node.links
    assert (home, link.startswith(home)) == (public.url + "/", True)
    adela = public.visitor()
    page = adela.submit(link, {"username": "Adela", "password1": PASSWORD})
    assert "You are now this site’s administrator" in page.text
    assert {cookie.name: cookie.secure for cookie in adela.cookies} == {"csrftoken": True, "sessionid": True}
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"
    policy = page.headers["Content-Security-Policy"]
    assert (policy.startswith("default-src 'self';"), "unsafe" in policy, "*" in policy) == (True, False, False)
    assert adela.get(public.url + re.search(r'href="(/static/site/site\.\w+\.css)"', page.text)[1]).status_code == 200


def test_a_form_from_another_origin_is_refused(public):
    form = {"username": "Marta", "password1": PASSWORD}
    answer = public.visitor().submit(public.url + "/accounts/sign-up/", form, headers={"Origin": "https://x.invalid"})
    assert answer.status_code == 403


def test_the_deployment_check_is_clean_with_the_generated_key_and_only_with_the_url(public):
    assert run(*public.check, **public.settings).returncode == 0
    bare = run(*public.check, **public.settings | {"ESTANDARTE_URL": "", "ESTANDARTE_SECRET_KEY": "short"})
    assert bare.returncode == 1
    assert bare.stdout.startswith("estandarte.W001: ESTANDARTE_URL is not an https address.")
    assert "security.W009" in bare.stdout


def test_only_the_proxy_is_believed_and_only_the_sites_name_is_answered(public):
    past_the_proxy = public.visitor("127.0.0.3")
    sent_back = past_the_proxy.get(
        public.node.url + "/a", headers={"X-Forwarded-Proto": "https"}, allow_redirects=False
    )
    assert (sent_back.status_code, sent_back.headers["Location"]) == (301, public.url + "/a")
    headers = {"X-Forwarded-Proto": "https", "Host": "stranger.invalid"}
    assert Visitor().get(public.node.url, headers=headers).status_code == 400
    assert past_the_proxy.get(public.node.url + "/healthz", headers=headers).text == "ok\n"


def test_an_answer_to_head_leaves_nothing_on_the_proxys_connection(public):
    host, port = public.node.url.removeprefix("http://").split(":")
    with socket.create_connection((host, int(port))) as line:
        line.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-Proto: https\r\nConnection: close\r\n\r\n")
        headers, _gap, body = line.makefile("rb").read().partition(b"\r\n\r\n")
    assert (headers.startswith(b"HTTP/1.1 200"), b"Content-Length" in headers, body) == (True, True, b"")


def test_sign_ins_are_counted_for_the_real_visitor_whatever_their_headers_say(public):
    def sign_in(visitor, number):
        forged = dict.fromkeys(["X-Forwarded-For", "X-Real-IP"], f"127.1.0.{number}")
        forged["Forwarded"] = f"for=127.1.0.{number}"
        return visitor.submit(public.url + "/accounts/sign-in/", headers=forged).status_code

    guesser = public.visitor("127.0.0.4")
    assert [sign_in(guesser, number) for number in range(91)] == [200] * 90 + [429]
    assert sign_in(public.visitor("127.0.0.5"), 1) == 200


def test_behind_a_proxy_that_appends_to_the_header_only_its_own_word_counts(public):
    proxy, page = Visitor(), public.node.url + "/malifaux/table/"

    def open_table(forged, real):
        headers = {"X-Forwarded-For": f"{forged}, {real}", "X-Forwarded-Proto": "https", "Origin": public.url}
        token = "a" * 32
        return proxy.post(page, {"csrfmiddlewaretoken": token}, headers=headers, cookies={"csrftoken": token})

    allowed = LIMITS["timing:new"].for_address
    statuses = [open_table(f"127.1.0.{number}", "127.0.0.6").status_code for number in range(allowed + 1)]
    assert statuses == [200] * allowed + [429]
    assert open_table("127.0.0.6", "127.0.0.7").status_code == 200


def test_the_caddyfile_for_many_nodes_passes_over_one_that_is_down(public, tmp_path):
    with unused_port() as down:
        with unused_port() as port:
            host = f"localhost:{port}"
        caddyfile = block_after("Any node can take any request.").replace("10.0.0.11:8000", f"127.0.0.1:{down}")
        caddyfile = caddyfile.replace("10.0.0.12:8000", public.node.url.removeprefix("http://"))
        with caddy(tmp_path, caddyfile, host) as certificate:
            assert {Visitor().get(f"https://{host}/", verify=certificate).status_code for _ in range(10)} == {200}


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="this machine has no systemd")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    (tmp_path / "estandarte.service").write_text(unit(tmp_path))
    verdict = subprocess.run(["systemd-analyze", "verify", tmp_path / "estandarte.service"], capture_output=True)
    assert (verdict.returncode, b"estandarte.service" in verdict.stderr) == (0, False), verdict.stderr
