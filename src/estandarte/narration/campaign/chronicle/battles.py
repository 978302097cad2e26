"""The round's battles: which of them mattered, and how each is told."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import ceil

from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Battle, BattleKind, Ending, general_of
from estandarte.campaign.territory import ConstructionCaptured
from estandarte.narration.campaign.chronicle import battle_phrases, challenge_phrases, round_phrases
from estandarte.narration.campaign.chronicle.phrase_picker import (
    HeadlineCandidate,
    PhrasePicker,
    count_places,
    paragraphs,
)
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.terms import listed

# What makes a battle worth telling. Its weight is the sum of those that apply.
WEIGHTS = {
    "capital": 70,
    "homecoming": 70,
    "capture": 35,
    "held": 20,
    "outnumbered": 20,
    "upset": 20,
    "main": 15,
    "maiden": 12,
    "aided": 6,
    "scenario": 2,
    "rematch": 1,
}
ON_MAP_WEIGHT = 10
TURNING_WEIGHT = 20
TURNING_POINTS = 3
REMARKS = 2  # on one turning point
GROUP_SIZE = 3  # results in one sentence, and battles in one paragraph
FIRST_ROUND_FOR_UPSETS = 4  # the round from which an upset or a first victory is news


@dataclass(frozen=True)
class BattleFacts:
    battle: Battle
    facts: RoundFacts

    @property
    def winner(self) -> str | None:
        return self.battle.result.winner

    @property
    def loser(self) -> str | None:
        return self.battle.opponent_of(self.winner) if self.winner else None

    @cached_property
    def capture(self) -> ConstructionCaptured | None:
        """What the winner took on the square that it charged, or played for."""
        target = (*self.battle.side_of(self.winner).route[-1:], self.battle.stake) if self.winner else ()
        taken = self.facts.events_of(ConstructionCaptured)
        return next((event for event in taken if event.square in target and event.general == self.winner), None)

    @cached_property
    def highlights(self) -> dict[str, dict[str, object]]:
        """What is remarkable about it, weightiest first, with the fields that each remark needs."""
        if not (self.winner and self.loser):
            return {}
        found = dict(self._of_the_capture(self.winner, self.loser))
        if self.battle.result.played:
            found |= self._of_the_fight(self.winner, self.loser)
        return {highlight: found[highlight] for highlight in WEIGHTS if highlight in found}

    @property
    def weight(self) -> int:
        return ON_MAP_WEIGHT * bool(self.battle.place) + sum(WEIGHTS[highlight] for highlight in self.highlights)

    def _of_the_capture(self, winner: str, loser: str) -> Iterator[tuple[str, dict[str, object]]]:
        if not self.capture:
            return
        yield "capture", {"work": name_of(self.capture.kind, self.facts.before.rules).indefinite}
        for highlight, general in (("capital", loser), ("homecoming", winner)):
            if (
                self.capture.kind is ConstructionKind.CITY
                and self.capture.square == self.facts.after.generals[general].home
            ):
                yield highlight, {}

    def _of_the_fight(self, winner: str, loser: str) -> Iterator[tuple[str, dict[str, object]]]:
        battle, before, ranks = self.battle, self.facts.before, self.facts.former_ranks
        won, lost = battle.side_of(winner), battle.side_of(loser)
        if won.garrison and not won.route:
            yield "held", {}
        if won.points * 5 <= lost.points * 4 and won.points < lost.points:
            yield "outnumbered", {"fewer": won.points, "more": lost.points}
        if (beaten := before.banners.get(lost.banner or "")) and before.is_main(beaten):
            yield "main", {}
        if won.reinforcement and general_of(won.reinforcement) != winner and before.rules.has_alliances:
            yield "aided", {"ally": general_of(won.reinforcement)}
        if battle.scenario:
            yield "scenario", {"scenario": battle.scenario}
        if not {winner, loser} <= ranks.keys():
            return
        if 0 < (earlier := before.generals[winner].last_met.get(loser, 0)) < before.round - 1:
            yield "rematch", {"earlier": earlier}
        if before.round >= FIRST_ROUND_FOR_UPSETS:
            if (gap := ranks[winner] - ranks[loser]) >= max(3, len(ranks) // 2):
                yield "upset", {"low": ranks[winner], "high": ranks[loser], "gap": count_places(gap)}
            if not before.generals[winner].victories and self._is_first_win_of(winner):
                yield "maiden", {"round": before.round}

    def _is_first_win_of(self, winner: str) -> bool:
        wins = (event.battle for event in self.facts.events_of(BattleSettled) if event.battle.result.winner == winner)
        return next(wins) == self.battle


class BattleWriter:
    def __init__(self, facts: RoundFacts, picker: PhrasePicker) -> None:
        self.picker = picker
        fights = (BattleFacts(event.battle, facts) for event in facts.events_of(BattleSettled))
        self.by_weight = sorted(fights, key=lambda fight: -fight.weight)
        self.turning = [fight for fight in self.by_weight[:TURNING_POINTS] if fight.weight >= TURNING_WEIGHT]

    def headlines(self) -> Iterator[HeadlineCandidate]:
        for fight in self.by_weight:
            if fight.highlights or (fight.loser and fight.battle.result.played):
                highlight = next(iter(fight.highlights), "victory")
                key = "upset" if highlight == "outnumbered" else highlight
                if key not in round_phrases.headline():
                    key = "victory"
                names = {"general": self.picker.name(fight.winner), "loser": self.picker.name(fight.loser)}
                yield HeadlineCandidate(fight.weight + 1, key, fight.highlights.get(highlight, {}) | names)

    def turning_points(self) -> list[str]:
        return paragraphs(*([self._describe(fight), *islice(self._remarks(fight), REMARKS)] for fight in self.turning))

    def other_battles(self) -> list[str]:
        """Those on the map get a sentence each. Plain wins share theirs, and what was never fought comes last."""
        on_map, wins, rest, unfought = (list[BattleFacts]() for _group in range(4))
        for fight in self.by_weight[len(self.turning) :]:
            result = fight.battle.result
            if fight.battle.place and (result.played or result.ending is Ending.FLED):
                on_map.append(fight)
            elif not result.played:
                unfought.append(fight)
            else:
                (wins if fight.loser else rest).append(fight)
        return paragraphs(
            *(map(self._describe_with_remarks, group) for group in _in_groups(on_map)),
            [*map(self._describe_with_remarks, wins[:1]), *map(self._run_of_wins, _in_groups(wins[1:]))],
            map(self._describe_with_remarks, rest + unfought),
        )

    def _describe_with_remarks(self, fight: BattleFacts) -> str:
        return " ".join([self._describe(fight), *self._remarks(fight, "capital", "homecoming", "maiden")])

    def _run_of_wins(self, fights: list[BattleFacts]) -> str:
        clauses = listed(self.picker.pick(battle_phrases.battle, "beat", **self._fields(fight)) for fight in fights)
        return self.picker.pick(battle_phrases.battle, "elsewhere", clauses=clauses)

    def _remarks(self, fight: BattleFacts, *only: str) -> Iterator[str]:
        for highlight, fields in fight.highlights.items():
            if highlight in (only or battle_phrases.colour()):
                ally = {"ally": self.picker.name(str(fields["ally"]))} if "ally" in fields else {}
                yield self.picker.pick(battle_phrases.colour, highlight, **self._fields(fight) | fields | ally)

    def _describe(self, fight: BattleFacts) -> str:
        key, fields = _phrase_key(fight), self._fields(fight)
        if of_stake := _stake_key(fight):
            text = self.picker.pick(challenge_phrases.stakes, of_stake, **fields)
        elif key in ("stormed", "repelled") and (place := self.picker.voice.battlefield(fight.battle)):
            text = self.picker.pick(battle_phrases.battle, f"{key}_by_name", **fields | {"place": place})
        else:
            text = self.picker.pick(battle_phrases.battle, key, **fields)
        if fight.capture and key not in ("stormed", "abandoned"):
            fields["work"] = self.picker.a_construction(fight.capture.kind)
            text += " " + self.picker.pick(battle_phrases.colour, "prize", **fields)
        return text

    def _fields(self, fight: BattleFacts) -> dict[str, object]:
        battle, picker = fight.battle, self.picker
        garrison = battle.sides[-1].garrison
        return {
            "general": picker.name(battle.generals[0]),
            "pair": picker.names(battle.generals),
            "winner": picker.name(fight.winner),
            "loser": picker.name(fight.loser),
            "where": battle.place and picker.where(battle.place),
            "work": garrison and picker.a_construction(garrison),
        }


def _stake_key(fight: BattleFacts) -> str:
    """Empty for a game that was not played for a place, or whose winner could not take it after all."""
    battle, facts = fight.battle, fight.facts
    if not (battle.stake and battle.result.played):
        return ""
    if fight.winner is None:
        return "drawn"
    if facts.before.owners.get(battle.stake) == fight.winner:
        return "kept"
    return "taken" if facts.after.owners.get(battle.stake) == fight.winner else ""


def _phrase_key(fight: BattleFacts) -> str:
    battle, ending = fight.battle, fight.battle.result.ending
    if battle.kind is BattleKind.RAID:
        if ending is Ending.WON:
            return "raid_won" if fight.winner else "raid_lost"
        return "raid_drawn" if ending is Ending.DRAWN else "raid_walkover" if fight.winner else "raid_unplayed"
    if ending is Ending.DRAWN:
        return "stalemate" if battle.on_map else "drawn"
    if ending is Ending.FLED and battle.kind is BattleKind.ASSAULT:
        return "abandoned"
    if ending is not Ending.WON:
        return ending.value
    if not battle.on_map:
        return "paired"
    if battle.meeting:
        return "meeting"
    if battle.mutual:
        return "mutual"
    attacker_won = fight.winner == battle.generals[0]
    if battle.sides[1].garrison:
        return "stormed" if attacker_won else "repelled"
    return "charge_won" if attacker_won else "charge_lost"


def _in_groups(fights: list[BattleFacts]) -> list[list[BattleFacts]]:
    """In groups of much the same size, so that none is left on its own."""
    total, groups = len(fights), ceil(len(fights) / GROUP_SIZE)
    return [fights[total * group // groups : total * (group + 1) // groups] for group in range(groups)]
