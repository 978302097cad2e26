"""The JSON that the campaign commands print."""

import hashlib
from collections import Counter
from fractions import Fraction

import msgspec

from estandarte.campaign import renown
from estandarte.campaign.challenges.options import plan_outcome
from estandarte.campaign.engine import Campaign
from estandarte.campaign.orders import Objection
from estandarte.campaign.resolution import OrderResolved, Outcome
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import Battle, BattleKind, State
from estandarte.campaign.teams import team_champions, team_standings
from estandarte.campaign.treasury import INCOME, Booked
from estandarte.cli.campaign import heroes
from estandarte.cli.campaign.playing import Played, PlayedRound


def of_play(played: Played) -> dict[str, object]:
    state = played.state
    return {
        "rounds": [_round(each) for each in played.rounds],
        "generals": _generals(state),
        "banners": {banner.id: banner.square for general in state.seats for banner in state.banners_of(general)},
        "constructions": {square: built.kind for square, built in sorted(state.constructions.items())},
        "sites": dict(sorted(state.sites.items())),
        "qualifying": [place.score.general for place in renown.qualifying(state)],
        **({"champion": state.champion} if state.champion else {}),
        **_teams(state),
        **(heroes.answer(state) if played.names_heroes else {}),
    }


def figure(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else round(float(value), 2)


def _teams(state: State) -> dict[str, object]:
    teams = {
        place.team: {"objective": figure(place.objective), "renown": figure(place.renown)}
        for place in team_standings(state)
    }
    return {"teams": teams, "team_champions": team_champions(state)} if teams else {}


def _round(played: PlayedRound) -> dict[str, object]:
    income = dict.fromkeys(played.opened.seats, 0) if played.closed else {}
    for event in played.events:
        if isinstance(event, Booked) and event.cause in INCOME:
            income[event.general] += event.amount
    return {
        "initiative": played.opened.initiative,
        "orders": {
            event.banner: event.reason.code if event.outcome is Outcome.REFUSED and event.reason else event.outcome
            for event in played.events
            if isinstance(event, OrderResolved) and event.order
        },
        "reinforcements": {banner: "refused" if why else "done" for banner, why in played.reinforcements.items()},
        "battles": [_battle(battle) for battle in played.battles],
        "income": income,
        **(_challenges(played) if played.opened.rules.has_challenges else {}),
    }


def _challenges(played: PlayedRound) -> dict[str, object]:
    plans = played.plans if played.closed else {}
    outcomes = {general: plan_outcome(played.events, general) for general in plans}

    def code(objection: Objection | None) -> str:
        return objection.code if objection else "done"

    return {
        "games": played.games,
        "claims": {name: list(map(code, outcome.claims)) for name, outcome in outcomes.items() if outcome.claims},
        "builds": {name: code(outcome.site) for name, outcome in outcomes.items() if plans[name].site},
    }


def _battle(battle: Battle) -> dict[str, object]:
    roles = dict(zip(("attacker", "defender"), battle.generals, strict=True)) if battle.on_map else {}
    points = {side.general: side.points for side in battle.sides}
    return {
        "kind": battle.kind,
        "square": battle.square,
        **roles,
        "points": points,
        **({"stake": battle.stake} if battle.stake else {}),
        **({"meeting": True} if battle.meeting else {}),
    }


def _generals(state: State) -> dict[str, object]:
    return {
        name: {
            "squares": sorted(square for square, owner in state.owners.items() if owner == name),
            "resources": state.generals[name].resources,
            "victories": state.generals[name].victories,
            "mains_defeated": score.mains_defeated,
            "objective": score.objective,
            "renown": score.renown,
            "active": state.generals[name].active,
        }
        for name, score in renown.scores(state).items()
    }


def battle_counts(season: Campaign) -> dict[str, int]:
    kinds = Counter(event.battle.kind for event in season.events if isinstance(event, BattleSettled))
    of_challenges = {BattleKind.CHALLENGE}
    possible = of_challenges if season.state.rules.has_challenges else set(BattleKind) - of_challenges
    return {kind.value: kinds[kind] for kind in BattleKind if kind in possible}


def of_season(season: Campaign) -> dict[str, object]:
    return {
        "rounds": season.state.round,
        "battles": battle_counts(season),
        "champion": season.state.champion,
        **_teams(season.state),
        "digest": hashlib.sha256(msgspec.json.encode(season.events)).hexdigest(),
    }
