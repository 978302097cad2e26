"""Your place in a league: taking and leaving it, and its name, team, arms, contact line and calendar link."""

from collections.abc import Iterable
from typing import Annotated, Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from msgspec.structs import asdict
from ninja import Path, Router
from pydantic import BaseModel, Field

from estandarte.cartography.charges import CHARGES
from estandarte.cartography.heraldry import COLOURS, DIVISIONS, METALS, Shield, shield_for
from estandarte.web import outbox
from estandarte.web.api import schemas
from estandarte.web.api.access import Slug, Token, caller, responses, viewer_for
from estandarte.web.api.fields import AS_LINE, Done
from estandarte.web.contacts.actions import set_contact_line
from estandarte.web.contacts.lines import LONGEST_LINE, contact_line, directory
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League
from estandarte.web.notices.actions import renew_feed, stop_feed
from estandarte.web.realms.actions import choose_arms, rename_general
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.signup import actions as signup
from estandarte.web.teams.actions import choose_team
from estandarte.web.teams.lineup import coming_team

router = Router(auth=Token(), tags=["Your seat"])
SEAT = "/leagues/{slug}/seat"


def _one_of(names: Iterable[str]) -> Any:
    return Field(pattern=f"^({'|'.join(names)})$")


class SeatName(schemas.Input):
    name: Annotated[str, Field(min_length=1, max_length=40), AS_LINE]
    faction: Annotated[str, Field(max_length=60), AS_LINE] = ""

    @property
    def legible_name(self) -> str:
        if not self.name:
            raise ActionRejected(_("Give it a name."))
        return self.name


class TeamChoice(schemas.Input):
    team: str = Field("", pattern=r"^[a-z0-9]{0,12}$", description="Its id. Empty leaves it to the director.")


class NewSeat(SeatName, TeamChoice):
    pass


class Arms(schemas.Input):
    division: str = _one_of(DIVISIONS)
    colour: str = _one_of(COLOURS)
    metal: str = _one_of(METALS)
    charge: str = _one_of(CHARGES)
    metal_field: bool = Field(False, description="Whether the colour and the metal change places.")


class ContactLine(schemas.Input):
    line: Annotated[str, Field(max_length=LONGEST_LINE, description="An empty one deletes it."), AS_LINE]


class Contact(BaseModel):
    general: str | None = Field(description="Null before the start, and on the waiting list.")
    name: str
    line: str


class OwnSeat(Contact):
    league: str
    faction: str
    waiting: bool
    team: str
    arms: Arms


class CalendarLink(BaseModel):
    url: str = Field(description="It needs no token, and goes on working if yours is revoked.")


def _seated(request: HttpRequest, slug: str) -> LeagueViewer:
    viewer = viewer_for(request, slug, Access.MEMBER, started=False)
    if viewer.seat is None:
        raise NotAllowed(_("Only the league's generals can do that."))
    return viewer


@router.get(SEAT, response=responses(OwnSeat, 403))
def own_seat(request: HttpRequest, slug: Slug) -> OwnSeat:
    """Also before the start, and on the waiting list."""
    viewer = _seated(request, slug)
    seat = viewer.seat
    assert seat is not None
    return OwnSeat(
        league=slug,
        general=seat.general or None,
        name=seat.name,
        faction=seat.faction,
        line=contact_line(seat, viewer),
        waiting=seat.waiting,
        team=coming_team(viewer, seat) or "",
        arms=Arms(**asdict(shield_for(seat.shield))),
    )


@router.post("/invitations/{token}", response=responses(OwnSeat, 400))
def join(
    request: HttpRequest, token: Annotated[str, Path(pattern=r"^[-a-zA-Z0-9_]{1,32}$")], given: NewSeat
) -> OwnSeat:
    """Take a place, or a turn on the waiting list, with the last part of a league's invitation link."""
    league = get_object_or_404(League, invitation=token)
    signup.join(league, caller(request), given.legible_name, given.faction, given.team)
    return own_seat(request, league.slug)


@router.delete(SEAT, response=responses(Done, 403))
def leave(request: HttpRequest, slug: Slug) -> Done:
    """Before the start, or from the waiting list."""
    signup.leave(_seated(request, slug).actor())
    return Done()


@router.put(f"{SEAT}/name", response=responses(OwnSeat, 400, 403))
def rename(request: HttpRequest, slug: Slug, given: SeatName) -> OwnSeat:
    """Change your general's name and faction."""
    rename_general(viewer_for(request, slug, Access.PLAYER).actor(), given.legible_name, given.faction)
    return own_seat(request, slug)


@router.put(f"{SEAT}/team", response=responses(OwnSeat, 400, 403))
def join_team(request: HttpRequest, slug: Slug, given: TeamChoice) -> OwnSeat:
    """Until you are on the map, in a league whose players choose."""
    choose_team(_seated(request, slug).actor(), given.team)
    return own_seat(request, slug)


@router.put(f"{SEAT}/arms", response=responses(OwnSeat, 400, 403))
def change_arms(request: HttpRequest, slug: Slug, given: Arms) -> OwnSeat:
    """The colour and the metal also tint your realm."""
    choose_arms(_seated(request, slug).actor(), Shield(**given.model_dump()))
    return own_seat(request, slug)


@router.put(f"{SEAT}/contact", response=responses(OwnSeat, 400, 403))
def change_contact_line(request: HttpRequest, slug: Slug, given: ContactLine) -> OwnSeat:
    """Only fellow members see it."""
    set_contact_line(_seated(request, slug).actor(), given.line)
    return own_seat(request, slug)


@router.post(f"{SEAT}/calendar-link", response=responses(CalendarLink, 403))
def renew_calendar_link(request: HttpRequest, slug: Slug) -> CalendarLink:
    """Make an address for your deadlines and agreed battles, in iCalendar. Any earlier one stops working."""
    feed = renew_feed(viewer_for(request, slug, Access.PLAYER).actor())
    return CalendarLink(url=outbox.site_address(outbox.origin_of(request)) + reverse("league:feed", args=[feed.token]))


@router.delete(f"{SEAT}/calendar-link", response=responses(Done, 403))
def stop_calendar_link(request: HttpRequest, slug: Slug) -> Done:
    """The address stops working."""
    stop_feed(viewer_for(request, slug, Access.PLAYER).actor())
    return Done()


@router.get("/leagues/{slug}/contacts", response=responses(list[Contact], 403))
def contacts(request: HttpRequest, slug: Slug) -> list[Contact]:
    """For members only, even in a public league."""
    viewer = viewer_for(request, slug, Access.MEMBER, started=False)
    return [
        Contact(general=seat.general or None, name=seat.name, line=contact_line(seat, viewer))
        for seat in directory(viewer)
    ]
