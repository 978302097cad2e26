"""The position that a half-played league will start from, while the director puts it together.

It is kept as a Founder for each seat, whose id and allies are seats' keys. Generals get their ids at the start.
"""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.founding import Founder
from estandarte.campaign.half_played import Founders, allies_of, renamed, try_start
from estandarte.narration.campaign.half_played import explain_position
from estandarte.web.league import veterans
from estandarte.web.league.store import board_of, opening_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Footing, League, Seat
from estandarte.web.versions import version_of


def key_of(seat: Seat) -> str:
    return str(seat.pk)


def entered(league: League) -> Founders:
    rows = Footing.objects.filter(seat__league=league).exclude(position="").order_by("seat_id")
    texts = rows.values_list("position", flat=True)
    return {founder.id: founder for founder in (msgspec.json.decode(text, type=Founder) for text in texts)}


def with_veterans(league: League, founders: Founders) -> Founders:
    brought = {str(seat): theirs for seat, theirs in veterans.by_seat(league).items()}
    return {key: replace(one, veterans=brought.get(key, one.veterans)) for key, one in founders.items()}


def store(league: League, founders: Founders) -> None:
    """Replace the whole position of a league that the caller has locked."""
    Footing.objects.filter(seat__league=league).update(position="")
    rows = [Footing(seat_id=int(key), position=msgspec.json.encode(one).decode()) for key, one in founders.items()]
    Footing.objects.bulk_create(rows, update_conflicts=True, unique_fields=["seat"], update_fields=["position"])


def renumber(footing: Footing, seats: Mapping[int, int]) -> None:
    """Follow seats that an import or a restore has given new ids."""
    if footing.position:
        keys = {str(old): str(new) for old, new in seats.items()}
        founder = msgspec.json.decode(footing.position, type=Founder)
        footing.position = msgspec.json.encode(renamed(founder, keys)).decode()


def position_version(founders: Founders, key: str) -> str:
    """Saving one general's position replaces it, and their alliances."""
    own = replace(founders[key], allies=()) if key in founders else None
    return version_of(own, sorted(allies_of(founders, key)))


def start_version(viewer: LeagueViewer, founders: Founders) -> str:
    playing = [seat.pk for seat in viewer.seats if not seat.waiting]
    return version_of(with_veterans(viewer.league, founders), playing, board_of(viewer.league), viewer.league.ruleset)


class StartPreview(NamedTuple):
    viewer: LeagueViewer  # of the league as it would start, less the generals whose position is refused
    faults: dict[str, str]  # by seat's key


def preview_start(league: League, founders: Founders, last: str = "") -> StartPreview:
    """Where two generals claim one square, the fault is given to `last`."""
    viewer = LeagueViewer(league, None)
    for seat in viewer.seats:
        seat.general = "" if seat.waiting else key_of(seat)
    order = sorted(viewer.seat_of, key=lambda key: key == last)
    viewer.state, refusals = try_start(opening_of(league), with_veterans(league, founders), order)
    faults = {key: _("No position is entered yet.") for key in order if key not in founders}
    faults |= {key: explain_position(refusal, founders, viewer.voice) for key, refusal in refusals.items()}
    return StartPreview(viewer, faults)
