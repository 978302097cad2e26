"""What each event adds to the history of one hero, unit or item."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from estandarte.campaign.adjustments.heroes import FighterAdjusted, ItemAssigned
from estandarte.campaign.draft import Event
from estandarte.campaign.heroes.aftermath import GameCounted
from estandarte.campaign.heroes.armies import ArmyListed
from estandarte.campaign.heroes.battle_lists import BattleListed
from estandarte.campaign.heroes.changes import FighterEvent
from estandarte.campaign.heroes.forge import ChallengeFought, ChallengeStruck, ItemForged
from estandarte.campaign.heroes.veterans import VeteransArrived
from estandarte.campaign.late_results.heroes import LateGameCounted
from estandarte.i18n import _
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.voice import Voice

EventsByRound = Iterable[tuple[int, Event]]


class HistoryLine(NamedTuple):
    """One with no text only says that the fighter was in that battle."""

    round: int
    battle: int | None
    text: str = ""
    rule: str = ""


def fighter_history(events: EventsByRound, general: str, key: str, voice: Voice) -> Iterator[HistoryLine]:
    known_as = None
    for round_number, event in events:
        if isinstance(event, ArmyListed | BattleListed) and event.general == general:
            name = next((recruit.name for recruit in event.recruits if recruit.id == key), known_as)
            if name != known_as:
                text = _("Known from now on as %(name)s.") if known_as else _("Mustered as %(name)s.")
                yield HistoryLine(round_number, None, text % {"name": name})
            known_as = name
        elif isinstance(event, VeteransArrived) and event.general == general:
            if known_as := next((one.name for one in event.veterans.fighters if one.id == key), None):
                text = _("Returns from last season.") if event.veterans.former else _("Joins as a veteran.")
                yield HistoryLine(round_number, None, text, event.rule)
        elif isinstance(event, GameCounted) and event.general == general and key in event.fighters:
            yield HistoryLine(round_number, event.battle)
        elif isinstance(event, LateGameCounted) and event.general == general and key in event.fought:
            yield HistoryLine(event.round, event.number)
        elif (general, key) in _fighters_in(event):
            yield _line(round_number, event, voice)


def item_history(events: EventsByRound, key: str, voice: Voice) -> Iterator[HistoryLine]:
    for round_number, event in events:
        named = isinstance(event, ItemForged | ItemAssigned) and event.item.id == key
        moved = isinstance(event, ChallengeFought | ChallengeStruck) and key in event.spoils.items
        if named or moved:
            yield _line(round_number, event, voice)
        elif isinstance(event, VeteransArrived) and any(item.id == key for item in event.veterans.items):
            text = _("%(general)s brings it to the league.") % {"general": voice.general(event.general)}
            yield HistoryLine(round_number, None, text, event.rule)


def _line(round_number: int, event: Event, voice: Voice) -> HistoryLine:
    return HistoryLine(round_number, getattr(event, "battle", None), describe_event(event, voice), event.rule)


def _fighters_in(event: Event) -> list[tuple[str | None, str | None]]:
    if isinstance(event, ChallengeFought | ChallengeStruck):
        return [(event.general, event.spoils.challenge.victor), (event.opponent, event.spoils.challenge.vanquished)]
    if isinstance(event, FighterAdjusted):
        return [(event.general, event.after.id)]
    if isinstance(event, ItemAssigned):
        return [(event.item.general, event.item.bearer)]
    return [(event.general, event.fighter)] if isinstance(event, FighterEvent) else []
