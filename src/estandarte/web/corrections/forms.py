"""A form for each kind of adjustment. Each makes a command, which the engine then judges."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.adjustments.base import Adjustment
from estandarte.campaign.adjustments.figures import SetPlaceFigures
from estandarte.campaign.adjustments.heroes import AdjustFighter, AssignItem, Trait
from estandarte.campaign.adjustments.land import AssignSquares, GrantBanner, RemoveBanner, SetBanner, SetWorks
from estandarte.campaign.adjustments.scores import AdjustCount, SetMilestone, counts_of
from estandarte.campaign.features import milestones_of
from estandarte.campaign.places import MAX_FIGURE
from estandarte.campaign.ruleset import Feature, Ruleset
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.adjustments import count_name, trait_name
from estandarte.narration.campaign.terms import capitalised
from estandarte.web.league.form_fields import Options, Pick, PickingForm, Square, banners, generals, reason_field


class AdjustmentForm(PickingForm):
    title: Any
    summary: Any
    icon: str
    on_map = False
    of_banners = False
    needs: Feature | None = None
    command_type: type[Adjustment]  # where the fields are its arguments

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["reason"] = reason_field()

    def command(self) -> Adjustment:
        return self.command_type(**self.cleaned_data)


def _kinds(rules: Ruleset) -> Options:
    return [(kind, capitalised(terms.banner(kind, rules))) for kind in rules.extra_banner_kinds]


def _give_or_strike() -> Pick:
    return Pick(_("What to do"), [(True, _("Give it")), (False, _("Strike it"))], widget=forms.RadioSelect)


class SquaresForm(AdjustmentForm):
    title, icon, on_map = _("Squares"), "map", True
    summary = _("Give land to a general, or make it neutral. What is built on it goes with it.")
    command_type = AssignSquares

    def questions(self) -> dict[str, forms.Field]:
        return {
            "squares": forms.CharField(
                label=_("Squares"),
                max_length=1000,
                help_text=_("Tap them on the map, or type their numbers."),
                widget=forms.TextInput({"data-squares": "several", "autocomplete": "off"}),
            ),
            "general": Pick(_("New owner"), [(None, _("Nobody: neutral land")), *generals(self.viewer)]),
        }

    def clean_squares(self) -> tuple[int, ...]:
        numbers = re.findall(r"[^\s,;]+", self.cleaned_data["squares"])
        if not numbers or not all(re.fullmatch(r"[0-9]{1,6}", number) for number in numbers):
            raise forms.ValidationError(_("Write square numbers with spaces between them, such as 214 215."))
        return tuple(map(int, numbers))


class WorksForm(AdjustmentForm):
    title, icon, on_map = _("A construction"), "tower", True
    summary = _("Place, change or remove what stands on a square, at no cost.")
    command_type = SetWorks

    def questions(self) -> dict[str, forms.Field]:
        rules = self.viewer.state.rules
        kinds = [(kind, capitalised(terms.construction(kind, rules))) for kind in rules.construction_kinds]
        asked: dict[str, forms.Field] = {
            "square": Square(),
            "kind": Pick(_("What stands there"), [*kinds, (None, _("Nothing: clear the square"))]),
        }
        if not rules.has_resources:
            return asked
        return asked | {
            "progress": forms.IntegerField(
                label=_("Rounds of work done"), required=False, min_value=0, help_text=_("Leave it empty if finished.")
            ),
            "captured": forms.BooleanField(label=_("It was captured, so its owner may raze it"), required=False),
        }


class PlaceFiguresForm(AdjustmentForm):
    title, icon, on_map = _("A special place"), "compass", True
    summary = _("Set what a place is worth to whoever holds it.")

    def questions(self) -> dict[str, forms.Field]:
        figures = {"renown": _("Renown"), **({"income": _("Income")} if self.viewer.state.rules.has_resources else {})}
        return {"square": Square()} | {
            name: forms.IntegerField(label=label, min_value=0, max_value=MAX_FIGURE, initial=0)
            for name, label in figures.items()
        }

    def command(self) -> Adjustment:
        self.cleaned_data.setdefault("income", 0)
        return SetPlaceFigures(**self.cleaned_data)


class BannerForm(AdjustmentForm):
    title, icon, on_map = _("Move or change a banner"), "arrow", True
    summary = _("Put a banner on another square, or change its kind. It conquers nothing.")
    command_type, of_banners = SetBanner, True

    def questions(self) -> dict[str, forms.Field]:
        return {
            "banner": Pick(_("Banner"), banners(self.viewer)),
            "square": Square(_("New square"), required=False),
            "kind": Pick(_("New kind"), _kinds(self.viewer.state.rules), required=False, blank=_("The same")),
        }


class NewBannerForm(AdjustmentForm):
    title, icon, on_map = _("Add a banner"), "banner", True
    summary = _("It is free. The limit that land sets still applies at the close.")
    command_type, of_banners = GrantBanner, True

    def questions(self) -> dict[str, forms.Field]:
        return {
            "general": Pick(_("General"), generals(self.viewer)),
            "kind": Pick(_("Banner"), _kinds(self.viewer.state.rules)),
            "square": Square(),
        }


class RemovalForm(AdjustmentForm):
    title, icon = _("Remove a banner"), "cross"
    summary = _("Its troops go into reserve, and replacing it costs nothing. A main banner always stays.")
    command_type, of_banners = RemoveBanner, True

    def questions(self) -> dict[str, forms.Field]:
        return {"banner": Pick(_("Banner"), banners(self.viewer, self.viewer.state.rules.extra_banner_kinds))}


class CountForm(AdjustmentForm):
    title, icon = _("A general's figures"), "coin"
    summary = _("Add to or take from what a general has gathered, such as victories.")

    def questions(self) -> dict[str, forms.Field]:
        return {
            "general": Pick(_("General"), generals(self.viewer)),
            "count": Pick(
                _("What to adjust"), [(count, count_name(count)) for count in counts_of(self.viewer.state.rules)]
            ),
            # Not a signed amount: a phone's number pad may have no minus.
            "sign": Pick(_("What to do"), [(1, _("Add to it")), (-1, _("Take from it"))], widget=forms.RadioSelect),
            "amount": forms.IntegerField(label=_("How many"), min_value=1, max_value=10_000),
        }

    def command(self) -> Adjustment:
        chosen = self.cleaned_data
        return AdjustCount(
            chosen["general"], chosen["count"], chosen["sign"] * chosen["amount"], reason=chosen["reason"]
        )


class MilestoneForm(AdjustmentForm):
    title, icon = _("A milestone"), "crown"
    summary = _("Give or strike one of the milestones that score Renown.")
    command_type = SetMilestone

    def questions(self) -> dict[str, forms.Field]:
        return {
            "general": Pick(_("General"), generals(self.viewer)),
            "milestone": Pick(
                _("A milestone"),
                [
                    (one, capitalised(terms.milestone(one, self.viewer.state.rules)))
                    for one in milestones_of(self.viewer.state.rules)
                ],
            ),
            "reached": _give_or_strike(),
        }


class _HeroAdjustmentForm(AdjustmentForm):
    def fighters(self, *, characters_only: bool = False) -> Iterable[tuple[object, Any]]:
        for general, name in generals(self.viewer):
            company = self.viewer.state.companies[general].fighters.values()
            listed = sorted(
                (one for one in company if one.is_character or not characters_only), key=lambda one: one.name
            )
            yield name, [((general, one.id), one.name) for one in listed]


class FighterForm(_HeroAdjustmentForm):
    title, icon = _("A hero or unit"), "shield"
    summary = _("Give or strike a feat, an achievement, a permanent reward or a wound.")
    needs = Feature.HEROES

    def questions(self) -> dict[str, forms.Field]:
        rules = self.viewer.state.rules
        earned, wounds = [row.id for row in rules.achievements], [row.id for row in rules.wounds if not row.harmless]
        groups = (
            (_("Feats"), Trait.FEAT, [""]),
            (_("Achievements"), Trait.ACHIEVEMENT, earned),
            (_("Permanent rewards"), Trait.PERMANENT, earned),
            (_("Wounds suffered"), Trait.WOUND, wounds),
            (_("Permanent wounds"), Trait.SCAR, wounds),
        )
        things = [
            (title, [((trait, key), capitalised(trait_name(rules, trait, key))) for key in keys])
            for title, trait, keys in groups
        ]
        return {
            "fighter": Pick(_("A hero or unit"), self.fighters()),
            "thing": Pick(_("What to adjust"), things),
            "given": _give_or_strike(),
        }

    def command(self) -> Adjustment:
        chosen = self.cleaned_data
        (general, fighter), (trait, key) = chosen["fighter"], chosen["thing"]
        return AdjustFighter(general, fighter, trait, key, chosen["given"], reason=chosen["reason"])


class ItemForm(_HeroAdjustmentForm):
    title, icon = _("A forged item"), "swords"
    summary = _("Give an item to another character, or count it as lost.")
    needs = Feature.FORGE

    def questions(self) -> dict[str, forms.Field]:
        items = sorted(self.viewer.state.items.values(), key=lambda item: item.name)
        lost = ((None, None), _("Nobody: it is lost"))
        return {
            "item": Pick(_("A forged item"), [(item.id, item.name) for item in items]),
            "bearer": Pick(_("New bearer"), [lost, *self.fighters(characters_only=True)]),
        }

    def command(self) -> Adjustment:
        general, bearer = self.cleaned_data["bearer"]
        return AssignItem(self.cleaned_data["item"], general, bearer, reason=self.cleaned_data["reason"])


KINDS: dict[str, type[AdjustmentForm]] = {
    "scores": CountForm,
    "squares": SquaresForm,
    "works": WorksForm,
    "place": PlaceFiguresForm,
    "banner": BannerForm,
    "new-banner": NewBannerForm,
    "remove-banner": RemovalForm,
    "hero": FighterForm,
    "item": ItemForm,
    "milestone": MilestoneForm,
}


def kinds_of(rules: Ruleset) -> dict[str, type[AdjustmentForm]]:
    return {
        key: form
        for key, form in KINDS.items()
        if (form.needs is None or rules.has(form.needs)) and not (form.of_banners and rules.has_challenges)
    }
