"""The heroes' part of a `campaign play` file, and of its answer. A hero or unit is known by its name."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct, structs

from estandarte.campaign.draft import Command
from estandarte.campaign.heroes.armies import ListArmy, fielded
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.quests import ChooseQuest
from estandarte.campaign.heroes.records import Challenge, Deed, Fall, Fighter, Part, Recruit, Tally
from estandarte.campaign.heroes.rewards import ActivateReward, MakePermanent, SpendFeats
from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.heroes.wounds import passing_wounds
from estandarte.campaign.ruleset import Role
from estandarte.campaign.state import Battle, State
from estandarte.formats.documents import Misplaced, Path

NEUTRAL = "neutral"
Steps = Iterator[tuple[Command, Path]]


class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class RecruitScript(Strict, frozen=True):
    name: str
    role: Role = Role.UNIT
    points: Annotated[float, Meta(ge=0, le=100_000)] = 0
    fast: bool = False
    machine: bool = False


class ItemScript(Strict, frozen=True):
    name: str
    grade: str
    parts: tuple[Part, Part]
    bearer: str


class TallyScript(Strict, frozen=True):
    general: str
    against: str | None = None  # needed by a general who played twice
    fought: tuple[str, ...] | None = None
    feat: str | None = None
    achievements: dict[str, tuple[str, ...]] = {}
    fallen: dict[str, int] = {}
    reroll: dict[str, int] = {}
    beat: dict[str, str] = {}
    beaten_by: dict[str, str] = {}
    quest_point: bool = False


class HeroesScript(Strict, frozen=True):
    """A round's keys. All but the tallies are taken before the orders, in this order."""

    armies: dict[str, tuple[RecruitScript, ...]] = {}
    quests: dict[str, str] = {}
    spend_feats: dict[str, dict[str, str]] = {}
    permanents: dict[str, dict[str, str]] = {}
    activate: dict[str, dict[str, str]] = {}
    forge: dict[str, tuple[ItemScript, ...]] = {}
    tallies: tuple[TallyScript, ...] = ()

    @property
    def names_heroes(self) -> bool:
        return any(getattr(self, key) for key in HeroesScript.__struct_fields__)


def before_orders(plan: HeroesScript) -> Steps:
    for banner, army in plan.armies.items():
        yield ListArmy(banner, tuple(Recruit(one.name, *structs.astuple(one)) for one in army)), ("armies", banner)
    for general, quest in plan.quests.items():
        yield ChooseQuest(general, quest), ("quests", general)
    for key, command in (("spend_feats", SpendFeats), ("permanents", MakePermanent), ("activate", ActivateReward)):
        for general, choices in getattr(plan, key).items():
            for fighter, achievement in choices.items():
                yield command(general, fighter, achievement), (key, general, fighter)
    for general, items in plan.forge.items():
        for index, item in enumerate(items):
            yield ForgeItem(general, item.name, *structs.astuple(item)), ("forge", general, index)


def after_battle(script: TallyScript, state: State, at: Path) -> Steps:
    battle = _battle_of(script, state, at)
    yield FileTally(battle.number, script.general, _tally(script, state, battle)), ()
    for fighter, roll in script.reroll.items():
        yield Reroll(battle.number, script.general, Fall(fighter, roll)), ("reroll", fighter)


def _battle_of(script: TallyScript, state: State, at: Path) -> Battle:
    games = [
        battle
        for battle in state.battles_in_order()
        if script.general in battle.generals
        and battle.result.played
        and script.against in (None, battle.opponent_of(script.general) or NEUTRAL)
    ]
    if not games:
        raise Misplaced(at, f"{script.general} played no such game this round")
    if len(games) > 1 and script.against is None:
        raise Misplaced(at, f"{script.general} played {len(games)} games this round; name the opponent with “against”")
    untold = (battle for battle in games if not state.aftermaths[battle.number].account(script.general).tally)
    return next(untold, games[-1])


def _tally(script: TallyScript, state: State, battle: Battle) -> Tally:
    general, opponent = script.general, battle.opponent_of(script.general)

    def rivals(challenges: Mapping[str, str]) -> list[tuple[str, str | None]]:
        return [(own, None if (rival, opponent) == (NEUTRAL, None) else rival) for own, rival in challenges.items()]

    return Tally(
        tuple(one.id for one in fielded(state, battle, general)) if script.fought is None else script.fought,
        script.feat,
        tuple(Deed(fighter, achievement) for fighter, earned in script.achievements.items() for achievement in earned),
        tuple(Fall(fighter, roll) for fighter, roll in script.fallen.items()),
        (
            *(Challenge(general, own, rival) for own, rival in rivals(script.beat)),
            *(Challenge(opponent, rival, own) for own, rival in rivals(script.beaten_by)),
        ),
        script.quest_point,
    )


def answer(state: State) -> dict[str, object]:
    items = {
        item.name: {"general": item.general, "bearer": item.bearer, "grade": item.grade, "value": item.value}
        for item in sorted(state.items.values(), key=lambda item: item.name)
    }
    return {"companies": {general: _company(state, general) for general in state.seats}, "items": items}


def _company(state: State, general: str) -> dict[str, object]:
    company = state.companies[general]
    return {
        "quest": company.quest,
        "quest_points": company.quest_points,
        "forge_discount": company.forge_discount,
        "double_games": company.double_games,
        "armies": {banner.id: company.armies.get(banner.id, ()) for banner in state.banners_of(general)},
        "fighters": {fighter.name: _fighter(state, general, fighter) for fighter in company.in_order()},
    }


def _fighter(state: State, general: str, fighter: Fighter) -> dict[str, object]:
    return {
        "games": len(fighter.games),
        "feats": fighter.feats,
        "achievements": [mark.id for mark in fighter.achievements],
        "rewards": fighter.rewards,
        "active": fighter.active_reward,
        "permanent": fighter.permanent,
        "wounds": passing_wounds(state.rules, fighter),
        "permanent_wounds": fighter.scars,
        "items": [item.name for item in state.items_of(general, fighter.id)],
    }
