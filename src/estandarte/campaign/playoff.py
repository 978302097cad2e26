"""The play-off (R-120): who qualifies, the bracket, replacements and the champion."""

from msgspec.structs import replace

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.renown import qualifying
from estandarte.campaign.state import Match, Phase, Playoff, State
from estandarte.refusal import Refusal


class SeasonEnded(Event, frozen=True, tag="season_ended"):
    tied: tuple[str, ...]  # the generals whose tie the director must settle

    def record(self, draft: Draft) -> None:
        draft.update(phase=Phase.PLAYOFF, schedule=None)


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
    return 4 if len(state.seats) >= 4 else 2


def contested(state: State) -> tuple[list[str], list[str]]:
    """The generals sure of a place, best first, and those who tie across the last one."""
    table, count = qualifying(state), places(state)
    if len(table) <= count or table[count].rank != table[count - 1].rank:
        return [place.score.general for place in table[:count]], []
    last = table[count].rank
    return (
        [place.score.general for place in table if place.rank < last],
        [place.score.general for place in table if place.rank == last],
    )


def end_season(draft: Draft) -> None:
    sure, tied = contested(draft.state)
    draft.emit(SeasonEnded(tuple(tied), rule=Rule.SEASON))
    if not tied and len(sure) > 1:
        _draw(draft, sure)


def _draw(draft: Draft, seeds: list[str]) -> None:
    if len(seeds) == 2:
        playoff = Playoff((), Match((seeds[0], seeds[1])))
    else:
        playoff = Playoff((Match((seeds[0], seeds[3])), Match((seeds[1], seeds[2]))))
    draft.emit(BracketDrawn(playoff, rule=Rule.BRACKET))


class SettleTie(Command, frozen=True, tag="settle_tie"):
    """The director's choice among the generals who tie across the last place."""

    chosen: tuple[str, ...]

    def decide(self, draft: Draft) -> None:
        draft.state.require(Phase.PLAYOFF)
        sure, tied = contested(draft.state)
        if draft.state.playoff:
            raise Refusal("bracket_drawn", Rule.BRACKET)
        open_places = places(draft.state) - len(sure)
        if not len(self.chosen) == len(set(self.chosen) & set(tied)) == open_places:
            raise Refusal("choose_among_tied", Rule.TIE_BREAKS, count=open_places)
        _draw(draft, [*sure, *self.chosen])


def next_in_line(state: State, absentee: str) -> list[str]:
    """Who may replace an absentee: one general, several who tie, or nobody.

    A place in the final goes to a beaten semi-finalist before anyone who did not qualify, first from its own half.
    """
    playoff, match = _bracket(state), _match_left_to(state, absentee)
    if match is playoff.final:
        own_half_first = playoff.semifinals[:: -1 if match.generals.index(absentee) else 1]
        for semifinal in own_half_first:
            if (
                semifinal.loser
                and not semifinal.walkover
                and semifinal.loser not in (*playoff.withdrawn, *match.generals)
            ):
                return [semifinal.loser]
    used = {*playoff.withdrawn, *(general for match in _matches(playoff) for general in match.generals)}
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
        playoff = _bracket(draft.state)
        match = next((match for match in _matches(playoff) if {*match.generals} == {self.winner, self.loser}), None)
        if match is None or match.winner:
            raise Refusal("no_match_to_play", Rule.PLAYOFF, general=self.winner)
        is_final = match is playoff.final
        playoff = _with(playoff, match, replace(match, winner=self.winner, walkover=self.walkover))
        finalists = [semifinal.winner for semifinal in playoff.semifinals if semifinal.winner]
        if not is_final and len(finalists) == 2:
            playoff = replace(playoff, final=Match((finalists[0], finalists[1])))
        draft.emit(MatchWon(self.winner, self.loser, is_final, playoff, self.walkover, rule=Rule.PLAYOFF))


def open_matches(state: State) -> list[Match]:
    return [match for match in _matches(state.playoff) if not match.winner] if state.playoff else []


def _match_left_to(state: State, general: str) -> Match:
    for match in open_matches(state):
        if general in match.generals:
            return match
    raise Refusal("no_match_to_play", Rule.BRACKET, general=general)


def _bracket(state: State) -> Playoff:
    state.require(Phase.PLAYOFF)
    if state.playoff is None:
        raise Refusal("tie_unsettled", Rule.TIE_BREAKS)
    return state.playoff


def _matches(playoff: Playoff) -> tuple[Match, ...]:
    return (*playoff.semifinals, playoff.final) if playoff.final else playoff.semifinals


def _with(playoff: Playoff, old: Match, new: Match) -> Playoff:
    if old is playoff.final:
        return replace(playoff, final=new)
    return replace(playoff, semifinals=tuple(new if match is old else match for match in playoff.semifinals))
