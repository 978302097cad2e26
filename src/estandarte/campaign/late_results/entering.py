"""Working out a late result from the season so far, and the command that enters it."""

from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec.structs import replace

from estandarte.campaign.adjustments.base import Adjustment, AdjustmentEvent
from estandarte.campaign.challenges.plans import visible_events
from estandarte.campaign.citations import Rule
from estandarte.campaign.close import Close, RoundClosed
from estandarte.campaign.commanders import check_survivors
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.extra_games import RuleOnExtraGame
from estandarte.campaign.heroes.records import Aftermath
from estandarte.campaign.late_results import heroes, land, scores
from estandarte.campaign.late_results.closed_rounds import BattleRuling, ClosedRound, Ruling
from estandarte.campaign.postponements import BattleCarriedOver
from estandarte.campaign.state import Battle, ExtraGame, Result, State
from estandarte.refusal import Refusal

RULE = Rule.LATE_RESULTS


class _LateEvent(AdjustmentEvent, frozen=True):
    round: int

    def record(self, draft: Draft) -> None:
        draft.update(late_rounds=tuple(sorted({*draft.state.late_rounds, self.round})))


class LateExtraGameEntered(_LateEvent, frozen=True, tag="late_extra_game_entered"):
    game: ExtraGame


class LateResultEntered(_LateEvent, frozen=True, tag="late_result_entered"):
    """A battle of a closed round, as the record now has it."""

    fought: Battle
    was: Result
    aftermath: Aftermath | None
    reason: str


class LateAdjustment(Adjustment, frozen=True):
    """It carries all that it takes from the past, which a state no longer holds."""

    round: int
    rulings: tuple[Ruling, ...]
    score_changes: dict[str, scores.ScoreChange]

    def adjust(self, draft: Draft) -> None:
        for general, score in self.score_changes.items():
            score.apply(draft, general, self.round)


class EnterLateExtraGame(LateAdjustment, frozen=True, tag="enter_late_extra_game"):
    """`late_extra_game` makes it."""

    game: ExtraGame

    def announcement(self) -> Event:
        return LateExtraGameEntered(self.round, self.game, rule=RULE)


class EnterLateResult(LateAdjustment, frozen=True, omit_defaults=True, tag="enter_late_result"):
    """`LateResult` makes it."""

    battle: Battle
    was: Result
    aftermath: Aftermath | None = None
    company_changes: dict[str, heroes.CompanyChange] = {}
    item_moves: tuple[heroes.ItemMove, ...] = ()
    map_changes: tuple[land.MapChange, ...] = ()

    def announcement(self) -> Event:
        return LateResultEntered(self.round, self.battle, self.was, self.aftermath, self.reason, rule=RULE)

    def adjust(self, draft: Draft) -> None:
        super().adjust(draft)
        for general, company in self.company_changes.items():
            company.apply(draft, general, self.round, self.battle.number)
        for move in self.item_moves:
            move.apply(draft)
        for change in self.map_changes:
            change.apply(draft)


def closed_rounds(history: Iterable[tuple[Callable[[], State], Command, Sequence[Event]]]) -> list[ClosedRound]:
    """From commands, each with a way to the state before it. Only closes and late results matter."""
    rounds: dict[int, ClosedRound] = {}
    for load, command, events in history:
        if isinstance(command, Close):
            public = tuple(visible_events(events, None))
            [number] = (event.round for event in events if isinstance(event, RoundClosed))
            rounds[number] = ClosedRound(number, load, command.published(public), public)
        elif isinstance(command, LateAdjustment):
            rounds[command.round] = rounds[command.round].with_rulings(command.rulings)
    return list(rounds.values())


class LateResult:
    """The difference between a closed round as the record has it, and that round with more rulings on one battle.

    Each is measured from where the last one left the record, so a result put right and back again gains nothing.
    """

    def __init__(
        self,
        state: State,
        season: Sequence[ClosedRound],
        round_number: int,
        rulings: Sequence[BattleRuling],
        reason: str,
    ) -> None:
        old = _closed(season, round_number)
        new, number = old.with_rulings(rulings), rulings[0].battle
        if any(isinstance(event, BattleCarriedOver) and event.battle.number == number for event in old.events):
            raise Refusal("settled_a_round_later", Rule.POSTPONEMENT, round=round_number + 1)
        for ruling in rulings:
            check_survivors(new.ruled, ruling)
        if _on_record(old.ruled, number) == _on_record(new.ruled, number):
            raise Refusal("already_on_record", RULE)
        battle = new.ruled.battles[number]
        self._command = EnterLateResult(
            round_number,
            tuple(rulings),
            scores.score_changes(season, old, new),
            battle,
            old.ruled.battles[number].result,
            new.ruled.aftermaths.get(number),
            heroes.company_changes(state, season, old, new),
            heroes.item_moves(old, new),
            reason=reason,
        )
        old_close, new_close = old.closed_again(), new.closed_again()
        self.options = land.map_options(state, battle, old_close.state, new_close.state)
        self.claim_points = land.claim_points_gained(old_close, new_close)

    @property
    def possible(self) -> list[str]:
        return [option.change.key for option in self.options if not option.refusal]

    @property
    def suggested(self) -> list[str]:
        return [option.change.key for option in self.options if option.untouched and not option.refusal]

    def command(self, chosen: Collection[str] = ()) -> EnterLateResult:
        """With the changes to the map whose keys are `chosen`."""
        if unknown := sorted({*chosen} - {option.change.key for option in self.options}):
            raise Refusal("no_such_map_change", RULE, name=unknown[0])
        return replace(self._command, map_changes=tuple(one.change for one in self.options if one.change.key in chosen))


def late_extra_game(
    season: Sequence[ClosedRound], round_number: int, ruling_for: Callable[[State], RuleOnExtraGame]
) -> EnterLateExtraGame:
    """`ruling_for` is given that round's state, from which a new game takes its number."""
    old = _closed(season, round_number)
    new = old.with_rulings([ruling := ruling_for(old.ruled)])
    if new.ruled.extra_games == old.ruled.extra_games:
        raise Refusal("already_on_record", RULE)
    game, changes = new.ruled.extra_games[ruling.number], scores.score_changes(season, old, new)
    return EnterLateExtraGame(round_number, (ruling,), changes, game, reason=ruling.note)


def _closed(season: Sequence[ClosedRound], round_number: int) -> ClosedRound:
    for closed in season:
        if closed.number == round_number:
            return closed
    raise Refusal("round_not_closed", RULE, round=round_number)


def _on_record(state: State, number: int) -> object:
    result, aftermath = state.battles[number].result, state.aftermaths.get(number)
    return result.ending, result.winner, {*result.survivors}, aftermath
