"""What the round did to the realms: land, works, alliances and banners."""

from collections.abc import Collection, Iterator

from estandarte.campaign.alliances import AllianceChanged
from estandarte.campaign.banners import BannerDissolved, BannerRaised
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import general_of
from estandarte.campaign.territory import ConstructionCaptured, SiteDestroyed
from estandarte.campaign.works import ConstructionFinished, ConstructionRazed, SiteWorked
from estandarte.narration.campaign.chronicle.phrase_picker import (
    HeadlineCandidate,
    PhrasePicker,
    count_squares,
    paragraphs,
)
from estandarte.narration.campaign.chronicle.realm_phrases import realm
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.terms import listed

CITY_WEIGHT, BROKEN_ALLIANCE_WEIGHT, EXPANSION_WEIGHT = 45, 30, 5  # as headlines, beside the weights of battles
TOLD_IN_FULL = 3  # of each kind of news


class RealmWriter:
    def __init__(
        self, facts: RoundFacts, picker: PhrasePicker, mentioned: Collection[ConstructionCaptured | None]
    ) -> None:
        """`mentioned` are the captures that the battles have already covered."""
        self.facts = facts
        self.picker = picker
        self.captures = [event for event in facts.events_of(ConstructionCaptured) if event not in mentioned]
        self.finished = facts.events_of(ConstructionFinished)
        settlements = facts.before.rules.constructions_with[ConstructionTrait.SETTLEMENT]
        self.cities = [event for event in self.finished if event.kind in settlements][:TOLD_IN_FULL]
        # An alliance is recorded for both of its generals.
        self.alliance_changes = {
            frozenset((each.general, each.other)): each for each in facts.events_of(AllianceChanged)
        }.values()

    def headlines(self) -> Iterator[HeadlineCandidate]:
        picker, squares_gained = self.picker, self.facts.squares_gained
        for city in self.cities:
            fields: dict[str, object] = {"general": picker.name(city.general), "work": picker.a_construction(city.kind)}
            yield HeadlineCandidate(CITY_WEIGHT, self._founding(city), fields)
        for change in self.alliance_changes:
            if not change.allied:
                yield HeadlineCandidate(
                    BROKEN_ALLIANCE_WEIGHT, "rupture", {"pair": picker.names((change.general, change.other))}
                )
        most = max(squares_gained.values())
        widest = [general for general in squares_gained if squares_gained[general] == most]
        if most > 0 and len(widest) == 1:
            yield HeadlineCandidate(EXPANSION_WEIGHT, "expansion", {"general": picker.names(widest)})

    def paragraphs(self) -> list[str]:
        return paragraphs(self._land(), self._works(), self._alliances_and_banners())

    def _land(self) -> Iterator[str]:
        picker, squares_gained = self.picker, self.facts.squares_gained
        for key, change in (("expansion", max(squares_gained.values())), ("shrinking", min(squares_gained.values()))):
            generals = [general for general in squares_gained if squares_gained[general] == change]
            if change > 0 if key == "expansion" else change < 0:
                key += "" if len(generals) == 1 else "_shared" if len(generals) <= TOLD_IN_FULL else "_common"
                yield picker.pick(realm, key, general=picker.names(generals), squares=count_squares(abs(change)))
        for captured in self.captures[:TOLD_IN_FULL]:
            yield self._about("occupied", captured, loser=picker.name(captured.loser))
        for wrecked in self.facts.events_of(SiteDestroyed)[:TOLD_IN_FULL]:
            yield self._about("wrecked", wrecked, loser=picker.name(wrecked.loser))
        for razed in self.facts.events_of(ConstructionRazed)[:TOLD_IN_FULL]:
            yield self._about("razed", razed)

    def _founding(self, event: ConstructionFinished) -> str:
        """The phrases about bells and gates suit only a city that the club has not renamed."""
        is_city = event.kind is ConstructionKind.CITY and not name_of(event.kind, self.facts.before.rules).typed
        return "city" if is_city else "settlement"

    def _works(self) -> Iterator[str]:
        for city in self.cities:
            is_named = self.picker.voice.place_name(city.square)
            yield self._about("founded_by_name" if is_named else self._founding(city), city)
        lesser = [event for event in self.finished if event not in self.cities]
        if lesser:
            clauses = listed(self._about("built", event) for event in lesser[:TOLD_IN_FULL])
            yield self.picker.pick(realm, "masons", clauses=clauses)
        yield from self._list_generals("more_built", [event.general for event in lesser[TOLD_IN_FULL:]])
        begun = (event for event in self.facts.events_of(SiteWorked) if not event.progress)
        yield from self._list_generals(
            "begun", [each.general for each in begun if each.square in self.facts.after.sites]
        )

    def _alliances_and_banners(self) -> Iterator[str]:
        facts, picker = self.facts, self.picker
        for change in self.alliance_changes:
            yield picker.pick(
                realm, "allied" if change.allied else "rupture", pair=picker.names((change.general, change.other))
            )
        yield from self._list_generals("raised", [event.general for event in facts.events_of(BannerRaised)])
        yield from self._list_generals(
            "dissolved", [general_of(event.banner) for event in facts.events_of(BannerDissolved)]
        )
        was, now = facts.before.generals, facts.after.generals
        changed = [general for general in facts.before.seats if was[general].active != now[general].active]
        yield from self._list_generals("silent", [general for general in changed if was[general].active])
        yield from self._list_generals("returned", [general for general in changed if now[general].active])

    def _list_generals(self, key: str, generals: list[str]) -> Iterator[str]:
        if len(set(generals)) > 2 * TOLD_IN_FULL:
            yield self.picker.pick(realm, key, generals=self.picker.pick(realm, "many", count=len(set(generals))))
        elif generals:
            yield self.picker.pick(realm, key, generals=self.picker.names(generals))

    def _about(
        self,
        key: str,
        event: ConstructionCaptured | ConstructionFinished | ConstructionRazed | SiteDestroyed,
        **fields: str,
    ) -> str:
        picker = self.picker
        return picker.pick(
            realm,
            key,
            general=picker.name(event.general),
            work=picker.a_construction(event.kind),
            where=picker.where(event.square),
            place=picker.voice.place_name(event.square),
            **fields,
        )
