"""The quick tracker. Its one page is the same for every game, so that a phone can keep it and start with no signal.

The scripts hold the sheet, and swap cells with the site's copy through the other two views.
"""

from collections.abc import Callable

import msgspec
from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import conditional_page, require_http_methods, require_safe

from estandarte.narration.timing.editions import words_of
from estandarte.timing import tracker as sheets
from estandarte.timing.editions import EDITIONS
from estandarte.web.models import TrackedGame
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.timing import actions
from estandarte.web.timing.edition_views import edition_asked, edition_context
from estandarte.web.timing.visitor import visitor_of

_SUMMARY = ("edition", "turn", "side/0/name", "side/1/name", "side/0/points", "side/1/points")


class CellsForm(forms.Form):
    key = forms.RegexField(r"\A[0-9a-f]{32}\Z")
    cells = forms.CharField(max_length=sheets.MAX_CELLS * 200)

    def clean_cells(self) -> sheets.Sheet:
        try:
            return msgspec.json.decode(self.cleaned_data["cells"], type=sheets.Sheet)
        except msgspec.DecodeError as fault:
            raise forms.ValidationError(str(fault)) from None


@require_safe
def tracker(request: HttpRequest) -> HttpResponse:
    editions = {
        number: {
            "name": words_of(edition).name,
            "handSize": edition.hand_size,
            "lastTurn": edition.last_turn,
            "tokens": list(words_of(edition).tokens().items()),
        }
        for number, edition in EDITIONS.items()
    }
    limits = {
        "models": sheets.MAX_MODELS,
        "name": sheets.MAX_NAME,
        "token": sheets.MAX_TOKEN_NAME,
        "count": sheets.MAX_COUNT,
    }
    context = {"rules": {"editions": editions, "limits": limits}, "limits": limits, "sides": (0, 1)}
    return render(request, "timing/tracker.html", edition_context(request, edition_asked(request)) | context)


@require_http_methods(["GET", "HEAD", "POST"])
def own_games(request: HttpRequest) -> HttpResponse:
    """Enough of each of the visitor's games to list it. A POST adds one."""
    visitor = visitor_of(request)
    if request.method == "POST":
        form = CellsForm(request.POST)
        return _answer(form, lambda key, cells: actions.join_tracked_game(visitor, key, cells))
    stored = TrackedGame.objects.filter(key__in=visitor.tracker_keys()).order_by("pk").values_list("key", "sheet")
    whole = {key: msgspec.json.decode(sheet) for key, sheet in stored}
    return JsonResponse(
        {key: {name: sheet[name] for name in _SUMMARY if name in sheet} for key, sheet in whole.items()}
    )


@require_http_methods(["GET", "HEAD", "POST"])
@ensure_csrf_cookie  # a kept page may outlast its cookie
@conditional_page
def game(request: HttpRequest, key: str) -> HttpResponse:
    """The sheet is empty while the phone that began the game has had no signal."""
    if request.method == "POST":
        return _answer(CellsForm({"key": key, "cells": request.POST.get("cells")}), actions.write_tracked_game)
    sheet = TrackedGame.objects.filter(key=key).values_list("sheet", flat=True).first()
    return HttpResponse(sheet or "{}", "application/json")


def _answer(form: CellsForm, action: Callable[[str, sheets.Sheet], sheets.Sheet]) -> HttpResponse:
    if not form.is_valid():
        reason = " ".join(f"{name}: {error}" for name, errors in form.errors.items() for error in errors)
        return JsonResponse({"reason": reason}, status=400)
    try:
        sheet = action(form.cleaned_data["key"], form.cleaned_data["cells"])
    except ActionRejected as rejection:
        return JsonResponse({"reason": rejection.reason}, status=403 if isinstance(rejection, NotAllowed) else 400)
    return HttpResponse(msgspec.json.encode(sheet), "application/json")
