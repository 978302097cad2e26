"""What a guide is made of.

A step names a button as `{Its English}`, or `{context|Its English}`, in every language. That is looked up among the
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

BUTTON = re.compile(r"\{([^{}]+)\}")

Condition = Callable[[Ruleset], bool]


def always(rules: Ruleset) -> bool:
    return True


def marching(rules: Ruleset) -> bool:
    return not rules.has_challenges


@dataclass(frozen=True)
class Step:
    text: Promise
    applies: Condition = always

    @property
    def html(self) -> SafeString:
        parts = BUTTON.split(str(self.text))
        return mark_safe("".join(_button(part) if index % 2 else escape(part) for index, part in enumerate(parts)))


@dataclass(frozen=True)
class Topic:
    slug: str
    title: Promise
    steps: tuple[Step, ...]
    applies: Condition = always


def for_league(topics: Iterable[Topic], rules: Ruleset) -> list[Topic]:
    """Without a word of what the league does not use."""
    return [
        replace(topic, steps=tuple(step for step in topic.steps if step.applies(rules)))
        for topic in topics
        if topic.applies(rules)
    ]


def _button(key: str) -> SafeString:
    context, _bar, english = key.rpartition("|")
    return format_html('<b class="button-name">{}</b>', pgettext(context, english) if context else gettext(english))
