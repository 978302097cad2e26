"""Teams, and the orders that teammates show each other."""

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from estandarte.campaign.teams import team_champions
from estandarte.cartography.teams import TINTS
from estandarte.web.api.access import Slug, Token, no_token, responses, viewer_for
from estandarte.web.api.schemas import Input
from estandarte.web.challenges import secret_plans
from estandarte.web.league.permissions import Access
from estandarte.web.orders import secret_orders
from estandarte.web.teams.actions import share_orders
from estandarte.web.teams.table import listed_teams

router = Router(auth=Token(), tags=["Teams"])


class Team(BaseModel):
    id: str
    name: str
    colour: str = Field(examples=["#d8232f"])
    generals: list[str] = Field(description="Empty before the start.")
    joining: list[str] = Field(description="At the close.")
    leaving: list[str] = Field(description="At the close.")
    rank: int | None = Field(description="Null while it has no generals.")
    renown: float
    objective: float = Field(description="Its Renown without narrative points.")
    champion: bool = Field(description="It holds or shares the team title.")


class SharedOrder(BaseModel):
    banner: str
    order: str


class SharedSite(BaseModel):
    kind: str
    square: int


class SharedPlan(BaseModel):
    general: str
    claims: list[int] = Field(description="In order of preference.")
    site: SharedSite | None


class TeamOrders(BaseModel):
    shared: bool = Field(description="Whether your teammates see your orders.")
    sharing: list[str] = Field(description="The teammates who show you theirs.")
    orders: list[SharedOrder] = Field(description="Those teammates' unresolved orders.")
    plans: list[SharedPlan] = Field(description="In a challenge league, their claim lists and new sites.")


class Sharing(Input):
    shared: bool


@router.get(
    "/leagues/{slug}/teams", response=responses(list[Team]), auth=[Token(), no_token], openapi_extra={"security": [{}]}
)
def teams(request: HttpRequest, slug: Slug) -> list[Team]:
    """The team standings. Empty in a league without teams."""
    viewer = viewer_for(request, slug, started=False)
    champions = team_champions(viewer.state)
    return [
        Team(
            id=team.key,
            name=team.name,
            colour=TINTS[team.colour],
            generals=list(place.members) if place else [],
            joining=[seat.general for seat in joining],
            leaving=[member.seat.general for member in members if member.leaving],
            rank=place.rank if place else None,
            renown=float(place.renown) if place else 0,
            objective=float(place.objective) if place else 0,
            champion=team.key in champions,
        )
        for team, place, members, joining, _is_mine in listed_teams(viewer)
    ]


@router.get("/leagues/{slug}/team/orders", response=responses(TeamOrders, 403))
def team_orders(request: HttpRequest, slug: Slug) -> TeamOrders:
    """What your teammates have chosen to show you."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    generals, shared = viewer.state.generals, secret_orders.shared_orders(viewer)
    return TeamOrders(
        shared=generals[viewer.me].shares_orders,
        sharing=[mate for mate in viewer.state.teammates_of(viewer.me) if generals[mate].shares_orders],
        orders=[SharedOrder(banner=banner, order=str(order)) for banner, order in sorted(shared.items())],
        plans=[
            SharedPlan(
                general=general,
                claims=list(plan.claims),
                site=SharedSite(kind=plan.site.kind, square=plan.site.square) if plan.site else None,
            )
            for general, plan in sorted(secret_plans.shared_plans(viewer).items())
        ],
    )


@router.put("/leagues/{slug}/team/sharing", response=responses(TeamOrders, 400, 403))
def share(request: HttpRequest, slug: Slug, given: Sharing) -> TeamOrders:
    """Show your unresolved orders to your teammates, or stop."""
    share_orders(viewer_for(request, slug, Access.PLAYER).actor(), given.shared)
    return team_orders(request, slug)
