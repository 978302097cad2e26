"""Who rose and who fell in the race for the title."""

from collections.abc import Iterator

from estandarte.campaign import playoff
from estandarte.campaign.renown import title_race
from estandarte.narration.campaign.chronicle.phrase_picker import (
    HeadlineCandidate,
    PhrasePicker,
    count_places,
    count_points,
    count_squares,
    paragraphs,
)
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.chronicle.standings_phrases import race

NEW_LEADER_WEIGHT = 65  # as a headline, beside the weights of battles
CHAMPION_WEIGHT = 1000
CLOSE_GAP = 4  # Renown
NAMED_LEADERS = 4


class StandingsWriter:
    def __init__(self, facts: RoundFacts, picker: PhrasePicker) -> None:
        self.facts = facts
        self.picker = picker

    def headlines(self) -> Iterator[HeadlineCandidate]:
        if champion := self.facts.after.champion:
            yield HeadlineCandidate(CHAMPION_WEIGHT, "champion", {"general": self.picker.name(champion)})
        leader, *level = self.facts.leaders
        if not level and leader not in self.facts.former_leaders:
            yield HeadlineCandidate(NEW_LEADER_WEIGHT, "leader", {"general": self.picker.name(leader)})

    def paragraphs(self) -> list[str]:
        return paragraphs(
            [*self._lead(), *self._movers()],
            self._qualification() if self.facts.after.rules.has_playoff else self._title(),
        )

    def _lead(self) -> Iterator[str]:
        picker, leaders, former = self.picker, self.facts.leaders, self.facts.former_leaders
        best, *others = (place.score for place in self.facts.standings)
        if len(leaders) > 1:
            key = "shared_lead" if len(leaders) <= NAMED_LEADERS else "crowded_lead"
            yield picker.pick(race, key, generals=picker.names(leaders), count=len(leaders), points=best.objective)
            return
        key = "first_leader" if not former else "same_leader" if former == leaders else "new_leader"
        if len(former) > 1:
            key = "sole_leader"
        yield picker.pick(
            race, key, general=picker.name(best.general), former=picker.names(former), points=best.objective
        )
        if others and not self.facts.events_of(playoff.SeasonEnded):
            gap = best.objective - others[0].objective
            key = "level" if not gap else "close" if gap <= CLOSE_GAP else "distant"
            yield picker.pick(race, key, general=picker.name(others[0].general), gap=count_points(gap))

    def _movers(self) -> Iterator[str]:
        picker, places_gained = self.picker, self.facts.places_gained
        ranks = {place.score.general: place.rank for place in self.facts.standings}
        if not places_gained:
            return
        riser, faller = (
            max(places_gained, key=places_gained.__getitem__),
            min(places_gained, key=places_gained.__getitem__),
        )
        if places_gained[riser] > 0 and ranks[riser] > 1:
            yield picker.pick(
                race, "rose", general=picker.name(riser), places=count_places(places_gained[riser]), rank=ranks[riser]
            )
        if places_gained[faller] < -1:
            yield picker.pick(race, "fell", general=picker.name(faller), places=count_places(-places_gained[faller]))

    def _title(self) -> Iterator[str]:
        state, picker = self.facts.after, self.picker
        best, goal = title_race(state)[0].score, state.rules.places_to_win
        if state.champion:
            key = "conqueror" if goal else "champion"
            yield picker.pick(race, key, general=picker.name(state.champion), squares=count_squares(best.squares))
        elif tied := playoff.unsettled_tie(state):
            yield picker.pick(race, "tied_for_title", generals=picker.names(tied))
        elif goal:
            missing = count_squares(goal - best.squares)
            yield picker.pick(race, "nearest", general=picker.name(best.general), squares=missing)

    def _qualification(self) -> Iterator[str]:
        facts, picker = self.facts, self.picker
        now, tied = playoff.contested(facts.after)
        if facts.events_of(playoff.SeasonEnded):
            yield picker.pick(race, "tied" if tied else "qualified", generals=picker.names(tied or now))
            return
        before, tied_before = playoff.contested(facts.before)
        entering = [general for general in now if general not in before]
        leaving = [general for general in before if general not in now]
        if facts.former_ranks and entering and leaving and not (tied or tied_before):
            yield picker.pick(race, "swapped", entering=picker.names(entering), leaving=picker.names(leaving))
