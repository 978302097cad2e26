"""A director puts right a result of any closed round: a preview, and then the same with the preview's version."""

from typing import Annotated, Literal

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel, Field, StringConstraints

from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.state import Ending, Result
from estandarte.web.api import schemas
from estandarte.web.api.access import Number, Slug, Token, responses, viewer_for
from estandarte.web.api.playing import BATTLE
from estandarte.web.api.reading import battle_schema
from estandarte.web.corrections import actions
from estandarte.web.corrections.comparison import Comparison
from estandarte.web.corrections.late_results import LateCorrection
from estandarte.web.corrections.redo_close import BattleCorrection, CloseToRedo, can_redo
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected

router = Router(auth=Token(), tags=["Corrections"])

Reason = Annotated[
    str, StringConstraints(max_length=300, pattern=r"^[^\x00-\x1f]*[^\x00-\x20][^\x00-\x1f]*$")
]  # one line


class RightResult(schemas.Input):
    ending: Literal["won", "drawn", "fled", "forfeited", "unplayed"]
    winner: schemas.GeneralId | None = None
    survivors: list[schemas.GeneralId] = Field([], max_length=2)
    reason: Reason


class NewCorrection(RightResult):
    version: str = Field(max_length=64, description="Of the preview that you read.")
    map: list[Annotated[str, Field(max_length=40)]] = Field([], max_length=500, description="Keys from its `map`.")


class Difference(BaseModel):
    general: str
    what: schemas.Words
    before: str
    after: str


class MapChoice(BaseModel):
    key: str
    text: schemas.Words
    note: schemas.Words
    possible: bool
    suggested: bool = Field(description="It would overrule no later play.")


class CorrectionPreview(BaseModel):
    version: str
    redoes_close: bool = Field(description="Nothing has been played since, so the map follows by itself.")
    differences: list[Difference]
    undone: list[schemas.Words] = Field(description="What was done after a redone close, and is no longer possible.")
    map: list[MapChoice]
    claim_points: dict[str, int] = Field(description="By general, how many more they would have had.")


@router.post(f"{BATTLE}/correction/preview", response=responses(CorrectionPreview, 400, 403))
def preview_correction(
    request: HttpRequest, slug: Slug, round: Number, battle: Number, given: RightResult
) -> CorrectionPreview:
    """What the right result of a closed round's battle would change. Nothing is saved."""
    viewer = viewer_for(request, slug, Access.DIRECTOR)
    correction = _correction(viewer, round, battle, given)
    if can_redo(viewer, round):
        redone = CloseToRedo(viewer, correction).preview()
        return CorrectionPreview(
            version=redone.version(),
            redoes_close=True,
            differences=_differences(redone),
            undone=[line.text for lines, _why in redone.undone() for line in lines],
            map=[],
            claim_points={},
        )
    late = LateCorrection(viewer, correction)
    return CorrectionPreview(
        version=late.version(),
        redoes_close=False,
        differences=_differences(late.certain),
        undone=[],
        map=[MapChoice(**choice._asdict()) for choice in late.choices()],
        claim_points=late.result.claim_points,
    )


@router.post(f"{BATTLE}/correction", response=responses(schemas.Battle, 400, 403))
def correct(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: NewCorrection) -> schemas.Battle:
    """Make the correction that a preview showed, with the changes to the map that you choose."""
    viewer = viewer_for(request, slug, Access.DIRECTOR)
    correction = _correction(viewer, round, battle, given)
    if can_redo(viewer, round):
        actions.correct_battle(viewer.actor(), correction, given.version)
    else:
        actions.enter_late_result(viewer.actor(), correction, given.map, given.version)
    return battle_schema(RoundHistory(viewer_for(request, slug), round).battle(battle), round)


def _correction(viewer: LeagueViewer, round_number: int, number: int, given: RightResult) -> BattleCorrection:
    if RoundHistory(viewer, round_number).close is None:
        raise ActionRejected(
            _("That round has not closed, so rule on the battle on its page."), code="round_not_closed"
        )
    result = Result(Ending(given.ending), given.winner, tuple(sorted(set(given.survivors))))
    return BattleCorrection.by_ruling(round_number, RuleOnBattle(number, result, given.reason.strip()))


def _differences(comparison: Comparison) -> list[Difference]:
    return [
        Difference(general=realm.general, what=change.label, before=change.before, after=change.after)
        for realm in comparison.realms()
        for change in realm.changes
    ]
