"""The play-off's bracket, and its generals' reports."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel, Field

from estandarte.narration.campaign import bracket
from estandarte.web.api import schemas
from estandarte.web.api.access import OPEN, Number, Slug, Token, responses, viewer_for
from estandarte.web.league.permissions import Access
from estandarte.web.playoff.actions import report_game
from estandarte.web.playoff.games import PlayoffGame
from estandarte.web.rejections import ActionRejected

router = Router(auth=Token(), tags=["Play-off"])
GAME = "/leagues/{slug}/playoff/{game}"


class BracketGame(BaseModel):
    number: int
    stage: str = Field(description="quarterfinal, semifinal or final.")
    generals: list[str | None] = Field(description="Null for one who is still to come.")
    winner: str | None
    walkover: bool
    reports: dict[str, str] = Field(description="The winner that each general has named.")


class PlayoffReport(schemas.Input):
    winner: schemas.GeneralId


@router.get("/leagues/{slug}/playoff", response=responses(list[BracketGame]), **OPEN)
def playoff(request: HttpRequest, slug: Slug) -> list[BracketGame]:
    """Every game through to the final. Empty until the bracket is drawn."""
    return [
        BracketGame(
            number=number,
            stage=game.stage,
            generals=[general for general, _rank in game.sides],
            winner=game.match.winner if game.match else None,
            walkover=bool(game.match and game.match.walkover),
            reports=dict(game.match.reports) if game.match else {},
        )
        for number, game in enumerate(bracket.games(viewer_for(request, slug).voice), 1)
    ]


@router.post(f"{GAME}/report", response=responses(list[BracketGame], 400, 403))
def report_playoff_game(request: HttpRequest, slug: Slug, game: Number, given: PlayoffReport) -> list[BracketGame]:
    """Name the winner of your game. It stands once your opponent names the same."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    match = PlayoffGame(viewer, game).match
    if given.winner not in match.generals:
        raise ActionRejected(_("That general is not in this game."), code="not_in_battle")
    report_game(viewer.actor(), given.winner, match.opponent_of(given.winner))
    return playoff(request, slug)
