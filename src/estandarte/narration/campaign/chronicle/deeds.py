"""What heroes and units did. Whatever an amended report struck from the record is left out."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

from estandarte.campaign.draft import Event
from estandarte.campaign.heroes.forge import ChallengeFought, ChallengeStruck, ItemForged
from estandarte.campaign.heroes.quests import QuestCompleted
from estandarte.campaign.heroes.rewards import (
    AchievementEarned,
    AchievementStruck,
    PermanentStruck,
    RewardMadePermanent,
)
from estandarte.campaign.heroes.wounds import Wounded, WoundStruck
from estandarte.narration.campaign.chronicle.annals import Annals
from estandarte.narration.campaign.chronicle.peace_phrases import hero
from estandarte.narration.campaign.chronicle.pen import Pen, paragraphs, quoted
from estandarte.narration.campaign.heroes.terms import named

E = TypeVar("E", bound=Event)
TOLD_IN_FULL = 2  # of each kind of deed


class Deeds:
    def __init__(self, annals: Annals, pen: Pen) -> None:
        self.annals = annals
        self.pen = pen
        self.rules = annals.after.rules

    def paragraphs(self) -> list[str]:
        return paragraphs([*self._duels(), *self._honours(), *self._scars()], [*self._legends(), *self._quests()])

    def _standing(self, done: type[E], struck: type[Event], identity: Callable[[Any], Hashable]) -> list[E]:
        standing: dict[Hashable, E] = {}
        for event in self.annals.events:
            if isinstance(event, done):
                standing[identity(event)] = event
            elif isinstance(event, struck):
                standing.pop(identity(event), None)
        return list(standing.values())

    def _hero(self, name: str, general: str | None) -> str:
        return self.pen.say(hero, "of", name=name, general=self.pen.name(general))

    def _duels(self) -> Iterator[str]:
        duels = self._standing(ChallengeFought, ChallengeStruck, lambda event: (event.battle, event.spoils.challenge))
        duels.sort(key=lambda duel: not duel.spoils.items)
        for duel in duels[: max(TOLD_IN_FULL, sum(bool(duel.spoils.items) for duel in duels))]:
            victor, vanquished = duel.names
            if victor:
                key = "duel" if vanquished else "neutral_duel"
                yield self.pen.say(hero, key, hero=self._hero(victor, duel.general), vanquished=vanquished)
            else:
                yield self.pen.say(hero, "lost_duel", hero=self._hero(vanquished, duel.opponent))
            known = self.annals.after.items
            if items := [known[item].name for item in duel.spoils.items if item in known]:
                yield self.pen.say(hero, "spoils", items=quoted(items))

    def _honours(self) -> Iterator[str]:
        earned = defaultdict(list)
        for event in self._standing(AchievementEarned, AchievementStruck, _mark):
            if not event.mark.bought:
                earned[event.general, event.fighter].append(event)
        for events in sorted(earned.values(), key=len, reverse=True)[:TOLD_IN_FULL]:
            deeds = quoted(dict.fromkeys(named(self.rules.achievements, event.mark.id) for event in events))
            yield self.pen.say(hero, "honoured", hero=self._hero(events[0].name, events[0].general), deeds=deeds)

    def _scars(self) -> Iterator[str]:
        for event in [event for event in self._standing(Wounded, WoundStruck, _mark) if event.permanent][:TOLD_IN_FULL]:
            wound = named(self.rules.wounds, event.mark.id)
            yield self.pen.say(hero, "scar", hero=self._hero(event.name, event.general), deed=wound)

    def _legends(self) -> Iterator[str]:
        pen = self.pen
        made = self._standing(RewardMadePermanent, PermanentStruck, lambda event: (event.general, event.fighter))
        for event in made[:TOLD_IN_FULL]:
            reward = named(self.rules.achievements, event.achievement)
            yield pen.say(hero, "permanent", hero=self._hero(event.name, event.general), deed=reward)
        for forged in sorted(self.annals.of(ItemForged), key=lambda event: -event.item.value)[:TOLD_IN_FULL]:
            smith, bearer = pen.name(forged.general), self._hero(forged.name, forged.general)
            yield pen.say(hero, "forged", hero=bearer, name=forged.name, general=smith, item=forged.item.name)

    def _quests(self) -> Iterator[str]:
        pen, completed = self.pen, self.annals.of(QuestCompleted)
        for event in completed[:TOLD_IN_FULL]:
            yield pen.say(hero, "quest", general=pen.name(event.general), deed=named(self.rules.quests, event.quest))
        if others := completed[TOLD_IN_FULL:]:
            yield pen.say(hero, "more_quests", generals=pen.names(event.general for event in others))


def _mark(event: AchievementEarned | AchievementStruck | Wounded | WoundStruck) -> Hashable:
    return event.general, event.fighter, event.mark
