"""Games that no round scheduled, and a battle's volunteer."""

from typing import Annotated, Literal

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field, field_validator

from estandarte.campaign.extra_games import MOST_ON_A_SIDE, MOST_SIDES
from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import ExtraGame as Game
from estandarte.campaign.state import Sides
from estandarte.web.api import schemas
from estandarte.web.api.access import Number, Slug, Token, no_token, responses, viewer_for
from estandarte.web.api.challenges import ROUND
from estandarte.web.api.corrections import Reason
from estandarte.web.api.playing import BATTLE, actor_for_battle
from estandarte.web.api.reading import battle_schema
from estandarte.web.extra_games import actions
from estandarte.web.extra_games.rulings import GameRuling
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.permissions import Access

router = Router(auth=Token(), tags=["Extra games"])
GAMES = f"{ROUND}/extra-games"


class ExtraGame(BaseModel):
    round: int
    number: int
    sides: list[list[str]]
    winner: int | None = Field(description="The index of a side, from 0. Null for a draw.")
    credit: str = Field(description="nothing (struck), record (a friendly), played or victory.")
    awaiting: list[int] = Field(description="The sides that have yet to confirm it. It counts once there are none.")
    author: str | None
    note: str


class ReportedGame(BaseModel):
    game: ExtraGame | None
    challenge: int | None = Field(description="Its number, if a challenge league took it as a game of the round.")


class PlayedGame(schemas.Input):
    sides: list[Annotated[list[schemas.GeneralId], Field(min_length=1, max_length=MOST_ON_A_SIDE)]] = Field(
        min_length=2, max_length=MOST_SIDES
    )
    winner: int | None = Field(ge=0, lt=MOST_SIDES, description="The index of a side, from 0. Null for a draw.")

    _whole = field_validator("winner", mode="before")(schemas.whole_number)

    def engine_sides(self) -> Sides:
        return tuple(map(tuple, self.sides))


class NewExtraGame(PlayedGame):
    friendly: bool = False


class ExtraGameRuling(PlayedGame):
    number: int | None = Field(None, ge=1, le=10**6, description="Of the game that it changes. Null for a new one.")
    credit: Literal["nothing", "record", "played", "victory"]
    reason: Reason

    _whole_number = field_validator("number", mode="before")(schemas.whole_number)


class ExtraGameAnswer(schemas.Input):
    agrees: bool


class Volunteer(schemas.Input):
    general: schemas.GeneralId | None


@router.get(GAMES, auth=[Token(), no_token], response=responses(list[ExtraGame]), openapi_extra={"security": [{}]})
def extra_games(request: HttpRequest, slug: Slug, round: Number) -> list[ExtraGame]:
    """A round's extra games, with those that were struck or never confirmed."""
    return [_schema(game, round) for game in RoundHistory(viewer_for(request, slug), round).extra_games.values()]


@router.post(GAMES, response=responses(ReportedGame, 400, 403))
def report_extra_game(request: HttpRequest, slug: Slug, round: Number, given: NewExtraGame) -> ReportedGame:
    """Report a game that you played. Sent twice, it reports two."""
    actor = viewer_for(request, slug, Access.PLAYER).actor()
    game = actions.report_game(actor, round, given.engine_sides(), given.winner, given.friendly)
    if isinstance(game, Game):
        return ReportedGame(game=_schema(game, round), challenge=None)
    return ReportedGame(game=None, challenge=game.number)


@router.post(f"{GAMES}/{{game}}/answer", response=responses(ExtraGame, 400, 403))
def answer_extra_game(
    request: HttpRequest, slug: Slug, round: Number, game: Number, given: ExtraGameAnswer
) -> ExtraGame:
    """Confirm a game for your side, or strike one that does not yet stand."""
    actor = viewer_for(request, slug, Access.PLAYER).actor()
    return _schema(actions.answer_game(actor, round, game, given.agrees), round)


@router.post(f"{GAMES}/ruling", response=responses(ExtraGame, 400, 403))
def rule_on_extra_game(request: HttpRequest, slug: Slug, round: Number, given: ExtraGameRuling) -> ExtraGame:
    """As director, record or change a game of this round or of a closed one."""
    viewer = viewer_for(request, slug, Access.DIRECTOR)
    credit, reason = Credit(given.credit), given.reason.strip()
    ruling = GameRuling(round, given.number, given.engine_sides(), given.winner, credit, reason)
    act = actions.rule_on_past_game if RoundHistory(viewer, round).close else actions.rule_on_game
    return _schema(act(viewer.actor(), ruling), round)


@router.put(f"{BATTLE}/volunteer", response=responses(schemas.Battle, 400, 403))
def name_volunteer(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: Volunteer) -> schemas.Battle:
    """Say who plays the neutral force, or the inactive general, in your battle."""
    actions.name_volunteer(actor_for_battle(request, slug, round, battle), round, battle, given.general)
    return battle_schema(RoundHistory(viewer_for(request, slug), round).battle(battle), round)


def _schema(game: Game, round_number: int) -> ExtraGame:
    return ExtraGame(
        round=round_number,
        number=game.number,
        sides=[list(side) for side in game.sides],
        winner=game.winner,
        credit=game.credit,
        awaiting=list(game.awaiting),
        author=game.author,
        note=game.note,
    )
