"""The forms for a game, and for a plan."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.board import MAX_SQUARES
from estandarte.campaign.challenges.options import opponent_options
from estandarte.campaign.challenges.plans import LONGEST_CLAIM_LIST, NewSite, Plan
from estandarte.campaign.state import Ending, Result
from estandarte.formats.errors import BadInput
from estandarte.narration.campaign.challenges.choices import describe_site_kind
from estandarte.web.challenges.actions import Answer
from estandarte.web.forms.fields import LineField, ParsedField
from estandarte.web.league.form_fields import Pick, PickingForm, Square, generals
from estandarte.web.league.viewer import LeagueViewer

ANYONE = "anyone"


def _round(viewer: LeagueViewer) -> forms.IntegerField:
    return forms.IntegerField(widget=forms.HiddenInput, initial=viewer.state.round)


def _stake() -> Square:
    return Square(_("Place at stake (optional)"), required=False)


def _tapped() -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=1, max_value=MAX_SQUARES)


class ChallengeForm(PickingForm):
    """A challenge, an offer to anyone, or a game already played."""

    def __init__(
        self, viewer: LeagueViewer, general: str, data: Any = None, *, needs_result: bool = False, **kwargs: Any
    ) -> None:
        self.general, self.needs_result = general, needs_result
        super().__init__(viewer, data, **kwargs)

    def questions(self) -> dict[str, forms.Field]:
        viewer, name = self.viewer, {"general": self.viewer.voice.general(self.general)}
        objections = opponent_options(viewer.state, self.general)
        opponents = [
            *generals(viewer, [other for other, objection in objections.items() if not objection]),
            (ANYONE, _("Anyone who wants a game")),
            (_("Cannot be challenged now"), generals(viewer, [other for other in objections if objections[other]])),
        ]
        results = [("won", _("%(general)s won") % name), ("drawn", _("A draw")), ("lost", _("%(general)s lost") % name)]
        commanders = [("own", _("That of %(general)s") % name), ("rival", _("The opponent's"))]
        return {
            "round": _round(viewer),
            "opponent": Pick(_("Against"), opponents),
            "stake": _stake(),
            "result": Pick(
                _("Result"),
                results,
                blank="—" if self.needs_result else _("Not played yet"),
                required=self.needs_result,
            ),
            "survivors": forms.MultipleChoiceField(
                label=_("Whose commander fought and survived?"),
                choices=commanders,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            ),
        }

    def clean(self) -> None:
        if self.cleaned_data.get("result") and self.cleaned_data.get("opponent") == ANYONE:
            self.add_error("opponent", _("Say whom the game was against."))

    @property
    def opponent(self) -> str | None:
        return None if self.cleaned_data["opponent"] == ANYONE else self.cleaned_data["opponent"]

    @property
    def played(self) -> Result | None:
        if not (result := self.cleaned_data["result"]):
            return None
        sides = {"own": self.general, "rival": self.cleaned_data["opponent"]}
        survivors = tuple(sorted({sides[side] for side in self.cleaned_data["survivors"]}))
        winner = {"won": sides["own"], "lost": sides["rival"]}.get(result)
        return Result(Ending.WON if winner else Ending.DRAWN, winner, survivors)


class AnswerForm(forms.Form):
    answer = forms.TypedChoiceField(choices=[(answer.value, answer.value) for answer in Answer], coerce=Answer)
    note = LineField(required=False, max_length=300)


class PairingForm(PickingForm):
    def questions(self) -> dict[str, forms.Field]:
        return {
            "round": _round(self.viewer),
            "general": Pick(_("General"), generals(self.viewer)),
            "opponent": Pick(_("Against"), generals(self.viewer)),
            "stake": _stake(),
        }


def _read_claims(text: str) -> tuple[int, ...]:
    """Not `read_squares`: here the order is the point, and a range would have none."""
    words = re.findall(r"[^\s,;.]+", text)
    if wrong := next((word for word in words if not re.fullmatch(r"[1-9][0-9]{0,4}", word)), None):
        raise BadInput(_("“%(word)s” is not the number of a place. Write them like this: 14 15 23") % {"word": wrong})
    return tuple(map(int, words))


def _claims() -> ParsedField:
    return ParsedField(
        _read_claims,
        label=_("Places to claim, most wanted first"),
        help_text=_("Their numbers, with spaces between them."),
        required=False,
        max_length=8 * LONGEST_CLAIM_LIST,
        widget=forms.TextInput({"data-squares": "several"}),
    )


class ClaimListForm(PickingForm):
    def questions(self) -> dict[str, forms.Field]:
        return {"round": _round(self.viewer), "claims": _claims()}


class _SiteForm(PickingForm):
    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data.get("site")) != bool(self.cleaned_data.get("kind")):
            raise forms.ValidationError(_("Choose both what to build and where."))


class PlanChangeForm(_SiteForm):
    """One press of a button, or one tap on the map."""

    def questions(self) -> dict[str, forms.Field]:
        kinds = [(kind, kind) for kind in self.viewer.state.rules.construction_kinds]
        return {
            "round": _round(self.viewer),
            **{name: _tapped() for name in ("add", "remove", "promote", "site", "shown")},
            "kind": Pick(_("Construction"), kinds, required=False),
            "no_site": forms.BooleanField(required=False),
        }

    def applied_to(self, plan: Plan) -> Plan:
        change = self.cleaned_data
        claims = [square for square in plan.claims if square != change["remove"]]
        if change["add"] and change["add"] not in claims:
            claims.append(change["add"])
        if change["promote"] in claims[1:]:
            at = claims.index(change["promote"], 1)
            claims.insert(at - 1, claims.pop(at))
        site = NewSite(change["kind"], change["site"]) if change["site"] else plan.site
        return Plan(tuple(claims), None if change["no_site"] else site)


class ProxyPlanForm(_SiteForm):
    def questions(self) -> dict[str, forms.Field]:
        rules = self.viewer.state.rules
        kinds = [(kind, " · ".join(describe_site_kind(kind, rules))) for kind in rules.construction_kinds]
        asked = {"round": _round(self.viewer), "general": Pick(_("General"), generals(self.viewer))}
        if rules.has_claims:
            asked["claims"] = _claims()
        if rules.has_resources:
            asked["kind"] = Pick(_("What to build (optional)"), kinds, required=False)
            asked["site"] = Square(_("Where to build it"), required=False)
        return asked

    @property
    def plan(self) -> Plan:
        chosen = self.cleaned_data
        return Plan(chosen.get("claims", ()), NewSite(chosen["kind"], chosen["site"]) if chosen.get("site") else None)
