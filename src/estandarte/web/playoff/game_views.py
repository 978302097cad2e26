"""A play-off game's own page, with its stories and photos, and its sheet."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.web.battles.forms import StoryForm
from estandarte.web.battles.sheets import sheet_sides
from estandarte.web.battles.stories import ShownStory
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.playoff import actions
from estandarte.web.playoff.games import PlayoffGame


@require_safe
@league_page(Access.READER)
def game_page(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    return _draw(request, PlayoffGame(viewer, number))


def _draw(request: HttpRequest, game: PlayoffGame, sent: StoryForm | None = None) -> HttpResponse:
    viewer, playing = game.viewer, game.viewer.me in game.match.generals
    return render_page(
        request,
        viewer,
        "playoff/game.html",
        game=game,
        stories=[(general, ShownStory.to(viewer, game.story_of(general))) for general in game.match.generals],
        pairs=(game.match.generals, game.match.generals[::-1]),
        is_judging=may_judge(viewer, game.match.generals),
        my_winner=game.match.winner_for(viewer.me),
        their_winner=playing and game.match.winner_for(game.match.opponent_of(viewer.me)),
        form=playing and (sent or StoryForm(game.story_of(viewer.me))),
        version=playing and game.story_version(viewer.me),
    )


@require_POST
@league_page(Access.PLAYER)
def report(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    """It needs no version: it names its generals and its winner."""
    winner, loser = request.POST.get("winner", ""), request.POST.get("loser", "")
    return submit_button(
        request,
        lambda: actions.report_game(viewer.actor(), winner, loser),
        done=lambda is_settled: _("The result is confirmed.") if is_settled else _("Your report is in."),
        then=viewer.league.url("playoff_game", number),
    )


@require_POST
@league_page(Access.PLAYER)
def tell(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    game = PlayoffGame(viewer, number)
    form = StoryForm(game.story_of(viewer.me), request.POST, request.FILES)
    return submit_form(
        request,
        form,
        lambda: actions.tell_game(viewer.actor(), number, **form.cleaned_data, version=sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("playoff_game", number),
    ) or _draw(request, game, form)


@require_safe
@league_page(Access.READER)
def sheet(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    game = PlayoffGame(viewer, number)
    sides = sheet_sides(viewer, game.battle, viewer.voice, game.result_entry)
    return render_page(request, viewer, "playoff/sheet.html", game=game, battle=game.battle, sides=sides)
