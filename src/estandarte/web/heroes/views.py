"""The pages of a general's armies, of each hero, unit and item, and of the Forge."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign.heroes import forge, rewards
from estandarte.campaign.heroes.armies import LONGEST_NAME
from estandarte.campaign.heroes.quests import ChooseQuest
from estandarte.campaign.heroes.records import Part
from estandarte.narration.campaign.heroes.terms import allowed_bearers, localised, role_name
from estandarte.web.forms.fields import LineField
from estandarte.web.heroes import hero_history
from estandarte.web.heroes.cards import CompanyCard, FighterCard, item_card
from estandarte.web.league.legacy import submit_command
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.versions import version_of

_CHOICES = {"activate": rewards.ActivateReward, "permanent": rewards.MakePermanent, "buy": rewards.SpendFeats}


@require_safe
@league_page(Access.READER)
def company_page(request: HttpRequest, viewer: LeagueViewer, general: str = "") -> HttpResponse:
    company = CompanyCard(viewer, general or viewer.me or viewer.state.seats[0])
    others = sorted(viewer.seat_of.values(), key=lambda seat: seat.name)
    return render_page(request, viewer, "heroes/company.html", company=company, others=others)


@require_safe
@league_page(Access.READER)
def fighter(request: HttpRequest, viewer: LeagueViewer, general: str, key: str) -> HttpResponse:
    company = CompanyCard(viewer, general)
    if key not in company.record.fighters:
        raise Http404
    return render_page(
        request,
        viewer,
        "heroes/fighter.html",
        company=company,
        card=FighterCard(company, company.record.fighters[key]),
        army=next((army for army in company.armies if key in company.record.armies.get(army.banner.id, ())), None),
        episodes=hero_history.of_fighter(viewer, general, key),
    )


@require_safe
@league_page(Access.READER)
def item(request: HttpRequest, viewer: LeagueViewer, key: str) -> HttpResponse:
    if (found := viewer.state.items.get(key)) is None:
        raise Http404
    company = CompanyCard(viewer, found.general) if found.general else None
    bearer = FighterCard(company, company.record.fighters[found.bearer]) if company and found.bearer else None
    episodes = hero_history.of_item(viewer, key)
    return render_page(
        request, viewer, "heroes/item.html", card=item_card(viewer, found), bearer=bearer, episodes=episodes
    )


@require_POST
@league_page(Access.MEMBER)
def choose_reward(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    company, key = CompanyCard(viewer, general), request.POST.get("fighter", "")
    company.require_manager()
    if key not in company.record.fighters or (command := _CHOICES.get(request.POST.get("choice", ""))) is None:
        return redirect(company.url)
    submit_command(viewer, request, command(general, key, request.POST.get("achievement", "")), _("Saved."))
    return redirect(viewer.league.url("fighter", general, key))


@require_POST
@league_page(Access.MEMBER)
def choose_quest(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    company = CompanyCard(viewer, general)
    company.require_manager()
    submit_command(viewer, request, ChooseQuest(general, request.POST.get("quest", "")), _("Saved."))
    return redirect(company.url)


def _value() -> forms.IntegerField:
    return forms.IntegerField(label=gettext_lazy("Points"), min_value=0, max_value=10_000)


class ForgeForm(forms.Form):
    first = LineField(label=gettext_lazy("First item"), max_length=LONGEST_NAME)
    first_value = _value()
    second = LineField(label=gettext_lazy("Second item"), max_length=LONGEST_NAME)
    second_value = _value()
    name = LineField(label=gettext_lazy("Name of the new item"), max_length=LONGEST_NAME)

    def __init__(self, company: CompanyCard, data: Any) -> None:
        super().__init__(data)
        self.general, rules = company.general, company.state.rules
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
    def command(self) -> forge.ForgeItem:
        given = self.cleaned_data
        one, other = (Part(given[part], given["category"], given[f"{part}_value"]) for part in ("first", "second"))
        key = version_of((self.general, given))
        return forge.ForgeItem(self.general, key, given["name"], given["grade"], (one, other), given["bearer"])


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.MEMBER)
def forge_item(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    company = CompanyCard(viewer, general)
    company.require_manager()
    form = ForgeForm(company, request.POST or None)
    if form.is_valid():
        command = form.command
        sent_twice = command.id in viewer.state.items
        if sent_twice or submit_command(viewer, request, command, _("The item is forged.")):
            return redirect(viewer.league.url("item", command.id))
    resources = viewer.state.generals[general].resources
    return render_page(request, viewer, "heroes/forge.html", company=company, form=form, resources=resources)
