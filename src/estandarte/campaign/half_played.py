"""The position of a league that was begun elsewhere, while it is put together a general at a time."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from estandarte.campaign import engine, founding
from estandarte.campaign.draft import Draft
from estandarte.campaign.founding import Founder, Opening
from estandarte.campaign.state import State
from estandarte.refusal import Refusal

Founders = dict[str, Founder]  # by id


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


def renamed(founder: Founder, ids: Mapping[str, str]) -> Founder:
    """With the new ids of the general and their allies. Allies who have none are left out."""
    return replace(founder, id=ids[founder.id], allies=tuple(ids[ally] for ally in founder.allies if ally in ids))


def playing_as(founders: Founders, ids: Mapping[str, str]) -> Founders:
    """Those in `ids`, renamed, without allies who are not playing, and with others' home cities as captured."""
    fallen = {founders[key].home for key in ids if founders[key].home_lost}
    founders = {
        key: replace(one, captured=tuple(sorted({*one.captured, *(fallen - {one.home}) & one.constructions.keys()})))
        for key, one in founders.items()
    }
    return {key: renamed(founders[key], ids) for key in ids}


def try_start(opening: Opening, founders: Founders, order: Sequence[str]) -> tuple[State, dict[str, Refusal]]:
    """Seat all who can be seated, and say why not the others. Of two who claim one square, the later is refused."""
    playing = playing_as(founders, {key: key for key in order if key in founders})
    draft, refusals = Draft(engine.begin(opening)), {}
    for key, founder in playing.items():
        try:
            founding.seat(draft, founder)
        except Refusal as refusal:
            refusals[key] = refusal
    for key in draft.state.seats:
        try:
            for ally in (ally for ally in playing[key].allies if ally in draft.state.generals):
                founding.make_allies(draft, key, ally)
        except Refusal as refusal:
            refusals[key] = refusal
    return draft.state, refusals
