"""The history of one hero, unit or item, read from the journal."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from estandarte.campaign.late_results.entering import LateResultEntered
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Battle
from estandarte.narration.campaign.heroes.history import HistoryLine, fighter_history, item_history
from estandarte.web.league.history import whole_season
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattlePhoto, BattleStory


class Episode(NamedTuple):
    round: int
    battle: Battle | None
    title: str
    lines: list[HistoryLine]
    stories: Sequence[BattleStory] = ()
    photos: Sequence[BattlePhoto] = ()


def of_fighter(viewer: LeagueViewer, general: str, key: str) -> list[Episode]:
    events = journal.events_naming(game_of(viewer.league), key)
    return _with_stories(viewer, _episodes(viewer, fighter_history(events, general, key, viewer.voice)))


def of_item(viewer: LeagueViewer, key: str) -> list[Episode]:
    return _episodes(viewer, item_history(journal.events_naming(game_of(viewer.league), key), key, viewer.voice))


def _episodes(viewer: LeagueViewer, lines: Iterable[HistoryLine]) -> list[Episode]:
    """Newest first."""
    battles = {(viewer.state.round, number): battle for number, battle in viewer.state.battles.items()}
    for round_number, settled in whole_season(viewer, BattleSettled):
        battles[round_number, settled.battle.number] = settled.battle
    for _entered_in, late in whole_season(viewer, LateResultEntered) if viewer.state.late_rounds else ():
        battles[late.round, late.fought.number] = late.fought
    grouped = groupby(
        sorted(lines, key=lambda line: line.round),
        lambda line: (line.round, battles.get((line.round, line.battle or 0))),
    )
    episodes = [
        Episode(number, battle, viewer.voice.battle(battle) if battle else "", [line for line in group if line.text])
        for (number, battle), group in grouped
    ]
    return episodes[::-1]


def _with_stories(viewer: LeagueViewer, episodes: list[Episode]) -> list[Episode]:
    """Both sides' stories and photos, once for each battle. A correction can give its number to other generals."""
    league, rounds = viewer.league, {episode.round for episode in episodes}
    stories = list(league.stories.filter(round__in=rounds).select_related("seat"))
    photos = list(league.photos.filter(round__in=rounds).select_related("seat"))
    told: set[tuple[int, int, str]] = set()
    full = []
    for episode in episodes:
        battle = episode.battle
        sides = {(episode.round, battle.number, general) for general in battle.generals} - told if battle else set()
        told |= sides
        words = [one for one in stories if (one.round, one.battle, one.seat.general) in sides]
        pictures = [one for one in photos if (one.round, one.battle, one.seat.general) in sides]
        full.append(episode._replace(stories=words, photos=pictures))
    return full
