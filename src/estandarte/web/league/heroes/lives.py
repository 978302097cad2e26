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
from estandarte.narration.campaign.events import tell
from estandarte.web.league.history import Told, whole_season
from estandarte.web.league.service import game_of, journal
from estandarte.web.league.visits import Visit


@dataclass
class Episode:
    round: int
    battle: Battle | None
    title: str
    lines: list[Told] = field(default_factory=list)


def of_fighter(visit: Visit, general: str, key: str) -> list[Episode]:
    names: list[str] = []

    def lines(event: Event) -> list[Told] | None:
        if isinstance(event, ArmyListed) and event.general == general:
            name = next((recruit.name for recruit in event.recruits if recruit.id == key), None)
            if name is None or [name] == names[-1:]:
                return None
            names.append(name)
            text = _("Known from now on as %(name)s.") if names[1:] else _("Mustered as %(name)s.")
            return [Told(text % {"name": name}, "")]
        if isinstance(event, GameCounted) and event.general == general and key in event.fighters:
            return []
        return _told(visit, event) if (general, key) in _fighters_in(event) else None

    return _episodes(visit, key, lines)


def of_item(visit: Visit, key: str) -> list[Episode]:
    def lines(event: Event) -> list[Told] | None:
        named = isinstance(event, ItemForged | ItemAssigned) and event.item.id == key
        moved = isinstance(event, ChallengeFought | ChallengeStruck) and key in event.spoils.items
        return _told(visit, event) if named or moved else None

    return _episodes(visit, key, lines)


def _fighters_in(event: Event) -> list[tuple[str | None, str | None]]:
    if isinstance(event, ChallengeFought | ChallengeStruck):
        return [(event.general, event.spoils.challenge.victor), (event.opponent, event.spoils.challenge.vanquished)]
    if isinstance(event, FighterAdjusted):
        return [(event.general, event.after.id)]
    if isinstance(event, ItemAssigned):
        return [(event.item.general, event.item.bearer)]
    return [(event.general, event.fighter)] if isinstance(event, FighterEvent) else []


def _told(visit: Visit, event: Event) -> list[Told]:
    return [Told(tell(event, visit.voice), event.rule)]


def _episodes(visit: Visit, key: str, lines: Callable[[Event], list[Told] | None]) -> list[Episode]:
    """Newest first. `lines` gives None for an event that is about something else."""
    battles = {(visit.state.round, number): battle for number, battle in visit.state.battles.items()}
    for round_number, settled in whole_season(visit, BattleSettled):
        battles[round_number, settled.battle.number] = settled.battle
    episodes: list[Episode] = []
    for round_number, event in journal.events_naming(game_of(visit.league), key):
        if (told := lines(event)) is not None:
            battle = battles.get((round_number, getattr(event, "battle", None) or 0))
            if not episodes or (episodes[-1].round, episodes[-1].battle) != (round_number, battle):
                episodes.append(Episode(round_number, battle, visit.voice.battle(battle) if battle else ""))
            episodes[-1].lines += told
    return episodes[::-1]
