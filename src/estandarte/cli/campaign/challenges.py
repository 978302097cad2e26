"""The keys of a `campaign play` round that only a challenge league has."""

from collections.abc import Callable

from estandarte.campaign.challenges import games
from estandarte.campaign.challenges.plans import NewSite, Plan, check_plan
from estandarte.campaign.challenges.steps import CheckChallenges, ForfeitUnanswered
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.engine import Campaign
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import ChallengeStatus, State
from estandarte.cli.campaign.script import GameScript, RoundScript
from estandarte.formats.documents import Misplaced, Path
from estandarte.narration.campaign.challenges.refusals import challenge_objection_text
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal


def check_keys(plan: RoundScript, state: State, at: Path) -> None:
    marching = {
        "orders": plan.orders,
        "pairings": plan.pairings,
        "reinforce": plan.reinforce,
        "results": plan.results,
        "raise": plan.raising,
    }
    challenges = {"games": plan.games, "claims": plan.claims, "build": plan.build}
    for key, value in (marching if state.rules.has_challenges else challenges).items():
        if value:
            raise Misplaced((*at, key), f"a league with “mode: {state.rules.mode}” has no “{key}”")


class Games:
    """Makes a round's games: the early ones together, and then the others as they come."""

    def __init__(self, campaign: Campaign, plan: RoundScript, at: Path, events: list[Event]) -> None:
        self._campaign, self._at, self._events = campaign, (*at, "games"), events
        self._scripts = plan.games
        self.numbers: dict[int, int] = {}  # of those not refused, by place in the file
        self.refusals: dict[int, Refusal] = {}  # of those refused at once

    def make(self, enter_result: Callable[[int, int], None]) -> list[str]:
        """Gives `done` or the refusal for each. `enter_result` takes a game's place in the file and its number."""
        early = [index for index, game in enumerate(self._scripts) if game.early and self._campaign.state.early_days]
        for index in early:
            self._issue(index)
        late_refusals = {}
        if self._campaign.state.early_days:
            checked = (event for event in self._submit(CheckChallenges()) if isinstance(event, games.ChallengeChecked))
            late_refusals = {event.challenge.number: event.objection.code for event in checked if event.objection}
        for index in (*early, *sorted(set(range(len(self._scripts))) - set(early))):
            if index not in early:
                self._issue(index)
            if index in self.numbers:
                self._answer(index, enter_result)
        if self._campaign.state.binding_challenges():
            self._submit(ForfeitUnanswered())
        return [
            self.refusals[index].code if index in self.refusals else late_refusals.get(self.numbers[index], "done")
            for index in range(len(self._scripts))
        ]

    def _submit(self, command: Command) -> list[Event]:
        events = self._campaign.submit(command)
        self._events += events
        return events

    def _issue(self, index: int) -> None:
        game, number = self._scripts[index], games.next_number(self._campaign.state)
        _check_game(game, (*self._at, index))
        try:
            if game.against is None:
                self._submit(games.OfferGame(number, game.by, game.stake))
            else:
                self._submit(games.IssueChallenge(number, game.by, game.against, game.stake))
            self.numbers[index] = number
        except Refusal as refusal:
            if not challenge_objection_text(refusal.code, refusal.rule):
                raise Misplaced((*self._at, index), explain_refusal(refusal, Voice(self._campaign.state))) from None
            self.refusals[index] = refusal

    def _answer(self, index: int, enter_result: Callable[[int, int], None]) -> None:
        game, number = self._scripts[index], self.numbers[index]
        if self._campaign.state.challenges[number].status is ChallengeStatus.REFUSED:
            return
        if game.answer == "withdrawn":
            self._submit(games.WithdrawChallenge(number, game.by))
        elif game.against and game.answer == "declined":
            self._submit(games.DeclineChallenge(number, game.against))
        elif game.against and game.answer == "accepted":
            self._submit(games.AcceptChallenge(number, game.against))
            enter_result(index, number)


def _check_game(game: GameScript, at: Path) -> None:
    if game.result and game.against is None:
        raise Misplaced(at, "a game with a result needs “against”")
    if game.result and game.answer != "accepted":
        raise Misplaced((*at, "result"), f"a challenge that is {game.answer} has no result")


def read_plans(plan: RoundScript, state: State, at: Path) -> dict[str, Plan]:
    plans = {general: Plan(claims) for general, claims in plan.claims.items()}
    sites = {
        general: Plan(site=_read_site(text, state, (*at, "build", general))) for general, text in plan.build.items()
    }
    for key, each in (("claims", plans), ("build", sites)):
        for general, part in each.items():
            try:
                check_plan(state, general, part)
            except Refusal as refusal:
                raise Misplaced((*at, key, general), explain_refusal(refusal, Voice(state))) from None
    return plans | {general: Plan(plan.claims.get(general, ()), part.site) for general, part in sites.items()}


def _read_site(text: str, state: State, at: Path) -> NewSite:
    try:
        kind, square = text.lower().split()
        return NewSite(ConstructionKind.of(kind), int(square))
    except ValueError:
        kinds = " | ".join(state.rules.constructions)
        raise Misplaced(at, f"“{text}” is not a site; write {kinds}, then its place") from None
