"""How a season ends: who qualifies for the play-off (R-120), the bracket, replacements and the champion."""

from collections import Counter

from msgspec.structs import replace

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.renown import qualifying, scores, title_race
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.state import Match, Phase, Playoff, State
from estandarte.refusal import Refusal

# The seeds of each match from the top of the bracket down, so that the best two can meet only in the final.
_SEEDING = {2: ((1, 2),), 4: ((1, 4), (2, 3)), 8: ((1, 8), (4, 5), (2, 7), (3, 6))}


class SeasonEnded(Event, frozen=True, tag="season_ended"):
    tied: tuple[str, ...]  # the generals whose tie the director must settle

    def record(self, draft: Draft) -> None:
        draft.update(phase=Phase.PLAYOFF, schedule=None, title_holder=None)


class TitleWon(Event, frozen=True, tag="title_won"):
    """With no final to play."""

    winner: str
    squares: int
    objective: int

    def record(self, draft: Draft) -> None:
        draft.update(phase=Phase.FINISHED, title_holder=self.winner)


class BracketDrawn(Event, frozen=True, tag="bracket_drawn"):
    playoff: Playoff

    def record(self, draft: Draft) -> None:
        draft.update(playoff=self.playoff)


class QualifierReplaced(Event, frozen=True, tag="qualifier_replaced"):
    absentee: str
    substitute: str
    playoff: Playoff

    def record(self, draft: Draft) -> None:
        draft.update(playoff=self.playoff)


class MatchWon(Event, frozen=True, tag="match_won"):
    winner: str
    loser: str
    is_final: bool
    playoff: Playoff
    walkover: bool = False

    def record(self, draft: Draft) -> None:
        draft.update(playoff=self.playoff, phase=Phase.FINISHED if self.is_final else Phase.PLAYOFF)


def places(state: State) -> int:
    """In the play-off, if there is one. A league too small to fill it plays the next size down."""
    filled = max((size for size in _SEEDING if size <= len(state.seats)), default=min(_SEEDING))
    return min(state.rules.playoff_places, filled)


def race_is_won(state: State) -> bool:
    return 0 < state.rules.places_to_win <= max(Counter(state.owners.values()).values(), default=0)


def contested(state: State) -> tuple[list[str], list[str]]:
    """The generals sure of a place, best first, and those who tie across the last one.

    With no play-off, the only place is the champion's.
    """
    table, count = title_race(state), places(state) or 1
    if len(table) <= count or table[count].rank != table[count - 1].rank:
        return [place.score.general for place in table[:count]], []
    last = table[count].rank
    return (
        [place.score.general for place in table if place.rank < last],
        [place.score.general for place in table if place.rank == last],
    )


def unsettled_tie(state: State) -> list[str]:
    return contested(state)[1] if state.phase is Phase.PLAYOFF and not state.playoff else []


def open_places(state: State) -> int:
    """Those that the director gives among the generals who tie."""
    return (places(state) or 1) - len(contested(state)[0])


def end_season(draft: Draft) -> None:
    sure, tied = contested(draft.state)
    draft.emit(SeasonEnded(tuple(tied), rule=Rule.TITLE if race_is_won(draft.state) else Rule.SEASON))
    if not tied:
        _draw(draft, sure)


def _draw(draft: Draft, seeds: list[str]) -> None:
    if len(seeds) == 1:
        score = scores(draft.state)[seeds[0]]
        rule = Rule.BRACKET if draft.state.rules.has_playoff else Rule.TITLE
        draft.emit(TitleWon(score.general, score.squares, score.objective, rule=rule))
        return
    matches = tuple(Match((seeds[one - 1], seeds[other - 1])) for one, other in _SEEDING[len(seeds)])
    draft.emit(BracketDrawn(_with_stage(Playoff(()), matches), rule=Rule.BRACKET))


class SettleTie(Command, frozen=True, tag="settle_tie"):
    """The director's choice among the generals who tie across the last place."""

    chosen: tuple[str, ...]

    def decide(self, draft: Draft) -> None:
        draft.state.require(Phase.PLAYOFF)
        sure, tied = contested(draft.state)
        if draft.state.playoff:
            raise Refusal("bracket_drawn", Rule.BRACKET)
        count = open_places(draft.state)
        if not len(self.chosen) == len(set(self.chosen) & set(tied)) == count:
            raise Refusal("choose_among_tied", Rule.TIE_BREAKS, count=count)
        _draw(draft, [*sure, *self.chosen])


