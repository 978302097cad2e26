"""The odds of a duel. The question is in the address."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from estandarte.narration.timing.editions import words_of
from estandarte.web.timing.edition_views import edition_asked, edition_context
from estandarte.web.timing.odds_forms import ODDS_FORMS


@require_safe
def duel_odds(request: HttpRequest) -> HttpResponse:
    edition = edition_asked(request)
    form, words = ODDS_FORMS[edition](request.GET), words_of(edition)
    context = {**edition_context(request, edition), "form": form, "assumptions": words.assumptions()}
    if form.is_valid():
        context["answer"] = words.odds_report(edition.odds(form.question), form.cleaned_data["role"] == "defending")
        context["address"] = form.address()
    return render(request, form.page_template, context)
