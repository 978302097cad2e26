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
from estandarte.narration.campaign.chronicle.hero_phrases import hero
from estandarte.narration.campaign.chronicle.phrase_picker import PhrasePicker, paragraphs, quoted
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.heroes.terms import row_name

E = TypeVar("E", bound=Event)
TOLD_IN_FULL = 2  # of each kind of deed


class HeroWriter:
    def __init__(self, facts: RoundFacts, picker: PhrasePicker) -> None:
        self.facts = facts
        self.picker = picker
        self.rules = facts.after.rules

    def paragraphs(self) -> list[str]:
        return paragraphs(
            [*self._challenges(), *self._achievements(), *self._permanent_wounds()],
            [*self._permanent_rewards_and_items(), *self._quests()],
        )

    def _not_struck(self, done: type[E], struck: type[Event], identity: Callable[[Any], Hashable]) -> list[E]:
        kept: dict[Hashable, E] = {}
        for event in self.facts.events:
            if isinstance(event, done):
                kept[identity(event)] = event
            elif isinstance(event, struck):
                kept.pop(identity(event), None)
        return list(kept.values())

    def _hero(self, name: str, general: str | None) -> str:
        return self.picker.pick(hero, "of", name=name, general=self.picker.name(general))

    def _challenges(self) -> Iterator[str]:
        challenges = self._not_struck(
            ChallengeFought, ChallengeStruck, lambda event: (event.battle, event.spoils.challenge)
        )
        challenges.sort(key=lambda challenge: not challenge.spoils.items)
        for challenge in challenges[: max(TOLD_IN_FULL, sum(bool(challenge.spoils.items) for challenge in challenges))]:
            victor, vanquished = challenge.names
            if victor:
                key = "duel" if vanquished else "neutral_duel"
                yield self.picker.pick(hero, key, hero=self._hero(victor, challenge.general), vanquished=vanquished)
            else:
                yield self.picker.pick(hero, "lost_duel", hero=self._hero(vanquished, challenge.opponent))
            known = self.facts.after.items
            if items := [known[item].name for item in challenge.spoils.items if item in known]:
                yield self.picker.pick(hero, "spoils", items=quoted(items))

    def _achievements(self) -> Iterator[str]:
        earned = defaultdict(list)
        for event in self._not_struck(AchievementEarned, AchievementStruck, _mark):
            if not event.mark.bought:
                earned[event.general, event.fighter].append(event)
        for events in sorted(earned.values(), key=len, reverse=True)[:TOLD_IN_FULL]:
            deeds = quoted(dict.fromkeys(row_name(self.rules.achievements, event.mark.id) for event in events))
            yield self.picker.pick(hero, "honoured", hero=self._hero(events[0].name, events[0].general), deeds=deeds)

    def _permanent_wounds(self) -> Iterator[str]:
        for event in [event for event in self._not_struck(Wounded, WoundStruck, _mark) if event.permanent][
            :TOLD_IN_FULL
        ]:
            wound = row_name(self.rules.wounds, event.mark.id)
            yield self.picker.pick(hero, "scar", hero=self._hero(event.name, event.general), deed=wound)

    def _permanent_rewards_and_items(self) -> Iterator[str]:
        picker = self.picker
        made = self._not_struck(RewardMadePermanent, PermanentStruck, lambda event: (event.general, event.fighter))
        for event in made[:TOLD_IN_FULL]:
            reward = row_name(self.rules.achievements, event.achievement)
            yield picker.pick(hero, "permanent", hero=self._hero(event.name, event.general), deed=reward)
        for forged in sorted(self.facts.events_of(ItemForged), key=lambda event: -event.item.value)[:TOLD_IN_FULL]:
            owner, bearer = picker.name(forged.general), self._hero(forged.name, forged.general)
            yield picker.pick(hero, "forged", hero=bearer, name=forged.name, general=owner, item=forged.item.name)

    def _quests(self) -> Iterator[str]:
        picker, completed = self.picker, self.facts.events_of(QuestCompleted)
        for event in completed[:TOLD_IN_FULL]:
            yield picker.pick(
                hero, "quest", general=picker.name(event.general), deed=row_name(self.rules.quests, event.quest)
            )
        if others := completed[TOLD_IN_FULL:]:
            yield picker.pick(hero, "more_quests", generals=picker.names(event.general for event in others))


def _mark(event: AchievementEarned | AchievementStruck | Wounded | WoundStruck) -> Hashable:
    return event.general, event.fighter, event.mark
