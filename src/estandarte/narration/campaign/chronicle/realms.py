"""What the round did to the realms: land, works, pacts and levies."""

from collections.abc import Collection, Iterator

from estandarte.campaign.alliances import AllianceChanged
from estandarte.campaign.banners import BannerDissolved, BannerRaised
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import general_of
from estandarte.campaign.territory import ConstructionCaptured, SiteDestroyed
from estandarte.campaign.works import ConstructionFinished, ConstructionRazed, SiteWorked
from estandarte.narration.campaign.chronicle.annals import Annals
from estandarte.narration.campaign.chronicle.peace_phrases import realm
from estandarte.narration.campaign.chronicle.pen import Headline, Pen, paragraphs, squares, work
from estandarte.narration.campaign.terms import listed

CITY, RUPTURE, EXPANSION = 45, 30, 5  # weights, beside those of battles
TOLD_IN_FULL = 3  # of each kind of news


class Realms:
    def __init__(self, annals: Annals, pen: Pen, told: Collection[ConstructionCaptured | None]) -> None:
        """`told` are the captures that the battles have already mentioned."""
        self.annals = annals
        self.pen = pen
        self.captures = [event for event in annals.of(ConstructionCaptured) if event not in told]
        self.finished = annals.of(ConstructionFinished)
        self.cities = [event for event in self.finished if event.kind is ConstructionKind.CITY][:TOLD_IN_FULL]
        # An alliance is recorded for both of its generals.
        self.pacts = {frozenset((each.general, each.other)): each for each in annals.of(AllianceChanged)}.values()

    def headlines(self) -> Iterator[Headline]:
        pen, growth = self.pen, self.annals.growth
        for city in self.cities:
            yield Headline(CITY, "city", {"general": pen.name(city.general)})
        for pact in self.pacts:
            if not pact.allied:
                yield Headline(RUPTURE, "rupture", {"pair": pen.names((pact.general, pact.other))})
        most = max(growth.values())
        widest = [general for general in growth if growth[general] == most]
        if most > 0 and len(widest) == 1:
            yield Headline(EXPANSION, "expansion", {"general": pen.names(widest)})

    def paragraphs(self) -> list[str]:
        return paragraphs(self._land(), self._works(), self._courts())

    def _land(self) -> Iterator[str]:
        pen, growth = self.pen, self.annals.growth
        for key, change in (("expansion", max(growth.values())), ("shrinking", min(growth.values()))):
            generals = [general for general in growth if growth[general] == change]
            if change > 0 if key == "expansion" else change < 0:
                key += "" if len(generals) == 1 else "_shared" if len(generals) <= TOLD_IN_FULL else "_common"
                yield pen.say(realm, key, general=pen.names(generals), squares=squares(abs(change)))
        for captured in self.captures[:TOLD_IN_FULL]:
            yield self._about("occupied", captured, loser=pen.name(captured.loser))
        for wrecked in self.annals.of(SiteDestroyed)[:TOLD_IN_FULL]:
            yield self._about("wrecked", wrecked, loser=pen.name(wrecked.loser))
        for razed in self.annals.of(ConstructionRazed)[:TOLD_IN_FULL]:
            yield self._about("razed", razed)

    def _works(self) -> Iterator[str]:
        yield from (self._about("city", city) for city in self.cities)
        lesser = [event for event in self.finished if event not in self.cities]
        if lesser:
            clauses = listed(self._about("built", event) for event in lesser[:TOLD_IN_FULL])
            yield self.pen.say(realm, "masons", clauses=clauses)
        yield from self._roll_call("more_built", [event.general for event in lesser[TOLD_IN_FULL:]])
        begun = (event for event in self.annals.of(SiteWorked) if not event.progress)
        yield from self._roll_call("begun", [each.general for each in begun if each.square in self.annals.after.sites])

    def _courts(self) -> Iterator[str]:
        annals, pen = self.annals, self.pen
        for pact in self.pacts:
            yield pen.say(realm, "allied" if pact.allied else "rupture", pair=pen.names((pact.general, pact.other)))
        yield from self._roll_call("raised", [event.general for event in annals.of(BannerRaised)])
        yield from self._roll_call("dissolved", [general_of(event.banner) for event in annals.of(BannerDissolved)])
        was, now = annals.before.generals, annals.after.generals
        changed = [general for general in annals.before.seats if was[general].active != now[general].active]
        yield from self._roll_call("silent", [general for general in changed if was[general].active])
        yield from self._roll_call("returned", [general for general in changed if now[general].active])

    def _roll_call(self, key: str, generals: list[str]) -> Iterator[str]:
        if len(set(generals)) > 2 * TOLD_IN_FULL:
            yield self.pen.say(realm, key, generals=self.pen.say(realm, "many", count=len(set(generals))))
        elif generals:
            yield self.pen.say(realm, key, generals=self.pen.names(generals))

    def _about(
        self,
        key: str,
        event: ConstructionCaptured | ConstructionFinished | ConstructionRazed | SiteDestroyed,
        **fields: str,
    ) -> str:
        pen = self.pen
        return pen.say(
            realm, key, general=pen.name(event.general), work=work(event.kind), where=pen.where(event.square), **fields
        )
