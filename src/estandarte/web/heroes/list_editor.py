"""Editing and importing a banner's list, or one for a battle. Only Save changes anything."""

from collections.abc import Callable
from functools import partial

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from estandarte.campaign.heroes.battle_lists import contributors
from estandarte.campaign.ruleset import Feature, Role
from estandarte.formats.armies import read_army
from estandarte.formats.armies.lines import LineValues, blank_line, imported_lines
from estandarte.formats.errors import BadInput
from estandarte.formats.text import MAX_UPLOAD_BYTES
from estandarte.web.forms.sent import sent_form, sent_version
from estandarte.web.forms.submitting import submit_form, turn_back
from estandarte.web.heroes import actions
from estandarte.web.heroes.battle_lists import battle_list_card, unlike_any_banner
from estandarte.web.heroes.cards import CompanyCard, FighterCard, ListCard
from estandarte.web.heroes.forms import MOST_LINES, LineForm, LineFormSet, ListNotesForm
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access, require_may_act_for
from estandarte.web.league.viewer import LeagueViewer

BLANK_LINES = 3


def line_of(card: FighterCard) -> LineValues:
    fighter, notes = card.fighter, card.notes
    return {
        "key": fighter.id,
        "name": fighter.name,
        "role": fighter.role,
        "points": f"{fighter.points:g}",
        "fast": fighter.fast,
        "machine": fighter.machine,
    } | ({"kind": notes.kind, "count": notes.count, "equipment": notes.equipment} if notes else {})


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.MEMBER, needs=Feature.LISTS)
def edit_army(request: HttpRequest, viewer: LeagueViewer, general: str, number: int) -> HttpResponse:
    company = CompanyCard(viewer, general)
    require_may_act_for(viewer, general)
    if (army := company.army(number)) is None:
        raise Http404
    save = partial(actions.save_list, viewer.actor(general), number)
    editor = ListEditor(request, company, army, save, then=f"{company.url}#banner-{number}")
    return editor.respond("heroes/editor.html", battles=list(unlike_any_banner(viewer, general)))


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.MEMBER, needs=Feature.LISTS)
def edit_battle_list(
    request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, general: str
) -> HttpResponse:
    round_, company = RoundHistory(viewer, round_number), CompanyCard(viewer, general)
    require_may_act_for(viewer, general)
    if general not in contributors(battle := round_.battle(number)):
        raise Http404
    sheet = viewer.league.url("sheet", round_number, number)
    if round_.close and request.method == "POST":
        return turn_back(request, _("Round %(round)s is over, so that was not saved.") % {"round": round_number}, sheet)
    if round_.close:
        return redirect(sheet)
    save = partial(actions.save_battle_list, viewer.actor(general), round_number, number)
    then = viewer.league.url("battle", round_number, number) if battle.report else sheet
    editor = ListEditor(request, company, battle_list_card(company, round_number, battle), save, then)
    return editor.respond("heroes/battle_editor.html", round=round_, battle=battle)


class ListEditor:
    def __init__(
        self, request: HttpRequest, company: CompanyCard, army: ListCard, store: Callable[..., object], then: str
    ) -> None:
        """`store` is the action, and takes the entries, the link, the text and the version."""
        self.request, self.company, self.army, self.store, self.then = request, company, army, store, then
        self.saved_notes = {"link": army.notes.link, "text": army.notes.text} if army.notes else {}
        self.notes = ListNotesForm(initial=self.saved_notes)
        leader = [blank_line(Role.COMMANDER)] if army.has_commander else []
        self.lines = self._formset([line_of(card) for card in army.cards] or leader)
        self.import_error = ""
        self.unsaved = False

    def respond(self, template: str, **context: object) -> HttpResponse:
        sent = self.request.POST
        if "import" in sent:
            self.take_import()
        elif "more" in sent or "recall" in sent:
            self.add_lines()
        elif self.request.method == "POST" and (answer := self.save()):
            return answer
        return self.page(template, **context)

    def _formset(self, lines: list[LineValues] | None) -> "forms.BaseFormSet[LineForm]":
        """These lines and some blank ones, or with None the lines that were sent."""
        given = {"company": self.company, "army": self.army}
        if lines is None:
            return LineFormSet(self.request.POST, form_kwargs=given)
        blanks = (blank_line() for _line in range(BLANK_LINES))
        return LineFormSet(initial=[*lines, *blanks][:MOST_LINES], form_kwargs=given)

    def take_import(self) -> None:
        upload = self.request.FILES.get("file")
        try:
            if not (upload or self.request.POST.get("pasted", "").strip()):
                raise BadInput(_("Choose a file, or paste the list."))
            imported = read_army(upload.read(MAX_UPLOAD_BYTES + 1) if upload else self.request.POST["pasted"])
            if imported.text is None:
                saved = map(line_of, (*self.army.cards, *self.army.spare))
                self.lines = self._formset(imported_lines(imported, saved, self.army.has_commander))
        except BadInput as error:
            self.import_error = str(error)
            return
        if imported.text is not None:
            self.notes.initial["text"] = imported.text
        for warning in imported.warnings:
            messages.warning(self.request, warning)
        self.unsaved = True

    def add_lines(self) -> None:
        typed = [{name: form[name].value() for name in form.fields} for form in self._formset(None)]
        wanted = self.request.POST.get("recall")
        recalled = [line_of(card) for card in self.army.spare if card.fighter.id == wanted]
        kept = [line for line in typed if any(map(line.get, ("name", "kind", "points", "equipment", "continues")))]
        self.lines, self.notes, self.unsaved = self._formset(kept + recalled), ListNotesForm(self.request.POST), True

    def is_valid(self) -> bool:
        return self.lines.is_valid() and self.notes.is_valid()

    def save(self) -> HttpResponse | None:
        request = self.request
        self.lines, self.unsaved = self._formset(None), True
        self.notes = ListNotesForm(request.POST, initial=self.saved_notes)

        def save_list() -> None:
            entries = [entry for form in self.lines if (entry := form.entry())]
            self.store(entries, **self.notes.cleaned_data, version=sent_version(request))

        return submit_form(request, self, save_list, done=_("The list is saved."), then=self.then)

    def page(self, template: str, **context: object) -> HttpResponse:
        shown = {form.fighter for form in self.lines}
        return render_page(
            self.request,
            self.company.viewer,
            template,
            editor=self,
            company=self.company,
            army=self.army,
            is_stale=sent_form(self.request).is_stale,
            leaving=[card for card in self.army.cards if card.fighter.id not in shown and card.has_history],
            reserve=[card for card in self.army.spare if card.fighter.id not in shown],
            **context,
        )
