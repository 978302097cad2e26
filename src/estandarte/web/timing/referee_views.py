"""The referee. The whole situation is in the address, so nothing is stored and any page can be shared."""

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from estandarte.formats.situation_links import packed, unpacked
from estandarte.narration.timing.editions import words_of
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.terms import describe_effect, step_name
from estandarte.refusal import Refusal
from estandarte.timing.crews import MAX_NAME
from estandarte.timing.editions import EDITIONS
from estandarte.timing.referee import AnySituation
from estandarte.web.timing.edition_views import edition_asked, edition_context
from estandarte.web.timing.referee_choices import choices_for
from estandarte.web.timing.situation_edits import edited


@require_safe
def referee(request: HttpRequest) -> HttpResponse:
    situation = unpacked(request.GET["q"]) if "q" in request.GET else words_of(edition_asked(request)).blank_situation()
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
    context = edition_context(request, EDITIONS[situation.edition]) | _context(situation)
    return render(request, "timing/referee.html", {**context, "problem": problem, "tried": request.GET})


def address(situation: AnySituation) -> str:
    return f"{reverse('timing:referee')}?q={packed(situation)}"


def _context(situation: AnySituation) -> dict[str, object]:
    edition = EDITIONS[situation.edition]
    words = words_of(edition)
    return {
        "situation": situation,
        "choices": choices_for(situation),
        "models": list(situation.models.items()),
        "is_action": situation.situation == "action",
        "roles": [
            f"{model} ({situation.models[model]})" for model in (situation.attacker, situation.defender) if model
        ],
        "q": packed(situation),
        "address": address(situation),
        "lines": words.timeline(situation, edition.order(situation)),
        "left_out": words.left_out(situation),
        "outlines": list(words.outlines().items()),
        "examples": [(name, address(example)) for name, example in words.examples().items()],
        "effects": [(effect.id, describe_effect(situation, effect)) for effect in situation.effects],
        "steps": [(step, step_name(step)) for step in situation.steps],
        "max_name": MAX_NAME,
    }
