"""The chronicle's page, and the director's editor."""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from estandarte.web.chronicle import actions
from estandarte.web.chronicle.forms import ChronicleForm
from estandarte.web.chronicle.replay_views import closing_scene
from estandarte.web.chronicle.round_chronicle import RoundChronicle, closed_rounds
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league import scenes
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.site.requests import reader_language


@require_safe
@league_page(Access.READER)
def chronicle_page(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    rounds = closed_rounds(viewer)
    if round_number is None:
        round_number = rounds[-1] if rounds else viewer.state.round
    chronicle = RoundChronicle(viewer, round_number)
    if not chronicle.close:
        return render_page(request, viewer, "chronicle/unwritten.html", round=chronicle, rounds=rounds)
    return render_page(
        request,
        viewer,
        "chronicle/chronicle.html",
        round=chronicle,
        rounds=rounds,
        foreign=chronicle.edition and chronicle.edition.language != reader_language(),
        map=scenes.svg(closing_scene(chronicle)),
        leaders=chronicle.facts.top_standings(viewer.me),
        battle_stories=_battle_stories(chronicle),
        earlier=round_number - 1 in rounds and round_number - 1,
        later=round_number + 1 in rounds and round_number + 1,
    )


def _battle_stories(chronicle: RoundChronicle) -> list[dict[str, Any]]:
    """The battles of which a player has written or taken pictures."""
    league = chronicle.viewer.league
    stories = list(league.stories.filter(round=chronicle.number).select_related("seat"))
    photos = list(league.photos.filter(round=chronicle.number).select_related("seat"))
    found = []
    for battle in chronicle.battles:
        # A correction can give a battle's number to other generals.
        words, pictures = (
            [each for each in kept if each.battle == battle.number and each.seat.general in battle.generals]
            for kept in (stories, photos)
        )
        if words or pictures:
            found.append({"battle": battle, "stories": words, "photos": pictures})
    return found


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def edit(request: HttpRequest, viewer: LeagueViewer, round_number: int) -> HttpResponse:
    chronicle, page = RoundChronicle(viewer, round_number), viewer.league.url("chronicle", round_number)
    if not chronicle.close:
        raise Http404
    actor, version = viewer.actor(), sent_version(request)
    if "discard" in request.POST:
        discard = partial(actions.discard_chronicle, actor, round_number, version)
        return submit_button(request, discard, done=_("The chronicle is the draft again."), then=page)
    saved = {"headline": chronicle.text.headline, "body": chronicle.text.body()}
    form = ChronicleForm(request.POST or None, initial=saved)
    return submit_form(
        request,
        form,
        lambda: actions.publish_chronicle(actor, round_number, form.text, reader_language(), version),
        done=_("The chronicle is published."),
        then=page,
    ) or render_page(request, viewer, "chronicle/edit.html", round=chronicle, form=form)
