"""The pages of a general's armies, of each hero, unit and item, and of the Forge."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign.ruleset import Feature
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.heroes import actions, hero_history
from estandarte.web.heroes.cards import CompanyCard, item_card
from estandarte.web.heroes.forms import ForgeForm
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access, require_may_act_for
from estandarte.web.league.viewer import LeagueViewer


@require_safe
@league_page(Access.READER, needs=Feature.TALLIES)
def company_page(request: HttpRequest, viewer: LeagueViewer, general: str = "") -> HttpResponse:
    company = CompanyCard(viewer, general or viewer.me or viewer.state.seats[0])
    others = sorted(viewer.seat_of.values(), key=lambda seat: seat.name)
    return render_page(request, viewer, "heroes/company.html", company=company, others=others)


@require_safe
@league_page(Access.READER, needs=Feature.LISTS)
def fighter(request: HttpRequest, viewer: LeagueViewer, general: str, key: str) -> HttpResponse:
    company = CompanyCard(viewer, general)
    if key not in company.record.fighters:
        raise Http404
    army = next((army for army in company.armies if key in company.record.armies.get(army.banner.id, ())), None)
    card, episodes = company.card(key), hero_history.of_fighter(viewer, general, key)
    return render_page(request, viewer, "heroes/fighter.html", company=company, card=card, army=army, episodes=episodes)


@require_safe
@league_page(Access.READER, needs=Feature.FORGE)
def item(request: HttpRequest, viewer: LeagueViewer, key: str) -> HttpResponse:
    if (found := viewer.state.items.get(key)) is None:
        raise Http404
    bearer = CompanyCard(viewer, found.general).card(found.bearer) if found.general and found.bearer else None
    episodes = hero_history.of_item(viewer, key)
    return render_page(
        request, viewer, "heroes/item.html", card=item_card(viewer, found), bearer=bearer, episodes=episodes
    )


@require_POST
@league_page(Access.MEMBER, needs=Feature.HEROES)
def choose_reward(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    key, choice, achievement = (request.POST.get(name, "") for name in ("fighter", "choice", "achievement"))
    require_may_act_for(viewer, general)
    if not key or choice not in actions.REWARD_CHOICES:
        raise Http404
    return submit_button(
        request,
        lambda: actions.choose_reward(viewer.actor(general), key, choice, achievement, sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("fighter", general, key),
    )


@require_POST
@league_page(Access.MEMBER, needs=Feature.QUESTS)
def choose_quest(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.choose_quest(viewer.actor(general), request.POST.get("quest", ""), sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("company", general),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.MEMBER, needs=Feature.FORGE)
def forge_item(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    company = CompanyCard(viewer, general)
    require_may_act_for(viewer, general)
    form, resources = ForgeForm(company, request.POST or None), viewer.state.generals[general].resources

    def forge() -> str:
        name, grade, bearer = (form.cleaned_data[field] for field in ("name", "grade", "bearer"))
        return actions.forge_item(viewer.actor(general), name, grade, form.parts, bearer, sent_version(request))

    return submit_form(
        request, form, forge, done=_("The item is forged."), then=lambda key: viewer.league.url("item", key)
    ) or render_page(request, viewer, "heroes/forge.html", company=company, form=form, resources=resources)
