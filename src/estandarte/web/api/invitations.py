"""The other ways into a league: the invitation to a club's next season, and the link to one seat."""

from typing import Annotated

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Path, Router
from pydantic import BaseModel, Field

from estandarte.web.api.access import RowId, Token, caller, not_found, responses
from estandarte.web.api.fields import Done
from estandarte.web.api.seats import NewSeat, OwnSeat, SeatName, own_seat
from estandarte.web.membership import claims
from estandarte.web.membership.actions import use_link
from estandarte.web.models import User
from estandarte.web.seasons.actions import decline
from estandarte.web.signup.actions import join

router = Router(auth=Token(), tags=["Your seat"])


class Invitation(BaseModel):
    id: int
    league: str
    league_name: str
    season: int
    name: str = Field(description="Your general's, last season.")
    faction: str
    answered: bool = Field(description="One that was declined can still be accepted.")


def _user(request: HttpRequest) -> User:
    user = caller(request)
    assert user is not None
    return user


@router.get("/return-invitations", response=responses(list[Invitation]))
def return_invitations(request: HttpRequest) -> list[Invitation]:
    """Yours to a club's next season, where you have no seat yet."""
    user = _user(request)
    unused = user.return_invitations.filter(league__archived_at=None).exclude(league__seats__user=user)
    return [
        Invitation(
            id=one.pk,
            league=one.league.slug,
            league_name=one.league.name,
            season=one.league.season,
            name=one.name,
            faction=one.faction,
            answered=one.answered,
        )
        for one in unused.select_related("league")
    ]


@router.post("/return-invitations/{invitation}/accept", response=responses(OwnSeat, 400))
def accept_return(request: HttpRequest, invitation: RowId, given: NewSeat) -> OwnSeat:
    """Take a place, or a turn on the waiting list, with your arms and veterans."""
    league = get_object_or_404(_user(request).return_invitations, pk=invitation).league
    join(league, _user(request), given.legible_name, given.faction, given.team)
    return own_seat(request, league.slug)


@router.post("/return-invitations/{invitation}/decline", response=responses(Done))
def decline_return(request: HttpRequest, invitation: RowId) -> Done:
    """The director sees that you are not playing."""
    get_object_or_404(_user(request).return_invitations, pk=invitation)
    decline(_user(request), invitation)
    return Done()


@router.post("/claims/{token}", response=responses(OwnSeat, 400))
def claim_seat(
    request: HttpRequest, token: Annotated[str, Path(pattern=r"^[-a-zA-Z0-9_]{1,40}$")], given: SeatName
) -> OwnSeat:
    """Take an empty seat, with the last part of its link. With no `faction`, it keeps its own."""
    if (link := claims.find(token)) is None or link.seat is None:  # a co-director's link is for the site
        raise not_found()
    use_link(link, _user(request), given.legible_name, given.faction if "faction" in given.model_fields_set else None)
    return own_seat(request, link.league.slug)
