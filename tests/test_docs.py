"""The manual leads nowhere dead, each page keeps to its reader, and its example runs."""

import re
from pathlib import Path
from typing import get_args

import pytest
from django.urls import resolve
from django.utils import translation

from estandarte.locale import catalogue
from estandarte.web import jobs
from estandarte.web.guide.views import GUIDES
from estandarte.web.hosting.request_lanes import THREADS
from tests.command_line import estandarte

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FOR_BROWSER_USERS = [page for page in PAGES if page.parent.name in ("playing", "directing")]


def name(page):
    return str(page.relative_to(ROOT))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links(page):
    """Each local link, as the file and the anchor."""
    targets = (target.partition("#") for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)))
    return [((page.parent / file).resolve() if file else page, anchor) for file, _, anchor in targets]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_link_leads_somewhere(page):
    dead = [
        (file, anchor) for file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert dead == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}


def test_every_page_that_the_code_points_to_exists():
    files = [file for suffix in ("py", "js", "css", "html") for file in ROOT.glob(f"src/**/*.{suffix}")]
    mentioned = {page for file in files for page in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text())}
    assert mentioned
    assert mentioned <= set(map(name, PAGES))


@pytest.mark.parametrize("page", FOR_BROWSER_USERS, ids=name)
def test_players_and_directors_are_shown_no_code_commands_or_timings(page):
    technical = r"```|`estandarte[ .]|`--\w|\./run|\.py\b|[Pp]ython|ESTANDARTE_|CPU|\d m?s\b"
    assert re.findall(technical, page.read_text()) == []


def guide_links(page):
    """Each link to a topic of the site's guide, as whose guide it is, the topic's slug and the link's words."""
    found = re.findall(r"\[([^]]+)\]\(http://127.0.0.1:8000(/guide/[^#)]*)#([^)]+)\)", page.read_text())
    return {(resolve(path).kwargs["readers"], slug, words) for words, path, slug in found}


def test_the_manual_links_to_every_topic_of_the_guide_by_its_title_and_to_no_other():
    with translation.override("en"):
        topics = {
            (readers, topic.slug, str(topic.title))
            for readers, parts in GUIDES.items()
            for part in parts
            for topic in part.topics
        }
    assert {link for page in PAGES for link in guide_links(page)} == topics


def test_the_manual_leaves_where_to_press_to_the_guide():
    on_the_site = {message.id for message in catalogue.read(catalogue.SOURCE)}
    for page in FOR_BROWSER_USERS:
        in_bold = {" ".join(words.split()) for words in re.findall(r"\*\*([^*]+)\*\*", prose(page))}
        assert guide_links(page), name(page)
        assert in_bold & on_the_site == set(), name(page)
        assert re.findall(r"\b[Pp]ress\b.*", prose(page)) == [], name(page)


def test_benchmarks_are_reported_on_one_page():
    reporting = [name(page) for page in PAGES if re.search(r"python benchmarks/\w+\.py", page.read_text())]
    assert reporting == ["docs/figures.md"]


def test_hosts_are_told_of_a_connection_for_each_thread():
    others = 2  # the main thread reads the sessions of large uploads, and a child draws pages
    threads = sum(THREADS.values()) + len(get_args(jobs.Lane)) + others
    stated = {count for page in PAGES for count in re.findall(r"(\d+) connections", prose(page))}
    assert stated == {str(threads)}


def test_the_campaign_example_plays_as_it_reads(tmp_path):
    manual = (ROOT / "docs/developing/campaign.md").read_text()
    example = tmp_path / "example.yaml"
    example.write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    answer = estandarte("campaign", "play", example, "--json").json
    assert answer["rounds"][0]["orders"] == {"ana.1": "done", "ana.2": "done"}
    assert answer["banners"]["ana.1"] == 20
