"""The referee. The whole situation is in the address, so nothing is stored and any page can be shared."""

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from estandarte.formats.situation_links import packed, unpacked
from estandarte.narration.timing.examples import blank_situation, example_situations
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.rulings import ruling_marks, timeline
from estandarte.narration.timing.terms import (
    comma_separated,
    kind_name,
    reading_names,
    situation_names,
    step_name,
    step_names,
    timing_name,
)
from estandarte.refusal import Refusal
from estandarte.timing.crews import KILL, MAX_NAME
from estandarte.timing.order import OUTCOMES, Situation, order
from estandarte.web.timing.situation_edits import edited


@require_safe
def referee(request: HttpRequest) -> HttpResponse:
    situation = unpacked(request.GET["q"]) if "q" in request.GET else blank_situation()
    if situation is None:
        messages.error(request, _("That link is damaged or cut short. Ask for it again, or start afresh here."))
        return redirect("timing:referee")
    problem = ""
    if "edit" in request.GET:
        try:
            return redirect(address(edited(situation, request.GET)))
        except Refusal as refusal:
            problem = explain_refusal(refusal)
        except msgspec.ValidationError:
            problem = _("That is not one of the choices.")
    return render(request, "timing/referee.html", {**_context(situation), "problem": problem, "tried": request.GET})


def address(situation: Situation) -> str:
    return f"{reverse('timing:referee')}?q={packed(situation)}"


def _context(situation: Situation) -> dict[str, object]:
    is_action = situation.situation == "action"
    steps = dict.fromkeys((*situation.steps, "damage", KILL))
    timings = (*(f"{word} {step}" for step in steps for word in ("after", "when")), *OUTCOMES, None)
    effects = [
        (
            one.id,
            comma_separated((one.model, kind_name(one.kind), timing_name(one.timing)))
            if is_action and one.kind
            else one.model,
        )
        for one in situation.effects
    ]
    return {
        "situation": situation,
        "models": list(situation.models.items()),
        "is_action": is_action,
        "has_maker": situation.situation in ("blast", "pulse"),
        "q": packed(situation),
        "address": address(situation),
        "lines": timeline(situation, order(situation)),
        "marks": list(ruling_marks().items()),
        "examples": [(name, address(example)) for name, example in example_situations().items()],
        "kinds": list(situation_names().items()),
        "effects": effects,
        "timings": [(timing or "", timing_name(timing)) for timing in timings],
        "steps": [(step, step_name(step)) for step in situation.steps],
        "other_steps": [(step, name) for step, name in step_names().items() if step not in situation.steps],
        "readings": list(reading_names().items()),
        "max_name": MAX_NAME,
    }
