"""A post as Discord's messages: within its limits, with users' words as plain text, and pinging only whom we name."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

Message = dict[str, Any]

EMBEDS = 10
EMBED_CHARACTERS = 6000  # of all the embeds of a message
DESCRIPTION_CHARACTERS = 4096
MENTIONS = 50  # 24 characters each, beside a heading, in a content of 2,000
LINE_CHARACTERS = 1500  # before escaping, which can double it
COLOUR = 0x9A2420
PICTURE = "map.png"

_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Emphasis, code, spoilers, quotes, links and tags; the colon of an emoji or an address; what opens a list or a heading.
_MARKUP = re.compile(r"[\\*_~`|\[\]<>/]|:(?=\S)|^[-+#]")
_NUMBERED = re.compile(r"^(\d+)\.")


def plain(text: str) -> str:
    """One line that Discord shows as it is written."""
    line = " ".join(_INVISIBLE.sub(" ", text).split())
    line = _NUMBERED.sub(r"\1\\.", _MARKUP.sub(r"\\\g<0>", line))
    return line.replace("@", "@\u200b")  # a backslash does not stop @everyone from lighting up


def prose(text: str) -> list[str]:
    """Text of any length as plain lines."""
    return [plain(piece) for line in text.splitlines() for piece in textwrap.wrap(line, LINE_CHARACTERS) or [""]]


def moment(at: datetime) -> str:
    """Each reader sees it in their own time and language, with how long is left."""
    seconds = int(at.timestamp())
    return f"<t:{seconds}:F> (<t:{seconds}:R>)"


@dataclass(frozen=True)
class Section:
    title: str  # our own words
    lines: Sequence[str]  # Markdown


@dataclass(frozen=True)
class Post:
    heading: str  # our own words
    link: str
    league: str
    lead: str = ""  # a short line of Markdown
    sections: Sequence[Section] = ()
    mentions: Sequence[str] = ()  # Discord's ids
    picture: bytes | None = None


def messages(post: Post) -> list[Message]:
    """As few as will hold all of it. The picture belongs to the first."""
    opening = f"**[{post.heading}](<{post.link}>)** · {plain(post.league)}\n{post.lead}".strip()
    made = [_message(opening, post.mentions[:MENTIONS])]
    made += [_message("", post.mentions[start:][:MENTIONS]) for start in range(MENTIONS, len(post.mentions), MENTIONS)]
    for embed in _embeds(post.sections):
        beside = made[-1]["embeds"]
        if len(beside) == EMBEDS or sum(map(_size, [*beside, embed])) > EMBED_CHARACTERS:
            made.append(_message("", ()))
        made[-1]["embeds"].append(embed)
    return made


def _message(text: str, mentions: Sequence[str]) -> Message:
    content = "\n".join([text, " ".join(f"<@{person}>" for person in mentions)]).strip()
    return {"content": content, "embeds": [], "allowed_mentions": {"parse": [], "users": list(mentions)}}


def _embeds(sections: Sequence[Section]) -> Iterator[dict[str, Any]]:
    for section in sections:
        for number, text in enumerate(_pages(section.lines)):
            title = {"title": section.title} if section.title and not number else {}
            yield {**title, "description": text, "color": COLOUR}


def _pages(lines: Sequence[str]) -> list[str]:
    pages = [""]
    for line in lines:
        if _length(pages[-1] + line) > DESCRIPTION_CHARACTERS:
            pages.append("")
        pages[-1] += f"{line}\n"
    return [page.strip() for page in pages if page.strip()]


def _size(embed: dict[str, Any]) -> int:
    return _length(embed.get("title", "") + embed["description"])


def _length(text: str) -> int:
    """An emoji counts twice, which is the stricter reading of Discord's limits."""
    return len(text.encode("utf-16-le")) // 2
