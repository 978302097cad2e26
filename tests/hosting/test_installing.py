"""Installing as a new user would, into an empty environment, from a copy of the files that git would give them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import PASSWORD
from tests.hosting.manual import ROOT, block_after
from tests.marks import slow
from tests.nodes import Visitor


def call(*command, cwd=None):
    return subprocess.check_output(command, cwd=cwd, text=True, timeout=600)


@pytest.fixture
def checkout(tmp_path):
    copy = tmp_path / "checkout"
    ignored = shutil.ignore_patterns("*.mo", "__pycache__")
    for name in ("src", "requirements"):
        shutil.copytree(ROOT / name, copy / name, ignore=ignored)
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", "run", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


def check_the_site(node):
    """Pages, styles, fonts, Spanish, and the files that each game and the posters read."""
    visitor = Visitor()
    visitor.headers["Accept-Language"] = "es"
    home = visitor.submit(node.links[-1], {"username": "Adela", "password1": PASSWORD})
    assert "Ya administras este sitio" in home.text
    style = visitor.get(node.url + re.search(r'href="(/static/site/site\.\w+\.css)"', home.text)[1])
    assert visitor.get(f"{node.url}/static/site/" + re.search(r'fonts/[^"]+', style.text)[0]).content[:4] == b"wOF2"
    assert "Sierra" in visitor.get(node.url + "/generals/").text
    assert "Probabilidades" in visitor.get(node.url + "/malifaux/odds/").text
    visitor.submit(
        node.url + "/leagues/new/", {"name": "Liga", "places": 2, "time_zone": "Europe/Madrid", "public": True}
    )
    assert visitor.get(node.url + "/leagues/liga/map.png").content[:4] == b"\x89PNG"
    assert (node.stop(), node.log) == (0, "")


@pytest.mark.parametrize("source", ["wheel", *slow("git")])  # git builds the same wheel
def test_an_installed_site_needs_nothing_from_the_checkout(source, checkout, serve, scale, tmp_path):
    venv, uv = tmp_path / "venv", scale(shutil.which("uv"), None)  # uv is quicker, and pip is what the manual says
    call(sys.executable, "-m", "venv", *["--without-pip"] * bool(uv), venv)
    if source == "wheel":
        build = (
            [uv, "build", "--wheel", "--python", venv, "-o"] if uv else [venv / "bin/pip", "wheel", "--no-deps", "-w"]
        )
        call(*build, tmp_path, "--quiet", checkout)
        (package,) = tmp_path.glob("*.whl")
    else:
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        for step in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Copy"]):
            call("git", *step, cwd=checkout)
        package = f"git+{checkout.as_uri()}"
    install = [uv, "pip", "install", "--python", venv] if uv else [venv / "bin/pip", "install"]
    call(*install, "--quiet", package)
    shutil.rmtree(checkout)

    command = venv / "bin/estandarte"
    check_the_site(serve(None, command=[command], cwd=tmp_path))
    environment = {"DATABASE_URL": f"postgresql:///club?host={tmp_path}"}
    without_driver = subprocess.run([command, "check"], env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert (without_driver.returncode, "needs the PostgreSQL driver" in without_driver.stderr) == (2, True)


@pytest.mark.heavy
def test_the_recipe_installs_the_pinned_versions(checkout, scale, tmp_path):
    venv, uv = tmp_path / "venv", scale(shutil.which("uv"), None)
    call(sys.executable, "-m", "venv", *["--without-pip"] * bool(uv), venv)
    install = [uv, "pip", "install", "--python", venv] if uv else [venv / "bin/pip", "install"]
    for arguments in re.findall(r"/bin/pip install ([^#\n]+)", block_after("## A public server")):
        call(*install, "--quiet", *arguments.split(), cwd=checkout)
    pinned = re.findall(r"^([\w-]+)==(\S+)", (checkout / "requirements/site.txt").read_text(), re.MULTILINE)
    folders = (folder.stem.lower().partition("-") for folder in venv.glob("lib/*/site-packages/*.dist-info"))
    installed = {(name.replace("_", "-"), version) for name, _dash, version in folders}
    assert {name for name, _version in installed - set(pinned)} - {"pip", "setuptools"} == {"estandarte"}
    assert "Usage" in call(venv / "bin/estandarte", "--help")


def test_run_serves_on_a_machine_with_nothing_but_python(checkout, serve, scale, tmp_path):
    if scale(True, False):
        pytest.skip("part of --slow")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python3").symlink_to(Path(sys.executable).resolve())
    check_the_site(serve(None, command=[checkout / "run"], cwd=checkout, PATH=str(tmp_path / "bin")))


def test_on_every_interface_it_prints_this_machines_addresses_and_answers_to_any_name(serve, tmp_path):
    node = serve(tmp_path, "--host", "0.0.0.0")
    port = node.url.removeprefix("http://127.0.0.1:")
    printed = re.findall(rf"Phones on your network can open http://([\d.]+):{port}/", node.output)
    if (routes := Path("/proc/net/fib_trie")).exists():
        own = set(re.findall(r"([\d.]+)\n +/32 host LOCAL", routes.read_text()))
        assert set(printed) <= own
        assert bool(printed) == any(not address.startswith(("127.", "169.254.")) for address in own)
    for number, name in enumerate([*printed, "portatil.local"]):
        phone, form = Visitor(), {"username": f"Marta {number}", "password1": PASSWORD, "csrfmiddlewaretoken": "a" * 32}
        headers = {"Host": f"{name}:{port}", "Origin": f"http://{name}:{port}", "Cookie": f"csrftoken={'a' * 32}"}
        signed_up = phone.post(node.url + "/accounts/sign-up/", form, headers=headers, allow_redirects=False)
        assert (signed_up.status_code, "Secure" in signed_up.headers["Set-Cookie"]) == (302, False)
