"""Step 5 of the close: what each general is paid, line by line."""

from collections import Counter
from collections.abc import Collection, Iterator

from estandarte.campaign.citations import Rule
from estandarte.campaign.places import places_held
from estandarte.campaign.renown import constructions_held
from estandarte.campaign.round_events import event_income
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import General, PlaceDetails, State
from estandarte.campaign.treasury import Booked, Entry


class Turnout:
    """Who did what on the table this round: in all its games, or in those that count for one round."""

    def __init__(self, state: State, counting_for: int | None = None) -> None:
        results = [
            (general, battle.result)
            for battle in state.battles.values()
            for general in battle.generals
            if counting_for in (None, battle.round_for(general, state.round))
        ]
        self.played = {general for general, result in results if result.played}
        self.victorious = {general for general, result in results if result.winner == general}
        self.survived = {general for general, result in results if general in result.survivors}
        if counting_for in (None, state.round):
            self.played |= {each.volunteer for each in state.battles.values() if each.volunteer and each.result.played}
            for game in state.extra_games.values():
                self.played.update(game.credited_players)
                self.victorious.update(game.credited_winners)

    @property
    def present(self) -> set[str | None]:
        """Those who have not missed the round."""
        return {*self.played, *self.victorious}


def income(state: State, owed: Collection[str] = ()) -> list[Booked]:
    """What a close would pay on this map and these results. The `owed` get this round's pay for a postponed battle."""
    if not state.rules.has_resources:
        return []
    rules = state.rules
    turnouts = {Rule.POSTPONEMENT: Turnout(state, state.round - 1), Rule.INCOME: Turnout(state, state.round)}
    squares, held = Counter(state.owners.values()), constructions_held(state)
    places = places_held(state)
    active = [general for general in state.seats if state.generals[general].active]
    active_squares = sum(squares[general] for general in active)
    lines: list[Booked] = []
    for name in state.seats:
        first = len(lines)
        lines += _base_income(state, state.generals[name], held, places[name])
        if not state.generals[name].active:
            continue
        for rule, turnout in turnouts.items():
            if rule is Rule.INCOME and name in owed:
                continue
            if name in turnout.played:
                lines.append(Booked(name, rules.playing_income, Entry.PLAYED, rule=rule))
            if name in turnout.victorious:
                lines.append(Booked(name, rules.victory_income, Entry.VICTORY, rule=rule))
            if name in turnout.survived:
                lines.append(Booked(name, rules.commander_income, Entry.COMMANDER, rule=rule))
        if 100 * squares[name] * len(active) < rules.aid_percent * active_squares:
            lines.append(Booked(name, rules.aid_income, Entry.AID, count=squares[name], rule=Rule.AID))
        lines += event_income(state, name, sum(line.amount for line in lines[first:]))
    return [line for line in lines if line.amount]


def _base_income(
    state: State, general: General, held: Counter[tuple[str, ConstructionKind]], places: list[PlaceDetails]
) -> Iterator[Booked]:
    rules, total = state.rules, 0
    for kind in rules.construction_kinds:
        if count := held[general.id, kind]:
            amount = count * rules.constructions[kind].income
            total += amount
            yield Booked(general.id, amount, Entry.CONSTRUCTIONS, kind, count, rule=Rule.INCOME)
    if paying := [place.income for place in places if place.income]:
        total += sum(paying)
        yield Booked(general.id, sum(paying), Entry.PLACES, count=len(paying), rule=Rule.INCOME)
    if not general.active:
        kept = total * rules.inactive_income_percent // 100
        yield Booked(general.id, kept - total, Entry.INACTIVE, rule=Rule.INACTIVITY)
        total = kept
    if total < rules.minimum_income:
        yield Booked(general.id, rules.minimum_income - total, Entry.MINIMUM, rule=Rule.MINIMUM_INCOME)
