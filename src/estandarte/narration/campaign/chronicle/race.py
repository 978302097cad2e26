"""Who rose and who fell in the race for the play-off."""

from collections.abc import Iterator

from estandarte.campaign import playoff
from estandarte.narration.campaign.chronicle.annals import Annals
from estandarte.narration.campaign.chronicle.peace_phrases import race
from estandarte.narration.campaign.chronicle.pen import Headline, Pen, paragraphs, places, points

NEW_LEADER = 65  # a weight, beside those of battles
WITHIN_REACH = 4  # Renown
NAMED_LEADERS = 4


class Race:
    def __init__(self, annals: Annals, pen: Pen) -> None:
        self.annals = annals
        self.pen = pen

    def headlines(self) -> Iterator[Headline]:
        leader, *level = self.annals.leaders
        if not level and leader not in self.annals.former_leaders:
            yield Headline(NEW_LEADER, "leader", {"general": self.pen.name(leader)})

    def paragraphs(self) -> list[str]:
        return paragraphs([*self._top(), *self._movers()], self._cut())

    def _top(self) -> Iterator[str]:
        pen, leaders, former = self.pen, self.annals.leaders, self.annals.former_leaders
        best, *others = (place.score for place in self.annals.table)
        if len(leaders) > 1:
            key = "shared_lead" if len(leaders) <= NAMED_LEADERS else "crowded_lead"
            yield pen.say(race, key, generals=pen.names(leaders), count=len(leaders), points=best.objective)
            return
        key = "first_leader" if not former else "same_leader" if former == leaders else "new_leader"
        if len(former) > 1:
            key = "sole_leader"
        yield pen.say(race, key, general=pen.name(best.general), former=pen.names(former), points=best.objective)
        if others and not self.annals.of(playoff.SeasonEnded):
            gap = best.objective - others[0].objective
            key = "level" if not gap else "close" if gap <= WITHIN_REACH else "distant"
            yield pen.say(race, key, general=pen.name(others[0].general), gap=points(gap))

    def _movers(self) -> Iterator[str]:
        pen, climbs = self.pen, self.annals.climbs
        ranks = {place.score.general: place.rank for place in self.annals.table}
        if not climbs:
            return
        riser, faller = max(climbs, key=climbs.__getitem__), min(climbs, key=climbs.__getitem__)
        if climbs[riser] > 0 and ranks[riser] > 1:
            yield pen.say(race, "rose", general=pen.name(riser), places=places(climbs[riser]), rank=ranks[riser])
        if climbs[faller] < -1:
            yield pen.say(race, "fell", general=pen.name(faller), places=places(-climbs[faller]))

    def _cut(self) -> Iterator[str]:
        annals, pen = self.annals, self.pen
        now, tied = playoff.contested(annals.after)
        if annals.of(playoff.SeasonEnded):
            yield pen.say(race, "tied" if tied else "qualified", generals=pen.names(tied or now))
            return
        before, tied_before = playoff.contested(annals.before)
        entering = [general for general in now if general not in before]
        leaving = [general for general in before if general not in now]
        if annals.former_ranks and entering and leaving and not (tied or tied_before):
            yield pen.say(race, "swapped", entering=pen.names(entering), leaving=pen.names(leaving))
