"""The season again, a close at a time."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from estandarte.campaign.state import State
from estandarte.cartography.drawing import draw_moment
from estandarte.cartography.scene import Scene
from estandarte.web.chronicle.round_chronicle import RoundChronicle, closed_rounds
from estandarte.web.league import scenes
from estandarte.web.league.history import rounds_so_far
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import LeagueViewer


def opening_state(viewer: LeagueViewer) -> State:
    """As the first round that was played here opened."""
    game = game_of(viewer.league)
    records = journal.entries(game, chapter=rounds_so_far(viewer)[0])
    return journal.state_before(game, records[0].sequence) if records else viewer.state


def closing_scene(chronicle: RoundChronicle) -> Scene:
    """The map as the close left it, with the places where the round was fought."""
    fought = (battle.place for battle in chronicle.battles if battle.place and battle.result.played)
    return replace(scenes.scene_of(chronicle.viewer, chronicle.facts.after), battles=tuple(fought))


@require_safe
@league_page(Access.READER)
def replay(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    rounds = closed_rounds(viewer)
    frames = range(rounds.start - 1, rounds.start + len(rounds))  # the first is the map before any close
    number = {str(frame): frame for frame in frames}.get(request.GET.get("round", str(frames[0])))
    if number is None:
        raise Http404
    chronicle = RoundChronicle(viewer, number) if number in rounds else None
    scene = closing_scene(chronicle) if chronicle else scenes.scene_of(viewer, opening_state(viewer))
    caption = {"round": chronicle, "leaders": chronicle and chronicle.facts.top_standings(viewer.me)}
    if "frame" in request.GET:
        words = render_page(request, viewer, "chronicle/_frame.html", **caption).content.decode()
        return JsonResponse({"overlay": draw_moment(scene), "caption": words})
    drawn = scenes.svg(scene)
    return render_page(request, viewer, "chronicle/replay.html", map=drawn, frames=frames, frame=number, **caption)
