"""What is on a square of the map."""

from typing import NamedTuple

from estandarte.campaign.state import Battle, PlaceDetails, Site
from estandarte.campaign.survey import Survey
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.voice import Voice


class SquareFacts(NamedTuple):
    square: int
    name: str
    details: PlaceDetails
    terrain: str
    owner: str | None
    construction: str  # finished or not
    rounds_to_build: int
    garrison: int
    site: Site | None
    banner: str
    banner_points: int
    closed_by: str | None  # the general whose zone closes it to `reader`
    battle: Battle | None


def describe_square(square: int, survey: Survey, voice: Voice, reader: str) -> SquareFacts:
    state = voice.state
    site, banner = state.sites.get(square), survey.banner_at.get(square)
    work = state.constructions.get(square) or site
    return SquareFacts(
        square=square,
        name=voice.place_name(square),
        details=state.place(square),
        terrain=terms.terrain(state.board.terrain[square], state.rules),
        owner=state.owners.get(square),
        construction=terms.construction(work.kind, state.rules) if work else "",
        rounds_to_build=state.rules.constructions[work.kind].rounds if work else 0,
        garrison=state.rules.constructions[work.kind].garrison if work else 0,
        site=site,
        banner=voice.whose_banner(banner.id) if banner else "",
        banner_points=state.rules.banners[banner.kind].points if banner else 0,
        closed_by=survey.closed_by(square, reader),
        battle=next((battle for battle in state.battles.values() if battle.place == square), None),
    )
