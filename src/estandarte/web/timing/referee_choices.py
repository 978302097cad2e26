"""What the referee's page offers for a situation, in each edition."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, get_args

from django.utils.translation import gettext as _

from estandarte.narration.timing.terms import reading_names, situation_names, step_names, timing_name
from estandarte.timing import order
from estandarte.timing.crews import KILL
from estandarte.timing.editions import FOURTH, SECOND
from estandarte.timing.fourth import order as fourth
from estandarte.timing.referee import AnySituation

Named = list[tuple[str, str]]  # each value with its name


class RefereeChoices(NamedTuple):
    kinds: Named
    timings: list[tuple[str, Named]]  # under their headings
    fixed_timings: tuple[str, ...]  # any other timing names a step
    other_steps: Named
    losing_legend: str
    readings: Named | None = None
    death_timings: tuple[str, ...] = ()
    causes: tuple[str, ...] = ()
    has_maker: bool = False
    allows_no_model: bool = False


def choices_for(situation: AnySituation) -> RefereeChoices:
    return _CHOICES[situation.edition](situation)


def _second(situation: order.Situation) -> RefereeChoices:
    timings = _timings(*_around((*situation.steps, "damage", KILL)), *order.OUTCOMES, None)
    return RefereeChoices(
        _kinds(order.Kind),
        [("", timings)] if situation.situation == "action" else [],
        order.OUTCOMES,
        _other_steps(situation.steps),
        _("Who is losing when triggers are declared?"),
        readings=list(reading_names().items()),
        has_maker=situation.situation in ("blast", "pulse"),
    )


def _fourth(situation: fourth.Situation) -> RefereeChoices:
    shared = (order.AFTER_SUCCEEDING, *(one for one in fourth.TRIGGER_TIMINGS if one != fourth.IMMEDIATELY))
    others = (one for one in fourth.TIMINGS if one not in fourth.TRIGGER_TIMINGS)
    timings = {
        "action": [
            (_("Triggers or abilities"), _timings(*shared)),
            (_("Abilities only"), _timings(*_around((fourth.DAMAGE, *situation.steps)), *others)),
            (_("Triggers only"), _timings(fourth.IMMEDIATELY, None)),
        ],
        "end": [("", [("", _("resolves in this phase")), *_timings(fourth.EXPIRES)])],
    }
    return RefereeChoices(
        _kinds(fourth.Kind),
        timings.get(situation.situation, []),
        (*fourth.TIMINGS, fourth.EXPIRES),
        _other_steps((*situation.steps, KILL, "duel", "condition")),
        _("Who loses the duel?"),
        death_timings=fourth.DEATH_TIMINGS,
        causes=() if situation.situation == "action" else tuple(effect.id for effect in situation.effects),
        allows_no_model=True,
    )


def _kinds(kinds: object) -> Named:
    return [(kind, name) for kind, name in situation_names().items() if kind in get_args(kinds)]


def _around(steps: Iterable[str]) -> list[str]:
    return [f"{word} {step}" for step in steps for word in ("after", "when")]


def _timings(*timings: str | None) -> Named:
    return [(timing or "", timing_name(timing)) for timing in dict.fromkeys(timings)]


def _other_steps(taken: tuple[str, ...]) -> Named:
    return [(step, name) for step, name in step_names().items() if step not in taken]


_CHOICES: dict[int, Callable[[Any], RefereeChoices]] = {SECOND.number: _second, FOURTH.number: _fourth}
