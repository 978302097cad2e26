"""The round's battles: which of them mattered, and how each is told."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import ceil

from estandarte.campaign.ruleset import BannerKind, ConstructionKind
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Battle, BattleKind, Ending, general_of
from estandarte.campaign.territory import ConstructionCaptured
from estandarte.narration.campaign.chronicle import war_phrases as phrases
from estandarte.narration.campaign.chronicle.annals import Annals
from estandarte.narration.campaign.chronicle.pen import Headline, Pen, paragraphs, places, work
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
ON_THE_MAP = 10
TURNING_WEIGHT = 20
TURNING_POINTS = 3
REMARKS = 2  # on one turning point
IN_A_BREATH = 3  # results in one sentence, and battles in one paragraph
SETTLED_TABLE = 4  # the round from which an upset or a first victory is news


@dataclass(frozen=True)
class Clash:
    battle: Battle
    annals: Annals

    @property
    def winner(self) -> str | None:
        return self.battle.result.winner

    @property
    def loser(self) -> str | None:
        return self.battle.opponent_of(self.winner) if self.winner else None

    @cached_property
    def prize(self) -> ConstructionCaptured | None:
        """What the winner took on the square that it charged."""
        target = self.battle.side_of(self.winner).route[-1:] if self.winner else ()
        taken = self.annals.of(ConstructionCaptured)
        return next((event for event in taken if event.square in target and event.general == self.winner), None)

    @cached_property
    def angles(self) -> dict[str, dict[str, object]]:
        """What is remarkable about it, weightiest first, with the fields that each remark needs."""
        if not (self.winner and self.loser):
            return {}
        found = dict(self._of_the_prize(self.winner, self.loser))
        if self.battle.result.played:
            found |= self._of_the_fight(self.winner, self.loser)
        return {angle: found[angle] for angle in WEIGHTS if angle in found}

    @property
    def weight(self) -> int:
        return ON_THE_MAP * self.battle.on_map + sum(WEIGHTS[angle] for angle in self.angles)

    def _of_the_prize(self, winner: str, loser: str) -> Iterator[tuple[str, dict[str, object]]]:
        if not self.prize:
            return
        yield "capture", {"work": work(self.prize.kind)}
        for angle, general in (("capital", loser), ("homecoming", winner)):
            if (
                self.prize.kind is ConstructionKind.CITY
                and self.prize.square == self.annals.after.generals[general].home
            ):
                yield angle, {}

    def _of_the_fight(self, winner: str, loser: str) -> Iterator[tuple[str, dict[str, object]]]:
        battle, before, ranks = self.battle, self.annals.before, self.annals.former_ranks
        won, lost = battle.side_of(winner), battle.side_of(loser)
        if won.garrison and not won.route:
            yield "held", {}
        if won.points * 5 <= lost.points * 4 and won.points < lost.points:
            yield "outnumbered", {"fewer": won.points, "more": lost.points}
        if (beaten := before.banners.get(lost.banner or "")) and beaten.kind is BannerKind.MAIN:
            yield "main", {}
        if won.reinforcement and general_of(won.reinforcement) != winner:
            yield "aided", {"ally": general_of(won.reinforcement)}
        if battle.scenario:
            yield "scenario", {"scenario": battle.scenario}
        if not {winner, loser} <= ranks.keys():
            return
        if 0 < (earlier := before.generals[winner].last_met.get(loser, 0)) < before.round - 1:
            yield "rematch", {"earlier": earlier}
        if before.round >= SETTLED_TABLE:
            if (gap := ranks[winner] - ranks[loser]) >= max(3, len(ranks) // 2):
                yield "upset", {"low": ranks[winner], "high": ranks[loser], "gap": places(gap)}
            if not before.generals[winner].victories and self._is_first_win_of(winner):
                yield "maiden", {"round": before.round}

    def _is_first_win_of(self, winner: str) -> bool:
        wins = (event.battle for event in self.annals.of(BattleSettled) if event.battle.result.winner == winner)
        return next(wins) == self.battle


class War:
    def __init__(self, annals: Annals, pen: Pen) -> None:
        self.pen = pen
        clashes = (Clash(event.battle, annals) for event in annals.of(BattleSettled))
        self.clashes = sorted(clashes, key=lambda clash: -clash.weight)
        self.turning = [clash for clash in self.clashes[:TURNING_POINTS] if clash.weight >= TURNING_WEIGHT]

    def headlines(self) -> Iterator[Headline]:
        for clash in self.clashes:
            if clash.angles or (clash.loser and clash.battle.result.played):
                angle = next(iter(clash.angles), "victory")
                key = "upset" if angle == "outnumbered" else angle if angle in phrases.headline() else "victory"
                names = {"general": self.pen.name(clash.winner), "loser": self.pen.name(clash.loser)}
                yield Headline(clash.weight + 1, key, clash.angles.get(angle, {}) | names)

    def turning_points(self) -> list[str]:
        return paragraphs(*([self._tell(clash), *islice(self._remarks(clash), REMARKS)] for clash in self.turning))

    def other_battles(self) -> list[str]:
        """Those on the map get a sentence each. Plain wins share theirs, and what was never fought comes last."""
        on_map, wins, rest, unfought = (list[Clash]() for _group in range(4))
        for clash in self.clashes[len(self.turning) :]:
            result = clash.battle.result
            if clash.battle.on_map and (result.played or result.ending is Ending.FLED):
                on_map.append(clash)
            elif not result.played:
                unfought.append(clash)
            else:
                (wins if clash.loser else rest).append(clash)
        return paragraphs(
            *(map(self._tell_with_news, group) for group in _in_breaths(on_map)),
            [*map(self._tell_with_news, wins[:1]), *map(self._run_of_wins, _in_breaths(wins[1:]))],
            map(self._tell_with_news, rest + unfought),
        )

    def _tell_with_news(self, clash: Clash) -> str:
        return " ".join([self._tell(clash), *self._remarks(clash, "capital", "homecoming", "maiden")])

    def _run_of_wins(self, clashes: list[Clash]) -> str:
        clauses = listed(self.pen.say(phrases.battle, "beat", **self._cast(clash)) for clash in clashes)
        return self.pen.say(phrases.battle, "elsewhere", clauses=clauses)

    def _remarks(self, clash: Clash, *only: str) -> Iterator[str]:
        for angle, fields in clash.angles.items():
            if angle in (only or phrases.colour()):
                ally = {"ally": self.pen.name(str(fields["ally"]))} if "ally" in fields else {}
                yield self.pen.say(phrases.colour, angle, **self._cast(clash) | fields | ally)

    def _tell(self, clash: Clash) -> str:
        text, prize = self.pen.say(phrases.battle, _kind_of(clash), **self._cast(clash)), clash.prize
        if prize and _kind_of(clash) != "stormed":
            text += " " + self.pen.say(phrases.colour, "prize", **self._cast(clash) | {"work": work(prize.kind)})
        return text

    def _cast(self, clash: Clash) -> dict[str, object]:
        battle, pen = clash.battle, self.pen
        garrison = battle.sides[-1].garrison
        return {
            "general": pen.name(battle.generals[0]),
            "pair": pen.names(battle.generals),
            "winner": pen.name(clash.winner),
            "loser": pen.name(clash.loser),
            "where": battle.square and pen.where(battle.square),
            "work": garrison and work(garrison),
        }


def _kind_of(clash: Clash) -> str:
    battle, ending = clash.battle, clash.battle.result.ending
    if battle.kind is BattleKind.RAID:
        if ending is Ending.WON:
            return "raid_won" if clash.winner else "raid_lost"
        return "raid_drawn" if ending is Ending.DRAWN else "raid_walkover" if clash.winner else "raid_unplayed"
    if ending is Ending.DRAWN:
        return "stalemate" if battle.on_map else "drawn"
    if ending is not Ending.WON:
        return ending.value
    if not battle.on_map:
        return "paired"
    if battle.mutual:
        return "mutual"
    attacker_won = clash.winner == battle.generals[0]
    if battle.sides[1].garrison:
        return "stormed" if attacker_won else "repelled"
    return "charge_won" if attacker_won else "charge_lost"


def _in_breaths(clashes: list[Clash]) -> list[list[Clash]]:
    """In groups of much the same size, so that none is left on its own."""
    total, groups = len(clashes), ceil(len(clashes) / IN_A_BREATH)
    return [clashes[total * group // groups : total * (group + 1) // groups] for group in range(groups)]
