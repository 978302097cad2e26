"""The position that a half-played league will start from, while the director puts it together.

It is kept as a Founder for each seat, whose id and allies are seats' keys. Generals get their ids at the start.
"""

import secrets
from collections.abc import Mapping, Sequence
from copy import copy
from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign import engine, founding
from estandarte.campaign.draft import Draft
from estandarte.campaign.founding import Founder, Opening
from estandarte.formats.errors import BadInput
from estandarte.formats.rosters import RosterPlayer
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.refusal import Refusal
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.seats import seated
from estandarte.web.league.store import board_of, general_id, rules_of
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import Footing, League, Seat, User
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import roster

Founders = dict[str, Founder]


def key_of(seat: Seat) -> str:
    return str(seat.pk)


def entered(league: League) -> Founders:
    rows = Footing.objects.filter(seat__league=league).exclude(position="").order_by("seat_id")
    texts = rows.values_list("position", flat=True)
    return {founder.id: founder for founder in (msgspec.json.decode(text, type=Founder) for text in texts)}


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
        allies = tuple(keys[ally] for ally in founder.allies if ally in keys)
        footing.position = msgspec.json.encode(replace(founder, id=keys[founder.id], allies=allies)).decode()


def allies_of(founders: Founders, key: str) -> set[str]:
    """It is enough for either general to name the other."""
    named = founders[key].allies if key in founders else ()
    return {*named, *(other.id for other in founders.values() if key in other.allies)}


def with_founder(founders: Founders, founder: Founder) -> Founders:
    """Its list of allies is the whole truth about its alliances."""
    others = {
        key: replace(one, allies=tuple(a for a in one.allies if a != founder.id)) for key, one in founders.items()
    }
    return others | {founder.id: founder}


def import_sheet(league: League, written: Sequence[Founder]) -> list[Seat]:
    """Take a sheet's rows into a locked league, with a seat for each new name. Gives those seats."""
    found = roster.entrants(league, [RosterPlayer(founder.id) for founder in written])
    new = [entrant.seat for entrant in found if entrant.seat.pk is None]
    roster.admit(league, found, make_room=True)
    keys = {name_key(seat.name): key_of(seat) for seat in league.seats.all()}
    keys |= {name_key(entrant.written): key_of(entrant.seat) for entrant in found}
    rows = {}
    for founder in written:
        if stranger := next((ally for ally in founder.allies if name_key(ally) not in keys), None):
            message = _("%(general)s is allied with “%(name)s”, who is neither on the sheet nor in the league.")
            raise BadInput(message % {"general": founder.id, "name": roster.seat_name(stranger)})
        key = keys[name_key(founder.id)]
        rows[key] = replace(founder, id=key, allies=tuple(keys[name_key(ally)] for ally in founder.allies))
    store(league, entered(league) | rows)
    return new


class Rehearsal(NamedTuple):
    viewer: LeagueViewer  # of the league as it would start, less the generals whose position is refused
    faults: dict[str, str]  # by seat's key


def rehearse(league: League, user: User | None, founders: Founders, last: str = "") -> Rehearsal:
    """Seat everyone who can be seated. Of two who claim one square, the later has the fault: `last` comes last."""
    viewer, faults = LeagueViewer(league, user), {}
    seats = [copy(seat) for seat in viewer.seats if not seat.waiting]
    for seat in seats:
        seat.general = key_of(seat)
    viewer.seats = seats
    playing = _among(founders, {seat.general: seat.general for seat in seats if seat.general in founders})
    draft = Draft(engine.begin(Opening(board_of(league), rules_of(league))))
    for key in sorted((seat.general for seat in seats), key=lambda key: key == last):
        if key not in playing:
            faults[key] = _("No position is entered yet.")
            continue
        try:
            founding.seat(draft, playing[key])
        except Refusal as refusal:
            faults[key] = _explained(viewer, refusal, playing)
    for key in draft.state.seats:
        try:
            for ally in (ally for ally in playing[key].allies if ally in draft.state.generals):
                founding.make_allies(draft, key, ally)
        except Refusal as refusal:
            faults[key] = _explained(viewer, refusal, playing)
    viewer.state = draft.state
    return Rehearsal(viewer, faults)


def _explained(viewer: LeagueViewer, refusal: Refusal, founders: Founders) -> str:
    text = explain_refusal(refusal, viewer.voice)
    rivals = (founders.get(str(refusal.details.get(role))) for role in ("general", "other"))
    if refusal.code == "square_taken" and any(one and one.home == refusal.details["square"] for one in rivals):
        return text + " " + _("If a home city has fallen, mark it as lost in its first owner’s position.")
    return text


def _among(founders: Founders, ids: Mapping[str, str]) -> Founders:
    """Those in `ids`, renamed, without allies who are not playing, and with others' home cities as captured."""
    fallen = {founders[key].home for key in ids if founders[key].home_lost}
    founders = {
        key: replace(one, captured=tuple(sorted({*one.captured, *(fallen - {one.home}) & one.constructions.keys()})))
        for key, one in founders.items()
    }
    return {
        key: replace(founders[key], id=new, allies=tuple(ids[ally] for ally in founders[key].allies if ally in ids))
        for key, new in ids.items()
    }


def start(league: League, director: User, round_number: int) -> None:
    with lock_league(Actor(league, director), Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        league = locked.league
        seats, founders = seated(league), entered(league)
        rehearsal = rehearse(league, director, founders)
        for key, fault in rehearsal.faults.items():
            raise ActionRejected(f"{rehearsal.viewer.seat_of[key].name}: {fault}")
        secrets.SystemRandom().shuffle(seats)
        playing = _among(founders, {key_of(seat): general_id(number) for number, seat in enumerate(seats, 1)})
        locked.start([(seat, playing[key_of(seat)]) for seat in seats], round_number)
