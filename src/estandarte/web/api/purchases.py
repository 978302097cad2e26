"""Extra points for a battle and gifts of resources, in the leagues that have them."""

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field, field_validator

from estandarte.web.api import schemas
from estandarte.web.api.access import Number, Slug, Token, responses, viewer_for
from estandarte.web.api.playing import BATTLE, actor_for_battle
from estandarte.web.api.reading import battle_schema
from estandarte.web.battles.actions import buy_points
from estandarte.web.league.permissions import Access
from estandarte.web.realms.actions import give_resources

router = Router(auth=Token(), tags=["Playing"])


class ExtraPoints(schemas.Input):
    lots: int = Field(ge=1, le=1000, description="How many your side should have in all.")

    _whole = field_validator("lots", mode="before")(schemas.whole_number)


class Gift(schemas.Input):
    to: str = Field(pattern="^[A-Za-z0-9]{1,20}$", description="An ally or a teammate.")
    amount: int = Field(ge=1, le=1000)

    _whole = field_validator("amount", mode="before")(schemas.whole_number)


class Treasury(BaseModel):
    resources: int
    given: int = Field(description="In this round.")


@router.put(f"{BATTLE}/extra-points", response=responses(schemas.Battle, 400, 403))
def extra_points(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: ExtraPoints) -> schemas.Battle:
    """Buy points for your side. Asking for no more lots than it has changes nothing."""
    return battle_schema(buy_points(actor_for_battle(request, slug, round, battle), round, battle, given.lots), round)


@router.post("/leagues/{slug}/gifts", response=responses(Treasury, 400, 403))
def give(request: HttpRequest, slug: Slug, given: Gift) -> Treasury:
    """Give resources away. Each request is another gift."""
    giver = give_resources(viewer_for(request, slug, Access.PLAYER).actor(), given.to, given.amount)
    return Treasury(resources=giver.resources, given=giver.given)
