"""After the game: the after-battle form, disputes, rulings, re-rolls, and the stories and photos."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response
from django.utils.http import quote_etag
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign.heroes.records import Dice
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.state import Battle
from estandarte.formats.photos import PHOTO_TYPE
from estandarte.narration.campaign.heroes.tallies import roll_choices
from estandarte.refusal import Refusal
from estandarte.web.battles import actions, side_reports, versions
from estandarte.web.battles.after_battle import AfterBattleForm, ReportStep
from estandarte.web.battles.forms import ReopeningForm, RulingForm, StoryForm
from estandarte.web.battles.stories import SideStory
from estandarte.web.battles.tally_form import fall_of
from estandarte.web.battles.views import battle_page
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access, require_judge
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import NotAllowed


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.PLAYER)
def own_side(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, step: str) -> HttpResponse:
    """Each address shows what there is to say now, so that a form which was overtaken finds its successor there."""
    round_, is_sent = RoundHistory(viewer, round_number), request.method == "POST"
    battle = _own_battle(round_, number)
    if round_.close and is_sent:
        return _too_late(request, round_, viewer.league.url("battle_story", round_number, number))
    if round_.close:
        return _story_page(request, round_, battle)
    data, files = (request.POST, request.FILES) if is_sent else (None, None)
    form = AfterBattleForm(round_, battle, viewer.me, data, files, wanted=step)
    if form.step is ReportStep.ADD and not (form.asks_for_side or is_sent):
        return _story_page(request, round_, battle)
    return _file(request, form, step) or render_page(
        request, viewer, "battles/report.html", after=form, **side_reports.of_battle(round_, battle)
    )


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.PLAYER)
def story(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    round_ = RoundHistory(viewer, round_number)
    return _story_page(request, round_, _own_battle(round_, number))


def _own_battle(round_: RoundHistory, number: int) -> Battle:
    if round_.viewer.me not in (battle := round_.battle(number)).generals:
        raise NotAllowed(str(rejection_of(Refusal("not_in_battle"), round_.viewer.voice)))
    return battle


def _story_page(request: HttpRequest, round_: RoundHistory, battle: Battle) -> HttpResponse:
    viewer, place = round_.viewer, (round_.number, battle.number)
    saved = SideStory(viewer.seat_of[viewer.me], *place)
    form, version = StoryForm(saved, request.POST or None, request.FILES or None), versions.of_story(battle, saved)
    return submit_form(
        request,
        form,
        lambda: actions.tell_battle(viewer.actor(), *place, **form.cleaned_data, version=sent_version(request)),
        done=_("Saved."),
        then=saved.url,
    ) or render_page(request, viewer, "battles/story.html", round=round_, battle=battle, form=form, version=version)


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def side_for(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, general: str) -> HttpResponse:
    round_ = RoundHistory(viewer, round_number)
    if general not in (battle := round_.battle(number)).generals:
        raise Http404
    require_judge(viewer, battle.players)
    if round_.close:
        return _too_late(request, round_, viewer.league.url("battle", round_number, number))
    form = AfterBattleForm(round_, battle, general, request.POST or None, request.FILES or None, by_director=True)
    return _file(request, form, request.POST.get("step", form.step)) or render_page(
        request, viewer, "battles/side_for.html", after=form, **side_reports.of_battle(round_, battle)
    )


def _too_late(request: HttpRequest, round_: RoundHistory, page: str) -> HttpResponse:
    reason = _("Round %(round)s is over, so that was not saved.") % {"round": round_.number}
    return turn_back(request, reason, page)


def _file(request: HttpRequest, form: AfterBattleForm, meant: str) -> HttpResponse | None:
    """What was `meant` as a report is never taken as a confirmation, even if it comes with no version."""
    viewer, place = form.round.viewer, (form.round.number, form.battle.number)
    page = viewer.league.url("battle", *place)
    if form.is_disputing and not form.dispute:
        return turn_back(request, str(rejection_of(Refusal("report_changed"), viewer.voice)), page)
    seen = sent_version(request) if meant == form.step else ""
    return submit_form(
        request,
        form,
        lambda: actions.file_after_battle(viewer.actor(form.general), *place, form.filed(), seen),
        done=form.done,
        then=page,
    )


@require_POST
@league_page(Access.DIRECTOR)
def rule(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    round_, place, seen = RoundHistory(viewer, round_number), (round_number, number), sent_version(request)
    form = RulingForm(round_.battle(number), round_.voice, request.POST, prefix="ruling")
    return submit_form(
        request,
        form,
        lambda: actions.rule_on_battle(viewer.actor(), *place, form.chosen, form.cleaned_data["note"], seen),
        done=_("Your ruling is on record."),
        then=viewer.league.url("battle", *place),
    ) or battle_page(request, viewer, *place, ruling_form=form)


@require_POST
@league_page(Access.DIRECTOR)
def reopen(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    form, place = ReopeningForm(request.POST, prefix="reopening"), (round_number, number)
    return submit_form(
        request,
        form,
        lambda: actions.reopen_battle(viewer.actor(), *place, form.cleaned_data["note"], sent_version(request)),
        done=_("The battle is open for reporting again."),
        then=viewer.league.url("battle", *place),
    ) or battle_page(request, viewer, *place, reopening_form=form)


@require_POST
@league_page(Access.MEMBER, needs=Feature.HEROES)
def reroll(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, general: str) -> HttpResponse:
    rules, roll = viewer.state.rules, request.POST.get("roll", Dice.SITE)
    if roll not in (Dice.SITE, *dict(roll_choices(rules))):
        raise Http404
    fall = fall_of(rules, request.POST.get("fighter", ""), roll)
    return submit_button(
        request,
        lambda: actions.reroll_wound(viewer.actor(general), round_number, number, fall, sent_version(request)),
        done=_("The wound is re-rolled."),
        then=viewer.league.url("battle", round_number, number),
    )


@require_safe
@league_page(Access.READER)
def photo(request: HttpRequest, viewer: LeagueViewer, photo_id: int, small: bool = False) -> HttpResponse:
    """Browsers ask again each time, so a deleted photo or a league gone private stops showing at once."""
    found = get_object_or_404(viewer.league.photos, pk=photo_id)
    tag = quote_etag(found.digest)
    return get_conditional_response(request, etag=tag) or HttpResponse(
        bytes(found.thumbnail if small else found.image), content_type=PHOTO_TYPE, headers={"ETag": tag}
    )


@require_POST
@league_page(Access.READER)
def delete_photo(request: HttpRequest, viewer: LeagueViewer, photo_id: int) -> HttpResponse:
    found = get_object_or_404(viewer.league.photos, pk=photo_id)
    then = SideStory.of(found).url
    return submit_button(request, lambda: actions.delete_photo(viewer.actor(), photo_id), done=_("Deleted."), then=then)


@require_POST
@league_page(Access.READER)
def delete_story(request: HttpRequest, viewer: LeagueViewer, story_id: int) -> HttpResponse:
    found = get_object_or_404(viewer.league.stories, pk=story_id)
    return submit_button(
        request,
        lambda: actions.delete_story(viewer.actor(), story_id, sent_version(request)),
        done=_("Deleted."),
        then=SideStory.of(found).url,
    )
