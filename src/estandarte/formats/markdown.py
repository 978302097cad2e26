"""A director's Markdown, as HTML or as plain text. Raw HTML stays text, and nothing is fetched from elsewhere."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

LONGEST_ADDRESS = 500
_ADDRESS = re.compile(r"https?://[^/]|mailto:|/(?!/)", re.IGNORECASE)  # the parser has percent-encoded it


class PlainText(NamedTuple):
    text: str  # with "[1]" after the words of the first link, and so on
    links: list[str]


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802 - the library's name
        return len(url) <= LONGEST_ADDRESS and _ADDRESS.match(url) is not None


@cache
def _parser() -> MarkdownIt:
    """Without tables and link references, with which a short text could make a huge page."""
    parser = _Parser("commonmark", {"html": False, "breaks": True, "linkify": True})
    assert parser.linkify is not None
    parser.linkify.set({"fuzzy_link": False})  # or a missing space, as in "fin.Es", would make a link
    return parser.enable(["linkify", "strikethrough"]).disable(["image", "reference"])


def to_html(source: str, top_heading: int = 2) -> str:
    """Its largest heading gets the level `top_heading`, to fit under those of the page around it."""
    parser = _parser()
    tokens = parser.parse(source)
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    tags = sorted({token.tag for token in headings})
    for token in headings:
        token.tag = f"h{min(6, top_heading + tags.index(token.tag))}"
    for token in tokens:
        for link in (child for child in token.children or () if child.type == "link_open"):
            link.attrSet("rel", "nofollow noreferrer")
    html: str = parser.renderer.render(tokens, parser.options, {})
    return html


def to_text(source: str, site: str = "") -> PlainText:
    """`site` goes before a link that is only a path."""
    links: list[str] = []
    blocks = _blocks(_parser().parse(source), links)
    return PlainText("".join(blocks).strip(), [site + link if link.startswith("/") else link for link in links])


def _blocks(tokens: list[Token], links: list[str]) -> Iterator[str]:
    depth = 0
    for token in tokens:
        if token.type == "list_item_open":
            yield "  " * (depth - 1) + (f"{token.info}. " if token.info else "• ")
        elif token.tag in ("ul", "ol"):
            depth += token.nesting
            yield "" if depth else "\n"
        elif token.type in ("inline", "fence", "code_block"):
            yield "".join(_words(token.children, links)) if token.children else token.content.rstrip()
            yield "\n" if depth else "\n\n"


def _words(tokens: list[Token], links: list[str]) -> Iterator[str]:
    for token in tokens:
        if token.type == "link_open":
            links.append(str(token.attrGet("href")))
        elif token.type == "link_close":
            yield f" [{len(links)}]"
        else:
            yield "\n" if token.type in ("softbreak", "hardbreak") else token.content
