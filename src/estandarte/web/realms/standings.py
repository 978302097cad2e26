"""The standings as a table: each general's place, games and movement."""

from collections import Counter
from dataclasses import dataclass

from estandarte.campaign import renown
from estandarte.campaign.late_results.entering import LateResultEntered
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import General
from estandarte.web.league.history import RoundHistory, latest_resolved, whole_season
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer


@dataclass(frozen=True)
class StandingsRow:
    place: renown.Place
    general: General
    faction: str
    played: int
    climb: int  # places gained, or lost if negative


def rows(viewer: LeagueViewer) -> list[StandingsRow]:
    played, former = _games_played(viewer), _former_ranks(viewer)

    def row(place: renown.Place) -> StandingsRow:
        general = viewer.state.generals[place.score.general]
        climb = former.get(general.id, place.rank) - place.rank
        return StandingsRow(place, general, viewer.seat_of[general.id].faction, played[general.id], climb)

    return [row(place) for place in renown.standings(viewer.state)]


def compared_round(viewer: LeagueViewer) -> int | None:
    """Movement counts from the opening of the last round with a report. Not the first, when a rank means nothing."""
    number = latest_resolved(viewer)
    return number if number != 1 else None


def _games_played(viewer: LeagueViewer) -> Counter[str]:
    """On a table, and counted at the close, as victories are."""
    battles = {(number, event.battle.number): event.battle for number, event in whole_season(viewer, BattleSettled)}
    for _round, late in whole_season(viewer, LateResultEntered) if viewer.state.late_rounds else ():
        battles[late.round, late.fought.number] = late.fought
    return Counter(general for battle in battles.values() if battle.result.played for general in battle.generals)


def _former_ranks(viewer: LeagueViewer) -> dict[str, int]:
    if not (number := compared_round(viewer)):
        return {}
    compared = RoundHistory(viewer, number)
    opening = journal.state_before(compared.game, compared.records[0].sequence)
    return {place.score.general: place.rank for place in renown.standings(opening)}
