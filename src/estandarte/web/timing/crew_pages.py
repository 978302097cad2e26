"""Entering a crew, by form or by file. An address such as `models/0/actions/1` names one part of it."""

from typing import Any, NamedTuple, get_args

import msgspec
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import asdict, replace

from estandarte.formats.documents import read_document
from estandarte.formats.errors import BadInput
from estandarte.formats.timing import crew_as_yaml, placing
from estandarte.narration.timing import profiles
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.samples import sample_crews
from estandarte.refusal import Refusal
from estandarte.timing import crews
from estandarte.timing.crews import Crew, check_crew
from estandarte.web.timing import shelf
from estandarte.web.timing.crew_forms import FORMS

MAX_FILE_BYTES = 200_000

_HOLDS: dict[str, tuple[type[crews.Data], ...]] = {
    "models": (crews.Model,),
    "conditions": (crews.Condition,),
    "actions": (crews.Action,),
    "triggers": (crews.Trigger,),
    "abilities": (crews.Ability,),
    "failing": get_args(crews.PlainEffect),
    **dict.fromkeys(("steps", "effects", "upkeep"), get_args(crews.Effect)),
}


class Level(NamedTuple):
    """One part on the way down from the crew. `part` is None for one that is being added."""

    kind: type[crews.Data]
    part: Any
    path: tuple[str, ...] = ()


@require_http_methods(["GET", "HEAD", "POST"])
def crew_list(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            return redirect("timing:crew", shelf.keep_crew(request, _new_crew(request)))
        except (BadInput, Refusal) as fault:
            messages.error(request, explain_refusal(fault) if isinstance(fault, Refusal) else str(fault))
            return redirect("timing:crews")
    context = {"crews": list(shelf.crews(request).items()), "samples": list(sample_crews().items())}
    return render(request, "timing/crews.html", context)


@require_safe
def download(request: HttpRequest, number: int) -> HttpResponse:
    crew = _crew(request, number)
    disposition = content_disposition_header(True, f"{slugify(crew.name) or 'crew'}.yaml") or ""
    return HttpResponse(
        crew_as_yaml(crew), "application/yaml; charset=utf-8", headers={"Content-Disposition": disposition}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, number: int, at: str = "") -> HttpResponse:
    levels = _descend(_crew(request, number), tuple(at.split("/")) if at else ())
    here = levels[-1]
    saving = request.method == "POST" and "delete" not in request.POST
    form = FORMS[here.kind](request.POST if saving else None, initial=asdict(here.part) if here.part else None)
    try:
        if "delete" in request.POST:
            return _delete(request, number, levels)
        if form.is_valid():
            empty = dict.fromkeys(form.lists, ())
            part = replace(here.part, **form.cleaned_data) if here.part else here.kind(**form.cleaned_data, **empty)
            shelf.keep_crew(request, _with_part(levels, part), number)
            messages.success(request, _("Saved."))
            return redirect(_address(number, here.path if form.lists else levels[-2].path))
    except Refusal as refusal:
        messages.error(request, explain_refusal(refusal))
    context = {
        "form": form,
        "number": number,
        "heading": _heading(here),
        "exists": here.part is not None,
        "trail": [(_heading(level), _address(number, level.path)) for level in levels[:-1]],
        "lists": [_list(number, here, key, title) for key, title in form.lists.items()] if here.part else [],
    }
    return render(request, "timing/crew.html", context)


def _crew(request: HttpRequest, number: int) -> Crew:
    if (crew := shelf.crews(request).get(number)) is None:
        raise Http404
    return crew


def _new_crew(request: HttpRequest) -> Crew:
    if file := request.FILES.get("file"):
        if len(content := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
            raise Refusal("crew_too_big", limit=MAX_FILE_BYTES // 1000)
        with placing(content, explain_refusal):
            check_crew(crew := read_document(content, Crew))
        return crew
    leader = crews.Model(_("Leader"), wounds=10, defense=5, willpower=6, master=True)
    return sample_crews().get(request.POST.get("copy", "")) or Crew(_("My crew"), (leader,), soulstones=3)


def _descend(crew: Crew, path: tuple[str, ...]) -> list[Level]:
    """The path is pairs: a list's key, then an index in it, or the kind of part to add to it."""
    levels = [Level(Crew, crew)]
    if len(path) % 2:
        raise Http404
    for key, step in zip(path[::2], path[1::2], strict=True):
        above = levels[-1]
        if above.part is None or key not in FORMS[above.kind].lists:
            raise Http404
        parts = getattr(above.part, key)
        known = {
            str(index): Level(type(part), part, (*above.path, key, str(index))) for index, part in enumerate(parts)
        }
        known |= {_slug(kind): Level(kind, None, (*above.path, key, str(len(parts)))) for kind in _HOLDS[key]}
        if step not in known:
            raise Http404
        levels.append(known[step])
    return levels


def _with_part(levels: list[Level], part: Any) -> Crew:
    """The crew with the last level's part replaced, added, or left out if it is None."""
    for above, level in zip(levels[-2::-1], levels[::-1], strict=False):
        key, index = level.path[-2], int(level.path[-1])
        parts = list(getattr(above.part, key))
        parts[index : index + 1] = [] if part is None else [part]
        if len(parts) > (limit := crews.MAX_MODELS if above.kind is Crew else crews.MAX_PARTS):
            raise Refusal("too_many", limit=limit)
        part = replace(above.part, **{key: tuple(parts)})
    if not part.models:
        raise Refusal("no_models")
    check_crew(crew := msgspec.convert(msgspec.to_builtins(part), Crew))
    return crew


def _delete(request: HttpRequest, number: int, levels: list[Level]) -> HttpResponse:
    if len(levels) == 1:
        shelf.drop_crew(request, number)
        return redirect("timing:crews")
    shelf.keep_crew(request, _with_part(levels, None), number)
    return redirect(_address(number, levels[-2].path))


def _list(number: int, level: Level, key: str, title: str) -> dict[str, object]:
    rows = [
        (_heading(Level(type(part), part)), _summary(part), _address(number, (*level.path, key, str(index))))
        for index, part in enumerate(getattr(level.part, key))
    ]
    adding = [(FORMS[kind].title, _address(number, (*level.path, key, _slug(kind)))) for kind in _HOLDS[key]]
    return {"title": title, "rows": rows, "adding": adding}


def _heading(level: Level) -> str:
    return str(getattr(level.part, "name", FORMS[level.kind].title))


def _summary(part: Any) -> str:
    match part:
        case crews.Model():
            return profiles.stats_text(part)
        case crews.Action():
            return profiles.action_text(part)
        case crews.Trigger():
            return profiles.trigger_text(part)
        case crews.Ability():
            return profiles.ability_text(part)
        case crews.Condition():
            return profiles.condition_text(part)
    return profiles.effect_text(part)


def _slug(kind: type[crews.Data]) -> str:
    return f"new-{kind.__struct_config__.tag or 'one'}"


def _address(number: int, path: tuple[str, ...]) -> str:
    return reverse("timing:crew", args=[number, "/".join(path)] if path else [number])
