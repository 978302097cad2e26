"""Editing and importing a banner's list. Only Save changes anything."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from estandarte.campaign.heroes.armies import LONGEST_LIST, LONGEST_NAME, ListArmy, as_recruit
from estandarte.campaign.heroes.records import Recruit
from estandarte.campaign.ruleset import BannerKind, Role
from estandarte.formats.armies import LONGEST_TEXT, read_army
from estandarte.formats.errors import BadInput
from estandarte.narration.campaign.heroes.terms import role_name
from estandarte.web.forms.fields import LineField, ParagraphsField
from estandarte.web.heroes.cards import ArmyCard, CompanyCard
from estandarte.web.heroes.list_lines import LONGEST_EQUIPMENT, Line, blank_line, imported_lines, line_of
from estandarte.web.league.legacy import attempting, sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import version_of

BLANK_LINES = 3
MOST_LINES = 2 * LONGEST_LIST


class LineForm(forms.Form):
    key = forms.CharField(required=False, widget=forms.HiddenInput)  # none until it is saved
    name = LineField(label=gettext_lazy("Name"), required=False, max_length=LONGEST_NAME)
    kind = LineField(label=gettext_lazy("Troop type"), required=False, max_length=120)
    role = forms.ChoiceField(label=gettext_lazy("Role"), choices=lambda: [(kind, role_name(kind)) for kind in Role])
    count = forms.IntegerField(label=gettext_lazy("Models"), required=False, min_value=1, max_value=100_000)
    points = forms.FloatField(label=gettext_lazy("Points"), required=False, min_value=0, max_value=100_000)
    equipment = ParagraphsField(label=gettext_lazy("Equipment"), required=False, max_length=LONGEST_EQUIPMENT)
    fast = forms.BooleanField(label=gettext_lazy("Fast or scouting troops"), required=False)
    machine = forms.BooleanField(label=gettext_lazy("War machine"), required=False)
    removed = forms.BooleanField(label=gettext_lazy("Take out of the list"), required=False)

    def __init__(self, *args: Any, company: CompanyCard, army: ArmyCard, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_new = self["key"].value() not in company.record.fighters
        veterans = [card.fighter for card in (*army.cards, *company.reserve) if card.fighter.games]
        if self.is_new and veterans:
            self.fields["continues"] = forms.ChoiceField(
                label=_("Continues the history of"),
                required=False,
                choices=[("", _("Nobody: it is new")), *((fighter.id, fighter.name) for fighter in veterans)],
            )

    def clean(self) -> None:
        given = self.cleaned_data
        given["name"] = given.get("name") or given.get("kind", "")[:LONGEST_NAME]
        begun = given.get("points") or given.get("equipment") or given.get("continues") or not self.is_new
        if begun and not (given["name"] or given.get("removed") or self.errors):
            self.add_error("name", _("Give it a name."))

    @property
    def summary(self) -> str:
        named = next((role_name(kind) for kind in Role if kind == self["role"].value()), "")
        kind = self["kind"].value() if self["kind"].value() != self["name"].value() else ""
        marks = (self.fields[name].label for name in ("fast", "machine") if self[name].value())
        return " · ".join(map(str, filter(None, (named, kind, *marks, _("new") if self.is_new else ""))))

    def recruit(self, page: object) -> Recruit | None:
        given = self.cleaned_data
        if not given.get("name") or given["removed"]:
            return None
        key = version_of((page, self.prefix, given["name"])) if self.is_new else given["key"]
        key, points = given.get("continues") or key, round(given["points"] or 0.0, 2)
        return Recruit(key, given["name"], Role(given["role"]), points, given["fast"], given["machine"])


Lines = forms.formset_factory(LineForm, extra=0, max_num=MOST_LINES, absolute_max=MOST_LINES, validate_max=True)


class NotesForm(forms.Form):
    version = forms.CharField(required=False, widget=forms.HiddenInput)
    link = forms.URLField(
        label=gettext_lazy("Link to the list on New Recruit"), required=False, max_length=300, assume_scheme="https"
    )
    text = ParagraphsField(
        label=gettext_lazy("Notes, or the list as text"),
        help_text=gettext_lazy("Everyone in the league can read this. Do not paste unit profiles or rules."),
        required=False,
        max_length=LONGEST_TEXT,
    )

    def clean_link(self) -> str:
        link: str = self.cleaned_data["link"]
        address = urlsplit(link)
        if link and not (
            address.scheme in ("http", "https") and f".{address.netloc.lower()}".endswith(".newrecruit.eu")
        ):
            raise forms.ValidationError(_("That is not an address on newrecruit.eu. Other links can go in the notes."))
        return link


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.MEMBER)
def edit_army(request: HttpRequest, viewer: LeagueViewer, general: str, number: int) -> HttpResponse:
    company = CompanyCard(viewer, general)
    company.require_manager()
    if (army := next((army for army in company.armies if army.banner.number == number), None)) is None:
        raise Http404
    editor = Editor(request, company, army)
    if "import" in request.POST:
        editor.take_import()
    elif "more" in request.POST or "recall" in request.POST:
        editor.add_lines()
    elif request.method == "POST" and editor.save():
        return redirect(f"{company.url}#banner-{number}")
    return editor.page()


class Editor:
    def __init__(self, request: HttpRequest, company: CompanyCard, army: ArmyCard) -> None:
        self.request, self.company, self.army = request, company, army
        self.version = version_of([as_recruit(card.fighter) for card in army.cards])
        notes = {"link": army.notes.link, "text": army.notes.text} if army.notes else {}
        self.notes = NotesForm(initial={"version": self.version, **notes})
        leader = [blank_line(Role.COMMANDER)] if army.banner.kind is BannerKind.MAIN else []
        self.lines = self._formset([line_of(card) for card in army.cards] or leader)
        self.import_error = ""
        self.unsaved = False

    def _formset(self, lines: list[Line] | None) -> "forms.BaseFormSet[LineForm]":
        """These lines and some blank ones, or with None the lines that were sent."""
        given = {"company": self.company, "army": self.army}
        if lines is None:
            return Lines(self.request.POST, form_kwargs=given)
        blanks = (blank_line() for _line in range(BLANK_LINES))
        return Lines(initial=[*lines, *blanks][:MOST_LINES], form_kwargs=given)

    def take_import(self) -> None:
        upload = self.request.FILES.get("file")
        try:
            if not (upload or self.request.POST.get("pasted", "").strip()):
                raise BadInput(_("Choose a file, or paste the list."))
            imported = read_army(upload.read() if upload else self.request.POST["pasted"])
            if imported.text is None:
                self.lines = self._formset(imported_lines(self.company, self.army, imported))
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
        recalled = [
            line_of(card) for card in self.company.reserve if card.fighter.id == self.request.POST.get("recall")
        ]
        kept = [line for line in typed if any(line[name] for name in ("name", "kind", "points", "equipment"))]
        self.lines, self.notes, self.unsaved = self._formset(kept + recalled), NotesForm(self.request.POST), True

    def save(self) -> bool:
        viewer, data = self.company.viewer, self.request.POST.copy()
        version, data["version"] = data.get("version"), self.version  # a second Save, after the warning, overwrites
        self.lines, self.notes, self.unsaved = self._formset(None), NotesForm(data), True
        if not (self.lines.is_valid() and self.notes.is_valid()):
            messages.error(self.request, _("The list is not saved yet. Mend what is marked below."))
            return False
        listed = [
            (recruit, form.cleaned_data) for form in self.lines if (recruit := form.recruit((self.banner, version)))
        ]
        with (
            attempting(viewer, self.request, _("The list is saved.")) as attempt,
            sitting(viewer.league, viewer.user) as table,
        ):
            table.require_time()
            current = version_of(
                [as_recruit(one) for one in table.state.company(self.company.general).army(self.banner)]
            )
            if table.submit(ListArmy(self.banner, tuple(recruit for recruit, _given in listed))) and version != current:
                raise ActionRejected(
                    _("The list was changed elsewhere after you opened it. Save again to replace that.")
                )
            self._write_notes(table, listed)
        return attempt.succeeded

    @property
    def banner(self) -> str:
        return self.army.banner.id

    def _write_notes(self, table: LockedLeague, listed: list[tuple[Recruit, dict[str, Any]]]) -> None:
        seat, written = self.company.seat, {name: self.notes.cleaned_data[name] for name in ("link", "text")}
        seat.army_notes.update_or_create(banner=self.banner, defaults=written)
        seat.fighter_notes.exclude(fighter__in=table.state.companies[self.company.general].fighters).delete()
        for recruit, given in listed:
            written = {"kind": given["kind"], "count": given["count"] or 1, "equipment": given["equipment"]}
            seat.fighter_notes.update_or_create(fighter=recruit.id, defaults=written)

    def page(self) -> HttpResponse:
        shown = {form["key"].value() for form in self.lines}
        return render_page(
            self.request,
            self.company.viewer,
            "heroes/editor.html",
            editor=self,
            company=self.company,
            army=self.army,
            leaving=[card for card in self.army.cards if card.fighter.id not in shown and card.fighter.games],
            reserve=[card for card in self.company.reserve if card.fighter.id not in shown],
        )
