"""A director's Markdown makes only the tags that we chose, and links only to the web."""

from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from estandarte.formats.markdown import to_html, to_text

TAGS = {"p", "br", "hr", "em", "strong", "s", "a", "ul", "ol", "li", "code", "pre", "blockquote"}
TAGS |= {f"h{level}" for level in range(2, 7)}
PIECES = [*"<>[]()!*_`#&\"'\\\n -:/", "<script>", "<img src=x>", "javascript:", "https://a.es", "```", "1. ", "](", "x"]


def tags_in(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_makes_only_our_tags_and_links_to_the_web(source):
    for tag, attributes in tags_in(to_html(source)):
        assert tag in TAGS
        assert attributes.keys() <= {"href", "rel", "title", "start", "class"}
        assert attributes.get("href", "/").startswith(("http", "mailto:", "/"))


def test_html_stays_text():
    assert to_html("<b onclick=x>Hola</b> **sí**") == "<p>&lt;b onclick=x&gt;Hola&lt;/b&gt; <strong>sí</strong></p>\n"


@pytest.mark.parametrize(
    "source",
    [
        *("[a](javascript:alert(1))", "[a](JaVa&#83;cript:x)", "<javascript:x>", "[a](data:image/png;base64,AA)"),
        *("[a](file:///etc)", "[a](//club.example)", "Hasta el final.Es sábado", f"[a](/{'x' * 500})"),
    ],
)
def test_what_is_not_a_web_address_is_not_a_link(source):
    assert tags_in(to_html(source)) == [("p", {})]


def test_a_picture_is_only_linked_and_a_pasted_address_is_a_link():
    tags = tags_in(to_html("![mapa](https://club.example/m.png) y https://club.example/faq"))
    assert [(tag, attributes["href"]) for tag, attributes in tags[1:]] == [
        ("a", "https://club.example/m.png"),
        ("a", "https://club.example/faq"),
    ]


def test_headings_fit_under_the_pages_own():
    assert [tag for tag, _attributes in tags_in(to_html("## a\n#### b\n## c", top_heading=3))] == ["h3", "h4", "h3"]


def test_plain_text_keeps_the_words_the_lists_and_every_address():
    source = (
        "# Cena\nTrae **dados** <b>\ny [la lista](/leagues/x/).\n\n1. Uno\n   - dentro\n2. [Dos](https://a.es)\n\nFin"
    )
    assert to_text(source, "https://liga.example") == (
        "Cena\n\nTrae dados <b>\ny la lista [1].\n\n1. Uno\n  • dentro\n2. Dos [2]\n\nFin",
        ["https://liga.example/leagues/x/", "https://a.es"],
    )