def next_in_line(state: State, absentee: str) -> list[str]:
    """Who may replace an absentee: one general, several who tie, or nobody.

    Beaten generals come before any who did not qualify: the latest stage first, and the nearest in the bracket.
    """
    playoff, match = _bracket(state), _match_left_to(state, absentee)
    stages = playoff.stages
    depth = next(depth for depth, stage in enumerate(stages) if match in stage)
    feeder = 2 * stages[depth].index(match) + match.generals.index(absentee)
    used = set(playoff.withdrawn)
    for earlier in reversed(range(depth)):
        used.update(general for later in stages[earlier + 1] for general in later.generals)
        for index in (feeder ^ step for step in range(len(stages[earlier]))):
            played = stages[earlier][index]
            if played.loser and not played.walkover and played.loser not in used:
                return [played.loser]
        feeder *= 2
    used.update(general for match in playoff.matches for general in match.generals)
    waiting = [place for place in qualifying(state) if place.score.general not in used]
    return [place.score.general for place in waiting if place.rank == waiting[0].rank]


class ReplaceQualifier(Command, frozen=True, tag="replace_qualifier"):
    """The substitute takes the absentee's place in a match that is still unplayed."""

    absentee: str
    substitute: str

    def decide(self, draft: Draft) -> None:
        playoff, match = _bracket(draft.state), _match_left_to(draft.state, self.absentee)
        if self.substitute not in next_in_line(draft.state, self.absentee):
            raise Refusal("not_next_in_line", Rule.BRACKET, general=self.substitute)
        one, other = (self.substitute if general == self.absentee else general for general in match.generals)
        playoff = replace(_with(playoff, match, Match((one, other))), withdrawn=(*playoff.withdrawn, self.absentee))
        draft.emit(QualifierReplaced(self.absentee, self.substitute, playoff, rule=Rule.BRACKET))


class RecordMatch(Command, frozen=True, tag="record_match"):
    """Naming both generals keeps a repeated command from also deciding the final."""

    winner: str
    loser: str
    walkover: bool = False

    def decide(self, draft: Draft) -> None:
        playoff, match = _bracket(draft.state), _match_between(draft.state, self.winner, self.loser)
        is_final = match is playoff.final
        playoff = _with(playoff, match, replace(match, winner=self.winner, walkover=self.walkover))
        through = [each.winner for each in playoff.stages[-1] if each.winner]
        if not is_final and len(through) == len(playoff.stages[-1]):
            playoff = _with_stage(playoff, tuple(map(Match, zip(through[::2], through[1::2], strict=True))))
        draft.emit(MatchWon(self.winner, self.loser, is_final, playoff, self.walkover, rule=Rule.PLAYOFF))


class MatchReported(Event, frozen=True, tag="match_reported"):
    general: str
    winner: str
    loser: str
    playoff: Playoff

    def record(self, draft: Draft) -> None:
        draft.update(playoff=self.playoff)


class ReportMatch(Command, frozen=True, tag="report_match"):
    """One general's word on their own game, which decides nothing alone. They can change it."""

    general: str
    winner: str
    loser: str

    def decide(self, draft: Draft) -> None:
        playoff, match = _bracket(draft.state), self._match(draft.state)
        if match.winner_for(self.general) != self.winner:
            reports = tuple((dict(match.reports) | {self.general: self.winner}).items())
            playoff = _with(playoff, match, replace(match, reports=reports))
            draft.emit(MatchReported(self.general, self.winner, self.loser, playoff, rule=Rule.BRACKET))

    def or_result(self, state: State) -> "ReportMatch | RecordMatch":
        """If the opponent has said the same it is the result, which a director undoes like any other."""
        match = self._match(state)
        agrees = match.winner_for(match.opponent_of(self.general)) == self.winner
        return RecordMatch(self.winner, self.loser) if agrees else self

    def _match(self, state: State) -> Match:
        if self.general not in (self.winner, self.loser):
            raise Refusal("not_in_battle", Rule.BRACKET)
        return _match_between(state, self.winner, self.loser)


def _match_between(state: State, winner: str, loser: str) -> Match:
    for match in open_matches(state):
        if {*match.generals} == {winner, loser}:
            return match
    raise Refusal("no_match_to_play", Rule.PLAYOFF, general=winner)


def open_matches(state: State) -> list[Match]:
    return [match for match in state.playoff.matches if not match.winner] if state.playoff else []


def _match_left_to(state: State, general: str) -> Match:
    for match in open_matches(state):
        if general in match.generals:
            return match
    raise Refusal("no_match_to_play", Rule.BRACKET, general=general)


def _bracket(state: State) -> Playoff:
    state.rules.require(Feature.PLAYOFF)
    state.require(Phase.PLAYOFF)
    if state.playoff is None:
        raise Refusal("tie_unsettled", Rule.TIE_BREAKS)
    return state.playoff


def _with_stage(playoff: Playoff, matches: tuple[Match, ...]) -> Playoff:
    if len(matches) == 1:
        return replace(playoff, final=matches[0])
    return replace(playoff, semifinals=matches) if len(matches) == 2 else replace(playoff, quarterfinals=matches)


def _with(playoff: Playoff, old: Match, new: Match) -> Playoff:
    """Only the latest stage has matches left to play."""
    return _with_stage(playoff, tuple(new if match is old else match for match in playoff.stages[-1]))
