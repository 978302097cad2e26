"""The manual leads nowhere dead, and its example runs."""

import re
from pathlib import Path

import pytest

from tests.command_line import estandarte

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links(page):
    """Each local link, as the file and the anchor."""
    targets = (target.partition("#") for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)))
    return [((page.parent / file).resolve() if file else page, anchor) for file, _, anchor in targets]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    dead = [
        (file, anchor) for file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert dead == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}


def test_the_campaign_example_plays_as_it_reads(tmp_path):
    example = tmp_path / "example.yaml"
    example.write_text(
        re.search(r"```yaml\n(.*?)```", (ROOT / "docs/developing/campaign.md").read_text(), re.DOTALL)[1]
    )
    answer = estandarte("campaign", "play", example, "--json").json
    assert answer["rounds"][0]["orders"] == {"ana.1": "done", "ana.2": "done"}
    assert answer["banners"]["ana.1"] == 20
