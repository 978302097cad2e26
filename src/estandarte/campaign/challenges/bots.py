"""How bots find games, and what they claim and build."""

from collections.abc import Callable, Collection, Iterable
from random import Random

from estandarte.campaign.challenges import games
from estandarte.campaign.challenges.checking import GameChecker
from estandarte.campaign.challenges.options import PlanPreview, opponent_options, stake_options
from estandarte.campaign.challenges.plans import NewSite, Plan
from estandarte.campaign.engine import Table
from estandarte.campaign.state import ChallengeStatus, Ending, Result, State
from estandarte.campaign.styles import NO_STYLES, Style, Styles
from estandarte.campaign.styles.spending import worth_of_building, worth_of_place

# How often a bot takes each chance that it has.
SEEK_ANOTHER_GAME = 0.25
OFFER = 0.1
ALREADY_PLAYED = 0.1
ACCEPT = 0.9
BUILD = 0.5

CLAIMS_TRIED = 6
SPARE_CLAIMS = 2  # listed in case someone gets there first


def seek_games(table: Table, dice: Random, generals: Collection[str] | None = None, styles: Styles = NO_STYLES) -> None:
    """Each takes an offer, makes one, or challenges for the best place in reach. Most want only one game."""
    for general in _playing(table.state, generals):
        state = table.state
        engaged = [battle.generals for battle in state.battles.values()]
        engaged += [challenge.generals for challenge in state.challenges.values() if challenge.is_pending]
        if any(general in game for game in engaged) and dice.random() >= SEEK_ANOTHER_GAME:
            continue
        if not _take_offer(table, general):
            _challenge(table, general, {name for game in engaged for name in game}, dice, styles.get(general))


def _take_offer(table: Table, general: str) -> bool:
    for offer in games.challenges_in(table.state, ChallengeStatus.OFFERED):
        if not GameChecker(table.state, offer.challenger).check(general, offer.stake):
            table.submit(games.TakeOffer(offer.number, general))
            return True
    return False


def _challenge(table: Table, general: str, engaged: set[str], dice: Random, style: Style | None) -> None:
    state, number = table.state, games.next_number(table.state)
    rivals = [other for other, objection in opponent_options(state, general).items() if not objection]
    if not rivals:
        return
    stakes = (square for square, objection in stake_options(state, general).items() if not objection)
    stake = max(stakes, key=_worth(state, general, dice, style), default=None)
    offered = any(offer.challenger == general for offer in games.challenges_in(state, ChallengeStatus.OFFERED))
    if dice.random() < OFFER and not offered:
        table.submit(games.OfferGame(number, general, stake))
        return
    if not (
        willing := [other for other, objection in opponent_options(state, general, stake).items() if not objection]
    ):
        willing, stake = rivals, None
    opponent = min(willing, key=lambda other: (other in engaged) + dice.random())
    if dice.random() < ALREADY_PLAYED:
        result = Result(Ending.WON, dice.choice((general, opponent)))
        table.submit(games.ReportPlayedGame(number, general, opponent, result, stake))
    else:
        table.submit(games.IssueChallenge(number, general, opponent, stake))


def answer_challenges(table: Table, dice: Random, generals: Collection[str] | None = None) -> None:
    """Those that have been checked."""
    for challenge in games.challenges_in(table.state, ChallengeStatus.OPEN):
        if challenge.opponent and (generals is None or challenge.opponent in generals):
            accepts = challenge.report or challenge.binding or dice.random() < ACCEPT
            answer = games.AcceptChallenge if accepts else games.DeclineChallenge
            table.submit(answer(challenge.number, challenge.opponent))


def agree_with_people(table: Table, bots: Collection[str]) -> None:
    """Accept at once whatever anyone else proposes to a bot, so that a person who tries the game never waits."""
    for challenge in games.challenges_in(table.state, ChallengeStatus.WAITING, ChallengeStatus.OPEN):
        if challenge.challenger not in bots and challenge.opponent and challenge.opponent in bots:
            table.submit(games.AcceptChallenge(challenge.number, challenge.opponent))
    for offer in games.challenges_in(table.state, ChallengeStatus.OFFERED):
        checker = GameChecker(table.state, offer.challenger)
        takers = (bot for bot in _playing(table.state, bots) if not checker.check(bot, offer.stake))
        if offer.challenger not in bots and (taker := next(takers, None)):
            table.submit(games.TakeOffer(offer.number, taker))


def choose_plans(
    state: State, dice: Random, generals: Collection[str] | None = None, styles: Styles = NO_STYLES
) -> dict[str, Plan]:
    plans = {general: _plan(state, general, dice, styles.get(general)) for general in _playing(state, generals)}
    return {general: plan for general, plan in plans.items() if plan != Plan()}


def _plan(state: State, general: str, dice: Random, style: Style | None) -> Plan:
    preview, claims, spares = PlanPreview(state, general), list[int](), list[int]()
    while state.rules.has_claims and len(claims) < CLAIMS_TRIED:
        allowed = (square for square, objection in preview.claim_options().items() if not objection)
        if not (best := sorted(allowed, key=_worth(state, general, dice, style), reverse=True)):
            break
        claims.append(best[0])
        spares = best[1 : 1 + SPARE_CLAIMS]
        preview = PlanPreview(state, general, Plan(tuple(claims)))
    builds = dice.random() < (style.habits.builds if style else BUILD)
    return Plan((*claims, *spares), _site(preview, general, dice, style) if builds else None)


def _site(preview: PlanPreview, general: str, dice: Random, style: Style | None) -> NewSite | None:
    state = preview.state
    sites = [
        NewSite(kind, square)
        for square in sorted(square for square, owner in state.owners.items() if owner == general)
        for kind, objection in preview.site_options(square).items()
        if not objection and (state.rules.constructions[kind].income or state.rules.constructions[kind].renown)
    ]
    if style:
        worth = {site.kind: worth_of_building(state, site.kind) for site in sites}
        sites = [site for site in sites if 0 < worth[site.kind] == max(worth.values())]
    return dice.choice(sites) if sites else None


def _worth(state: State, general: str, dice: Random, style: Style | None) -> Callable[[int], float]:
    def worth(square: int) -> float:
        if style:
            return worth_of_place(state, general, style, square) + dice.random()
        place, built = state.place(square), state.constructions.get(square)
        return (
            place.renown + place.income + (state.rules.constructions[built.kind].renown if built else 0) + dice.random()
        )

    return worth


def _playing(state: State, generals: Collection[str] | None) -> Iterable[str]:
    return [name for name in state.initiative if state.generals[name].active and (generals is None or name in generals)]
