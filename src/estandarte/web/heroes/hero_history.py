"""The history of one hero, unit or item, read from the journal."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from estandarte.campaign.adjustments.heroes import FighterAdjusted, ItemAssigned
from estandarte.campaign.draft import Event
from estandarte.campaign.heroes.aftermath import GameCounted
from estandarte.campaign.heroes.armies import ArmyListed
from estandarte.campaign.heroes.changes import FighterEvent
from estandarte.campaign.heroes.forge import ChallengeFought, ChallengeStruck, ItemForged
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Battle
from estandarte.web.league.citations import CitedText, narrate
from estandarte.web.league.history import whole_season
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import LeagueViewer


@dataclass
class Episode:
    round: int
    battle: Battle | None
    title: str
    lines: list[CitedText] = field(default_factory=list)


def of_fighter(viewer: LeagueViewer, general: str, key: str) -> list[Episode]:
    names: list[str] = []

    def lines(event: Event) -> list[CitedText] | None:
        if isinstance(event, ArmyListed) and event.general == general:
            name = next((recruit.name for recruit in event.recruits if recruit.id == key), None)
            if name is None or [name] == names[-1:]:
                return None
            names.append(name)
            text = _("Known from now on as %(name)s.") if names[1:] else _("Mustered as %(name)s.")
            return [CitedText(text % {"name": name}, "")]
        if isinstance(event, GameCounted) and event.general == general and key in event.fighters:
            return []
        return narrate([event], viewer.voice) if (general, key) in _fighters_in(event) else None

    return _episodes(viewer, key, lines)


def of_item(viewer: LeagueViewer, key: str) -> list[Episode]:
    def lines(event: Event) -> list[CitedText] | None:
        named = isinstance(event, ItemForged | ItemAssigned) and event.item.id == key
        moved = isinstance(event, ChallengeFought | ChallengeStruck) and key in event.spoils.items
        return narrate([event], viewer.voice) if named or moved else None

    return _episodes(viewer, key, lines)


def _fighters_in(event: Event) -> list[tuple[str | None, str | None]]:
    if isinstance(event, ChallengeFought | ChallengeStruck):
        return [(event.general, event.spoils.challenge.victor), (event.opponent, event.spoils.challenge.vanquished)]
    if isinstance(event, FighterAdjusted):
        return [(event.general, event.after.id)]
    if isinstance(event, ItemAssigned):
        return [(event.item.general, event.item.bearer)]
    return [(event.general, event.fighter)] if isinstance(event, FighterEvent) else []


def _episodes(viewer: LeagueViewer, key: str, lines: Callable[[Event], list[CitedText] | None]) -> list[Episode]:
    """Newest first. `lines` gives None for an event that is about something else."""
    battles = {(viewer.state.round, number): battle for number, battle in viewer.state.battles.items()}
    for round_number, settled in whole_season(viewer, BattleSettled):
        battles[round_number, settled.battle.number] = settled.battle
    episodes: list[Episode] = []
    for round_number, event in journal.events_naming(game_of(viewer.league), key):
        if (found := lines(event)) is not None:
            battle = battles.get((round_number, getattr(event, "battle", None) or 0))
            if not episodes or (episodes[-1].round, episodes[-1].battle) != (round_number, battle):
                episodes.append(Episode(round_number, battle, viewer.voice.battle(battle) if battle else ""))
            episodes[-1].lines += found
    return episodes[::-1]
