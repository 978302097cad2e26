"""A chronicle's text, and the plain form in which a director edits it."""

import re
from dataclasses import dataclass

HEADING = "# "


@dataclass(frozen=True)
class ChronicleSection:
    heading: str  # empty for the opening
    paragraphs: tuple[str, ...]


@dataclass(frozen=True)
class ChronicleText:
    headline: str
    sections: tuple[ChronicleSection, ...]

    def body(self, heading_prefix: str = HEADING) -> str:
        """Paragraphs between blank lines, and `heading_prefix` before each heading."""
        blocks: list[str] = []
        for section in self.sections:
            blocks += [heading_prefix + section.heading, *section.paragraphs] if section.heading else section.paragraphs
        return "\n\n".join(blocks)


def parse_chronicle(headline: str, body: str) -> ChronicleText:
    """The inverse of `ChronicleText.body`."""
    opening, *rest = re.split(r"^#+[ \t]+(\S.*)$", "\n".join(body.splitlines()), flags=re.MULTILINE)
    sections = (
        ChronicleSection(heading.strip(), tuple(block.strip() for block in re.split(r"\n\s*\n", text) if block.strip()))
        for heading, text in zip(["", *rest[::2]], [opening, *rest[1::2]], strict=True)
    )
    return ChronicleText(headline, tuple(section for section in sections if section.heading or section.paragraphs))
