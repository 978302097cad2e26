"""A chronicle's text, and the plain form in which a director edits it."""

import re
from dataclasses import dataclass

HEADING = "# "


@dataclass(frozen=True)
class Section:
    heading: str  # empty for the opening
    paragraphs: tuple[str, ...]


@dataclass(frozen=True)
class Article:
    headline: str
    sections: tuple[Section, ...]

    def body(self, mark: str = HEADING) -> str:
        """Paragraphs between blank lines, and `mark` before each heading."""
        blocks: list[str] = []
        for section in self.sections:
            blocks += [mark + section.heading, *section.paragraphs] if section.heading else section.paragraphs
        return "\n\n".join(blocks)


def parse(headline: str, body: str) -> Article:
    """The inverse of `Article.body`."""
    opening, *rest = re.split(r"^#+[ \t]+(\S.*)$", "\n".join(body.splitlines()), flags=re.MULTILINE)
    sections = (
        Section(heading.strip(), tuple(block.strip() for block in re.split(r"\n\s*\n", text) if block.strip()))
        for heading, text in zip(["", *rest[::2]], [opening, *rest[1::2]], strict=True)
    )
    return Article(headline, tuple(section for section in sections if section.heading or section.paragraphs))
