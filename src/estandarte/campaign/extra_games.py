"""Games that no round scheduled: a second game, a friendly, two against two, or several at a table.

They win no land and leave heroes as they were. What they do earn, each general earns at most once in a round.
"""

from msgspec.structs import replace

from estandarte.campaign.challenges.checking import GameChecker
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import IN_SEASON, ExtraGame, Sides, State
from estandarte.refusal import Refusal

RULE = Rule.EXTRA_GAMES
MOST_SIDES, MOST_ON_A_SIDE = 4, 2
MOST_REPORTS = 20  # by one general in one round, withdrawn ones included
MOST_RULINGS = 500  # games that directors record in one round


def next_number(state: State) -> int:
    return max(state.extra_games, default=0) + 1


def fits_a_challenge(state: State, general: str, sides: Sides) -> str | None:
    """The opponent, if a challenge league would take this as one of the round's own games."""
    others = [other for side in sides for other in side if other != general]
    if not state.rules.has_challenges or [len(side) for side in sides] != [1, 1] or len(others) != 1:
        return None
    return None if GameChecker(state, state.general(general).id).check(state.general(others[0]).id, None) else others[0]


class ExtraGameChanged(Event, frozen=True, tag="extra_game_changed"):
    """It holds the game as it stands afterwards."""

    game: ExtraGame
    general: str | None  # who reported or answered; None is the director

    def record(self, draft: Draft) -> None:
        draft.state.extra_games[self.game.number] = self.game


class ReportExtraGame(Command, frozen=True, tag="report_extra_game"):
    """Like a challenge league's game already played, it is none until every other side agrees that it was."""

    number: int
    general: str
    sides: Sides
    winner: int | None
    friendly: bool = False

    def decide(self, draft: Draft) -> None:
        state = draft.state
        _check_game(state, self.sides, self.winner)
        if state.rules.extra_games is Credit.NOTHING:
            raise Refusal("no_extra_games", RULE)
        if all(self.general not in side for side in self.sides):
            raise Refusal("not_in_extra_game", RULE)
        if self.number in state.extra_games:
            raise Refusal("number_taken", RULE, number=self.number)
        if sum(game.author == self.general for game in state.extra_games.values()) >= MOST_REPORTS:
            raise Refusal("too_many_extra_games", RULE, limit=MOST_REPORTS)
        credit = Credit.RECORD if self.friendly else state.rules.extra_games
        others = tuple(index for index, side in enumerate(self.sides) if self.general not in side)
        game = ExtraGame(self.number, self.sides, self.winner, credit, self.general, others)
        draft.emit(ExtraGameChanged(game, self.general, rule=RULE))


class AnswerExtraGame(Command, frozen=True, tag="answer_extra_game"):
    """One general confirms for their side. Until it stands, any of its players can strike it, its author too."""

    number: int
    general: str
    agrees: bool

    def decide(self, draft: Draft) -> None:
        draft.state.require(*IN_SEASON)
        if (game := draft.state.extra_games.get(self.number)) is None:
            raise Refusal("no_such_extra_game", RULE)
        if self.general not in game.generals:
            raise Refusal("not_in_extra_game", RULE)
        if not game.awaiting:
            if self.agrees != game.stands:
                raise Refusal("extra_game_closed", RULE)
            return
        awaiting = tuple(index for index in game.awaiting if self.general not in game.sides[index])
        answered = (
            replace(game, awaiting=awaiting) if self.agrees else replace(game, awaiting=(), credit=Credit.NOTHING)
        )
        if answered != game:
            draft.emit(ExtraGameChanged(answered, self.general, rule=RULE))


class RuleOnExtraGame(Command, frozen=True, tag="rule_on_extra_game"):
    """The director records a game, or changes one, whatever the league lets its players report."""

    number: int
    sides: Sides
    winner: int | None
    credit: Credit
    note: str = ""

    def decide(self, draft: Draft) -> None:
        _check_game(draft.state, self.sides, self.winner)
        earlier = draft.state.extra_games.get(self.number)
        if earlier is None and self.credit is Credit.NOTHING:
            raise Refusal("no_such_extra_game", RULE)
        if earlier is None and sum(game.author is None for game in draft.state.extra_games.values()) >= MOST_RULINGS:
            raise Refusal("too_many_extra_games", RULE, limit=MOST_RULINGS)
        author = earlier.author if earlier else None
        game = ExtraGame(self.number, self.sides, self.winner, self.credit, author, note=self.note)
        if game != earlier:
            draft.emit(ExtraGameChanged(game, None, rule=RULE))


def _check_game(state: State, sides: Sides, winner: int | None) -> None:
    state.require(*IN_SEASON)
    if not 2 <= len(sides) <= MOST_SIDES or not all(1 <= len(side) <= MOST_ON_A_SIDE for side in sides):
        raise Refusal("extra_game_sides", RULE, limit=MOST_SIDES, count=MOST_ON_A_SIDE)
    generals = [state.general(general).id for side in sides for general in side]
    if twice := next((general for general in generals if generals.count(general) > 1), None):
        raise Refusal("plays_twice", RULE, general=twice)
    if winner is not None and not 0 <= winner < len(sides):
        raise Refusal("no_such_side", RULE)


class ExtraGameSettled(Event, frozen=True, tag="extra_game_settled"):
    """As it stood at the close. One that still awaited an answer has lapsed."""

    game: ExtraGame


class ExtraVictoryScored(Event, frozen=True, tag="extra_victory_scored"):
    general: str
    beaten: tuple[str, ...]  # for the first time; with none it scores nothing

    def record(self, draft: Draft) -> None:
        general = draft.state.generals[self.general]
        victories, beaten = general.victories + bool(self.beaten), (*general.extra_wins_over, *self.beaten)
        draft.update_general(self.general, victories=victories, extra_wins_over=beaten)


def score_extra_games(draft: Draft, scored: set[str]) -> None:
    """`scored` are those who already have this round's victory."""
    state = draft.state
    for _number, game in sorted(state.extra_games.items()):
        draft.emit(ExtraGameSettled(game, rule=RULE))
        for winner in (name for name in game.credited_winners if state.generals[name].active):
            barred = {*game.credited_winners, *state.allies_of(winner), *state.generals[winner].extra_wins_over}
            beaten = () if winner in scored else tuple(other for other in game.generals if other not in barred)
            draft.emit(ExtraVictoryScored(winner, beaten, rule=RULE))
            if beaten:
                scored.add(winner)
