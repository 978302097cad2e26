"""Events and refusals in words, each with the rule that it comes from."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from estandarte.campaign.draft import Event
from estandarte.narration.campaign import rulebook
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from estandarte.web.rejections import ActionRejected


class CitedText(NamedTuple):
    text: str
    rule: str


class RuleBroken(ActionRejected):
    """On a page, the reason is followed by the rule's title."""

    def __init__(self, reason: str, voice: Voice, *, code: str, rule: str) -> None:
        super().__init__(reason, code=code, rule=rule)
        self._voice = voice

    def __str__(self) -> str:
        return with_rule(self.reason, self.rule, self._voice)


def narrate(events: Iterable[Event], voice: Voice) -> list[CitedText]:
    return [CitedText(describe_event(event, voice), event.rule) for event in events]


def rejection_of(refusal: Refusal, voice: Voice) -> RuleBroken:
    return RuleBroken(explain_refusal(refusal, voice), voice, code=refusal.code, rule=refusal.rule)


def with_rule(text: str, rule: str, voice: Voice) -> str:
    if (title := cited_title(rule, voice)) is None:
        return text
    citation = _("House ruling: %(title)s") if rule.startswith("H-") else _("Rule %(id)s: %(title)s")
    return f"{text} ({citation % {'id': rule, 'title': title}})"


def cited_title(rule: str, voice: Voice) -> str | None:
    """It says so when the director has written on the rule."""
    if (title := rule_title(rule)) is None or rule not in voice.own_words:
        return title
    text = (
        _("%(title)s, in the director's words") if voice.own_words[rule] else _("%(title)s, with the director's note")
    )
    return text % {"title": title}


def rule_title(rule: str) -> str | None:
    return _titles(get_language()).get(rule)


@cache
def _titles(_language: str) -> dict[str, str]:
    return rulebook.rule_titles()
