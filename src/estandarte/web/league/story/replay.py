"""The season again, a close at a time."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from estandarte.campaign.renown import Place
from estandarte.campaign.state import State
from estandarte.cartography.overlay import draw_overlay
from estandarte.cartography.scene import Scene
from estandarte.web.league import scenes
from estandarte.web.league.history import rounds_so_far
from estandarte.web.league.service import game_of, journal
from estandarte.web.league.story.chronicles import Story, closed_rounds
from estandarte.web.league.visits import Access, Visit, league_page

LEADERS = 5


def opening_state(visit: Visit) -> State:
    """As the first round that was played here opened."""
    game = game_of(visit.league)
    records = journal.entries(game, chapter=rounds_so_far(visit)[0])
    return journal.state_before(game, records[0].sequence) if records else visit.state


def closing_scene(story: Story) -> Scene:
    """The map as the close left it, with the places where the round was fought."""
    fought = (battle.square for battle in story.battles if battle.square and battle.result.played)
    return replace(scenes.scene_of(story.visit, story.annals.after), battles=tuple(fought))


def leaders(story: Story) -> list[tuple[Place, int]]:
    """The top of the table and the visitor, each with the places gained."""
    return [
        (place, story.annals.climbs.get(place.score.general, 0))
        for index, place in enumerate(story.annals.table)
        if index < LEADERS or place.score.general == story.visit.me
    ]


@require_safe
@league_page(Access.READER)
def replay(request: HttpRequest, visit: Visit) -> HttpResponse:
    rounds = closed_rounds(visit)
    frames = range(rounds.start - 1, rounds.start + len(rounds))  # the first is the map before any close
    number = {str(frame): frame for frame in frames}.get(request.GET.get("round", str(frames[0])))
    if number is None:
        raise Http404
    story = Story(visit, number) if number in rounds else None
    scene = closing_scene(story) if story else scenes.scene_of(visit, opening_state(visit))
    caption = {"round": story, "leaders": story and leaders(story)}
    if "frame" in request.GET:
        words = visit.page(request, "league/story/_frame.html", 200, **caption).content.decode()
        return JsonResponse({"overlay": draw_overlay(scene), "caption": words})
    drawn = scenes.svg(scene)
    return visit.page(request, "league/story/replay.html", 200, map=drawn, frames=frames, frame=number, **caption)
