"""Entering a crew, by form or by file."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from estandarte.formats.timing import crew_as_yaml
from estandarte.narration.timing.profiles import part_text
from estandarte.narration.timing.samples import sample_crews, starting_crew
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.site.requests import download
from estandarte.web.timing import actions, crew_parts
from estandarte.web.timing.crew_forms import FORMS, CrewFileForm
from estandarte.web.timing.crew_parts import HOLDS, PartGone, PartLevel, PartPath, find_part, parts_in, step_to_add
from estandarte.web.timing.visitor import visitor_of


@require_http_methods(["GET", "HEAD", "POST"])
def crew_list(request: HttpRequest) -> HttpResponse:
    visitor, is_file = visitor_of(request), "load" in request.POST or "file" in request.FILES
    if request.method == "POST" and not is_file:
        crew = sample_crews().get(request.POST.get("copy", "")) or starting_crew()
        return submit_button(request, lambda: actions.add_crew(visitor, crew), then=_address)
    form = CrewFileForm(request.POST, request.FILES) if is_file else CrewFileForm()
    crews = [(number, saved.crew) for number, saved in visitor.crews().items()]
    context = {"form": form, "crews": crews, "samples": list(sample_crews().items())}
    return submit_form(
        request,
        form,
        lambda: actions.load_crew(visitor, form.cleaned_data["file"].read(actions.MAX_FILE_BYTES + 1)),
        then=_address,
    ) or render(request, "timing/crews.html", context)


@require_safe
def crew_file(request: HttpRequest, number: int) -> HttpResponse:
    crew = find_part(visitor_of(request).crews().get(number), ())[0].part
    name = f"{slugify(crew.name) or 'crew'}.yaml"
    return download(crew_as_yaml(crew).encode(), name, "application/yaml; charset=utf-8")


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, number: int, at: str = "") -> HttpResponse:
    """A button that leads to another part saves this one first, and sends where it leads as `next`."""
    visitor, path, version = visitor_of(request), tuple(at.split("/")) if at else (), sent_version(request)
    try:
        levels = find_part(visitor.crews().get(number), path, version)
    except PartGone as gone:
        nearest = reverse("timing:crews") if gone.above is None else _address(number, gone.above)
        return turn_back(request, str(gone), nearest)
    here, above = levels[-1], _address(number, path[:-2]) if path else reverse("timing:crews")
    if "delete" in request.POST:
        return submit_button(request, lambda: actions.delete_part(visitor, number, path, version), then=above)
    form = FORMS[here.kind](request.POST if request.method == "POST" else None, initial=here.values)
    then = request.POST.get("next", "")
    if not (then.startswith("/") and url_has_allowed_host_and_scheme(then, allowed_hosts=None)):
        then = _address(number, here.path) if form.lists else above
    context = {
        "form": form,
        "version": crew_parts.fields_version(levels),
        "contents_version": crew_parts.contents_version(levels),
        "number": number,
        "heading": _heading(here),
        "exists": here.part is not None,
        "trail": [(_heading(level), _address(number, level.path)) for level in levels[:-1]],
        "lists": [_list(number, here, key, title) for key, title in form.lists.items()] if here.part else [],
    }
    return submit_form(
        request,
        form,
        lambda: actions.save_part(visitor, number, path, form.cleaned_data, version),
        done=lambda _saved: _("Saved.") if "next" not in request.POST or form.has_changed() else "",
        then=then,
    ) or render(request, "timing/crew.html", context)


def _list(number: int, level: PartLevel, key: str, title: str) -> dict[str, object]:
    rows = [(_heading(held), part_text(held.part), _address(number, held.path)) for held in parts_in(level, key)]
    adding = [(FORMS[kind].title, _address(number, (*level.path, key, step_to_add(kind)))) for kind in HOLDS[key]]
    return {"title": title, "rows": rows, "adding": adding}


def _heading(level: PartLevel) -> str:
    return str(getattr(level.part, "name", FORMS[level.kind].title))


def _address(number: int, path: PartPath = ()) -> str:
    return reverse("timing:crew", args=[number, "/".join(path)] if path else [number])
