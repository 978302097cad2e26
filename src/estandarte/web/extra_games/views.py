"""A round's extra games, reporting one, the director's ruling, and a battle's volunteer."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import ExtraGame, GameChallenge
from estandarte.web.corrections.previews import preview_or_submit
from estandarte.web.extra_games import actions, rulings
from estandarte.web.extra_games.forms import ReportForm, RulingForm, VolunteerForm
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.league.history import RoundHistory, rounds_so_far
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor, LeagueViewer


@require_safe
@league_page(Access.READER)
def extra_games(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    round_ = RoundHistory(viewer, round_number or viewer.state.round)
    may_report = viewer.me and not round_.close and viewer.state.rules.extra_games is not Credit.NOTHING
    context = {"round": round_, "rounds": rounds_so_far(viewer), "may_report": may_report}
    return render_page(request, viewer, "extra_games/games.html", **context)


@require_http_methods(["GET", "POST"])
@league_page(Access.PLAYER)
def report(request: HttpRequest, viewer: LeagueViewer, round_number: int) -> HttpResponse:
    listed = viewer.league.url("extra_games")
    if viewer.state.rules.extra_games is Credit.NOTHING:
        return turn_back(request, _("In this league only the director records extra games."), listed)
    form = ReportForm(viewer, request.POST or None)

    def send() -> ExtraGame | GameChallenge:
        friendly = form.cleaned_data.get("friendly", False)
        return actions.report_game(viewer.actor(), round_number, form.sides, form.winner, friendly)

    return submit_form(
        request,
        form,
        send,
        done=_("Reported. It stands once every other side confirms it."),
        then=lambda game: listed if isinstance(game, ExtraGame) else viewer.league.url("challenges"),
    ) or render_page(request, viewer, "extra_games/report.html", form=form, round=RoundHistory(viewer, round_number))


@require_POST
@league_page(Access.PLAYER)
def answer(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, agrees: bool) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.answer_game(viewer.actor(), round_number, number, agrees),
        done=_("The game is confirmed.") if agrees else _("The game is struck from the record."),
        then=viewer.league.url("extra_games"),
    )


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def rule(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int | None = None) -> HttpResponse:
    round_ = RoundHistory(viewer, round_number)
    game = round_.extra_games.get(number or 0)
    if number is not None and game is None:
        raise Http404
    form = RulingForm(viewer, round_number, game, request.POST or None)
    version = rulings.version_of_game(game) if game else rulings.version_of_recording(viewer.state)
    page = partial(render_page, request, viewer, "extra_games/ruling.html", form=form, round=round_, version=version)
    done, then = _("The game is on record, and in the public log."), viewer.league.url("extra_games", round_number)
    if round_.close:
        response = preview_or_submit(
            request,
            form,
            lambda: page(comparison=rulings.preview(viewer, form.ruling())),
            lambda: actions.rule_on_past_game(viewer.actor(), form.ruling(), sent_version(request)),
            done=done,
            then=then,
        )
    else:
        response = submit_form(
            request,
            form,
            lambda: actions.rule_on_game(viewer.actor(), form.ruling(), sent_version(request)),
            done=done,
            then=then,
        )
    return response or page()


@require_POST
@league_page(Access.MEMBER)
def volunteer(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    battle = RoundHistory(viewer, round_number).battle(number)
    form = VolunteerForm(viewer, battle, request.POST)
    actor = Actor(viewer.league, viewer.user, viewer.me if viewer.me in battle.generals else "")

    def name() -> None:
        actions.name_volunteer(actor, round_number, number, form.cleaned_data["volunteer"], sent_version(request))

    return submit_button(
        request, name, done=_("Saved."), then=viewer.league.url("battle", round_number, number), form=form
    )
