"""What a guide is made of.

A step is "A task: How to do it.", and the page sets the task as its heading.

It names a button as `{Its English}`, or `{context|Its English}`, in every language. That is looked up among the
site's own messages as the page is drawn, so the guide calls a button whatever the button calls itself.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from django.utils.functional import Promise
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext

from estandarte.campaign.ruleset import Ruleset
from estandarte.web.league.navigation import DESK_MENU

BUTTON = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True)
class LeagueSetup:
    """All that decides which steps a league's guide has."""

    rules: Ruleset
    has_teams: bool
    is_started: bool
    reader_directs: bool = False  # players can read the directors' guide too


Condition = Callable[[LeagueSetup], bool]


def always(league: LeagueSetup) -> bool:
    return True


def marching(league: LeagueSetup) -> bool:
    return not league.rules.has_challenges


def getting_ready(league: LeagueSetup) -> bool:
    return not league.is_started


@dataclass(frozen=True)
class Step:
    text: Promise
    applies: Condition = always

    @property
    def task(self) -> str:
        return str(self.text).partition(": ")[0]

    @property
    def how(self) -> SafeString:
        pieces = BUTTON.split(str(self.text).partition(": ")[2])
        return mark_safe("".join(_button(piece) if index % 2 else escape(piece) for index, piece in enumerate(pieces)))


@dataclass(frozen=True)
class Topic:
    slug: str  # the docs link to it
    title: Promise
    steps: tuple[Step, ...]
    applies: Condition = always

    @property
    def tabs_in_the_menu(self) -> list[str]:
        """The desk's tabs that it names and that a phone keeps in a menu."""
        named = {_name(key) for step in self.steps for key in BUTTON.findall(str(step.text))}
        return [str(page.label) for page in DESK_MENU if str(page.label) in named]


@dataclass(frozen=True)
class Part:
    title: Promise
    topics: tuple[Topic, ...]


def for_league(parts: Iterable[Part], league: LeagueSetup) -> list[Part]:
    """Without a word of what the league does not use, or has left behind."""
    trimmed = (replace(part, topics=_topics_for(part, league)) for part in parts)
    return [part for part in trimmed if part.topics]


def _topics_for(part: Part, league: LeagueSetup) -> tuple[Topic, ...]:
    return tuple(
        replace(topic, steps=tuple(step for step in topic.steps if step.applies(league)))
        for topic in part.topics
        if topic.applies(league)
    )


def _name(key: str) -> str:
    context, _bar, english = key.rpartition("|")
    return pgettext(context, english) if context else gettext(english)


def _button(key: str) -> SafeString:
    return format_html('<b class="button-name">{}</b>', _name(key))
