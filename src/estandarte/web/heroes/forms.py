"""The forms of the list editor and of the Forge."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.heroes import forge
from estandarte.campaign.heroes.armies import LONGEST_LIST, LONGEST_NAME
from estandarte.campaign.heroes.records import Part, Recruit
from estandarte.campaign.ruleset import Role
from estandarte.formats.armies import LONGEST_TEXT
from estandarte.formats.armies.lines import LONGEST_EQUIPMENT
from estandarte.formats.text import excerpt
from estandarte.narration.campaign.heroes.terms import allowed_bearers, localised, role_name
from estandarte.web.forms.fields import LineField, ParagraphsField
from estandarte.web.heroes.actions import ListEntry, new_id
from estandarte.web.heroes.cards import CompanyCard, ListCard

MOST_LINES = 2 * LONGEST_LIST


class LineForm(forms.Form):
    key = forms.CharField(required=False, widget=forms.HiddenInput)  # none until it is saved
    name = LineField(label=_("Name"), required=False, max_length=LONGEST_NAME)
    kind = LineField(label=_("Troop type"), required=False, max_length=120)
    role = forms.ChoiceField(label=_("Role"), choices=lambda: [(kind, role_name(kind)) for kind in Role])
    count = forms.IntegerField(label=_("Models"), required=False, min_value=1, max_value=100_000)
    points = forms.FloatField(label=_("Points"), required=False, min_value=0, max_value=100_000)
    equipment = ParagraphsField(label=_("Equipment"), required=False, max_length=LONGEST_EQUIPMENT)
    fast = forms.BooleanField(label=_("Fast or scouting troops"), required=False)
    machine = forms.BooleanField(label=_("War machine"), required=False)
    removed = forms.BooleanField(label=_("Take out of the list"), required=False)

    def __init__(self, *args: Any, company: CompanyCard, army: ListCard, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_new = self["key"].value() not in company.record.fighters
        known = (*army.cards, *army.spare) if self.is_new else ()
        self._veterans = {card.fighter.id: card.fighter.name for card in known if card.has_history}
        if self._veterans:
            self.fields["continues"] = forms.ChoiceField(
                label=_("Continues the history of"),
                required=False,
                choices=[("", _("Nobody: it is new")), *self._veterans.items()],
                help_text=_("It keeps that name, unless you type another."),
            )

    def clean(self) -> None:
        given = self.cleaned_data
        name, kind = given.get("name", ""), given.get("kind", "")
        if given.get("continues") and name in ("", excerpt(kind, LONGEST_NAME)):  # an import names a line by its type
            name = self._veterans[given["continues"]]
        given["name"] = name or kind[:LONGEST_NAME]
        begun = given.get("points") or given.get("equipment") or not self.is_new
        if begun and not (given["name"] or given.get("removed") or self.errors):
            self.add_error("name", _("Give it a name."))

    @property
    def fighter(self) -> str:
        """The id of the one that this line is or continues, if any."""
        return ("continues" in self.fields and self["continues"].value()) or self["key"].value() or ""

    @property
    def summary(self) -> str:
        named = next((role_name(kind) for kind in Role if kind == self["role"].value()), "")
        kind = self["kind"].value() if self["kind"].value() != self["name"].value() else ""
        marks = (self.fields[name].label for name in ("fast", "machine") if self[name].value())
        return " · ".join(map(str, filter(None, (named, kind, *marks, _("new") if self.is_new else ""))))

    def entry(self) -> ListEntry | None:
        given = self.cleaned_data
        if not given.get("name") or given["removed"]:
            return None
        key = given.get("continues") or (new_id() if self.is_new else given["key"])
        points = round(given["points"] or 0.0, 2)
        recruit = Recruit(key, given["name"], Role(given["role"]), points, given["fast"], given["machine"])
        return ListEntry(recruit, given["kind"], given["count"] or 1, given["equipment"])


LineFormSet = forms.formset_factory(LineForm, extra=0, max_num=MOST_LINES, absolute_max=MOST_LINES, validate_max=True)


class ListNotesForm(forms.Form):
    link = forms.URLField(
        label=_("Link to the list on New Recruit"), required=False, max_length=300, assume_scheme="https"
    )
    text = ParagraphsField(
        label=_("Notes, or the list as text"),
        help_text=_("Everyone in the league can read this. Do not paste unit profiles or rules."),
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


def _value() -> forms.IntegerField:
    return forms.IntegerField(label=_("Points"), min_value=0, max_value=10_000)


class ForgeForm(forms.Form):
    first = LineField(label=_("First item"), max_length=LONGEST_NAME)
    first_value = _value()
    second = LineField(label=_("Second item"), max_length=LONGEST_NAME)
    second_value = _value()
    name = LineField(label=_("Name of the new item"), max_length=LONGEST_NAME)

    def __init__(self, company: CompanyCard, data: Any) -> None:
        super().__init__(data)
        rules = company.state.rules
        characters = [fighter for fighter in company.serving if fighter.is_character]
        self.fields["category"] = forms.ChoiceField(
            label=_("Category of both items"), choices=[(row.id, localised(row.name)) for row in rules.item_categories]
        )
        self.fields["grade"] = forms.ChoiceField(choices=[(row.id, row.id) for row in rules.grades])
        self.fields["bearer"] = forms.ChoiceField(
            label=_("Bearer"), choices=[(one.id, f"{one.name} ({role_name(one.role).lower()})") for one in characters]
        )
        self.has_bearers = bool(characters)
        self.grades = [
            (row, localised(row.name), forge.price(company.state, company.general, row), allowed_bearers(row))
            for row in rules.grades
        ]

    @property
    def parts(self) -> tuple[Part, Part]:
        given = self.cleaned_data
        one, other = (Part(given[part], given["category"], given[f"{part}_value"]) for part in ("first", "second"))
        return one, other
