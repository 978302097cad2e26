"""One general's position in a half-played league, as a form."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from estandarte.campaign.board import MAX_SQUARES
from estandarte.campaign.features import milestones_of
from estandarte.campaign.founding import Founder
from estandarte.campaign.ruleset import ConstructionKind, Ruleset
from estandarte.campaign.state import Milestone, Site
from estandarte.formats.errors import BadInput
from estandarte.formats.positions import (
    FIGURES,
    LARGEST_FIGURE,
    founder_of,
    list_key,
    lists_of,
    read_squares,
    square_lists,
    unused_columns,
)
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.half_played import kind_list_label
from estandarte.web.forms.fields import ParsedField
from estandarte.web.half_played.positions import key_of
from estandarte.web.models import Seat

BLANK_SITES = 2


def _square(label: Any, required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=required, min_value=1, max_value=MAX_SQUARES)


def _figure(label: Any, help_text: Any = "") -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, required=False, min_value=0, max_value=LARGEST_FIGURE)


class PositionForm(forms.Form):
    home = _square(pgettext_lazy("position", "Home city"))
    home_lost = forms.BooleanField(label=gettext_lazy("The home city is lost"), required=False)
    resources = _figure(pgettext_lazy("position", "Resources"))
    victories = _figure(pgettext_lazy("position", "Victories"))
    mains_defeated = _figure(gettext_lazy("Enemy main banners defeated"))
    narrative = _figure(pgettext_lazy("position", "Narrative points"))
    inactive = forms.BooleanField(label=gettext_lazy("The faction is inactive"), required=False)

    def __init__(self, founder: Founder, others: Sequence[Seat], rules: Ruleset, data: Any = None) -> None:
        self._key, self._rules, sites = founder.id, rules, sorted(founder.sites.items())
        initial: dict[str, Any] = {
            key: getattr(founder, key) for key in (*FIGURES, "home_lost", "milestones", "allies")
        }
        initial |= lists_of(founder, rules) | {"home": founder.home or None, "inactive": not founder.active}
        super().__init__(data, initial=initial, use_required_attribute=False)
        labels = {
            "squares": (
                _("Squares held"),
                _("Land under a construction counts by itself.")
                if rules.has_challenges
                else _("Land under a banner or a construction counts by itself."),
            ),
            **{list_key(kind): kind_list_label(kind, rules) for kind in (*rules.banners, *rules.constructions)},
            "captured": (_("Which of them were captured"), _("Only those can be razed.")),
        }
        for key, (label, help_text) in labels.items():
            self.fields[key] = ParsedField(read_squares, label=label, help_text=help_text, required=False)
        milestones = [(kind.value, terms.capitalised(terms.milestone(kind, rules))) for kind in milestones_of(rules)]
        self.fields["milestones"] = _checkboxes(_("Milestones reached"), milestones)
        self.fields["allies"] = _checkboxes(_("Allied with"), [(key_of(seat), seat.name) for seat in others])
        kinds = [(kind.value, terms.capitalised(terms.construction(kind, rules))) for kind in rules.constructions]
        # A page may have had more rows than the position that is saved now calls for.
        rows = max(len(sites) + BLANK_SITES, sum(name.endswith("-square") for name in self.data))
        rows = rows if rules.has_resources else 0
        for key in unused_columns(rules):
            self.fields.pop(key, None)
        self._sites = [(f"site-{n}-square", f"site-{n}-kind", f"site-{n}-done") for n in range(rows)]
        for square, kind, done in self._sites:
            self.fields[square] = _square(pgettext_lazy("map", "Square"), required=False)
            self.fields[kind] = forms.ChoiceField(label=_("What is being built"), choices=kinds, required=False)
            self.fields[done] = _figure(_("Rounds done"))
        for names, (at, site) in zip(self._sites, sites, strict=False):
            self.initial.update(zip(names, (at, site.kind.value, site.progress), strict=True))

    @property
    def site_rows(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in names] for names in self._sites]

    @property
    def tappable(self) -> list[forms.BoundField]:
        return [self[name] for name in ("home", *square_lists(self._rules)) if name in self.fields]

    @property
    def banner_lists(self) -> list[forms.BoundField]:
        return [self[list_key(kind)] for kind in self._rules.banners if list_key(kind) in self.fields]

    @property
    def construction_lists(self) -> list[forms.BoundField]:
        return [self[list_key(kind)] for kind in self._rules.constructions]

    def clean(self) -> None:
        if self.errors:
            return
        data: dict[str, Any] = {"allies": (), "captured": ()} | self.cleaned_data
        sites = {
            data[square]: Site(ConstructionKind.of(data[kind] or ConstructionKind.PASS), data[done] or 0)
            for square, kind, done in self._sites
            if data[square]
        }
        try:
            self.founder = founder_of(
                self._key,
                data["home"],
                data,
                self._rules,
                **{key: data[key] for key in FIGURES if data.get(key) is not None},
                sites=sites,
                home_lost=data["home_lost"],
                active=not data["inactive"],
                allies=tuple(data["allies"]),
                milestones=tuple(map(Milestone, data["milestones"])),
            )
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None


def _checkboxes(label: str, choices: list[tuple[str, str]]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, choices=choices, required=False, widget=forms.CheckboxSelectMultiple)


class StartForm(forms.Form):
    def __init__(self, rounds: int, data: Any = None) -> None:
        super().__init__(data)
        self.fields["round"] = forms.IntegerField(label=_("The next round to be played"), min_value=1, max_value=rounds)
