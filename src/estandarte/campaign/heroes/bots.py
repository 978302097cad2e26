"""How the bots keep their heroes."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from estandarte.campaign.engine import Table
from estandarte.campaign.heroes import forge, names, quests, rewards
from estandarte.campaign.heroes.armies import ListArmy, armies_of, fielded, points_limit
from estandarte.campaign.heroes.records import Challenge, Deed, Dice, Fall, Fighter, Part, Recruit, Tally
from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.heroes.wounds import wound_for
from estandarte.campaign.kinds import BannerTrait
from estandarte.campaign.ruleset import Role, Ruleset
from estandarte.campaign.state import Banner, Battle, State
from estandarte.refusal import Refusal

# How often a bot takes each chance that it has, or meets each fate.
ACHIEVEMENT = 0.45
FALL = 0.25
CHALLENGE = 0.25
QUEST_POINT = 0.45
REROLL = 0.25
FORGE = 0.15
DROP_QUEST = 0.02
KEPT_FOR_BUILDING = 8  # resources that a bot does not forge with


def manage_company(table: Table, general: str, dice: Random) -> None:
    """List new banners' armies, and make whatever choices are waiting."""
    rules = table.state.rules
    for banner in armies_of(table.state, general) if rules.has_lists else ():
        if banner.id not in table.state.companies[general].armies:
            with suppress(Refusal):  # a club's ruleset may ask for a list that bots cannot make
                table.submit(ListArmy(banner.id, tuple(_muster(rules, banner, dice))))
    for fighter in table.state.companies[general].in_order():
        if fighter.feats >= rules.feats_per_achievement and (choices := rewards.open_to(rules, fighter)):
            table.submit(rewards.SpendFeats(general, fighter.id, dice.choice(choices).id))
        elif fighter.achievements and rewards.can_make_permanent(rules, fighter):
            table.submit(rewards.MakePermanent(general, fighter.id, dice.choice(fighter.different_achievements)))
        elif fighter.permanent and not fighter.choice and len(fighter.rewards) > 1:
            table.submit(rewards.ActivateReward(general, fighter.id, dice.choice(fighter.rewards)))
    if rules.has_quests and (not table.state.companies[general].quest_chosen or dice.random() < DROP_QUEST):
        table.submit(quests.ChooseQuest(general, dice.choice(rules.quests).id))
    if rules.has_forge and (dice.random() < FORGE or table.state.companies[general].forge_discount):
        _forge(table, general, dice)


def _muster(rules: Ruleset, banner: Banner, dice: Random) -> Iterator[Recruit]:
    traits = rules.banner_traits(banner.kind)
    leaders = (Role.COMMANDER, Role.HERO) if BannerTrait.MAIN in traits else (Role.HERO,)
    troops = [dice.choice(kind) for kind in (names.FOOT, names.SHOOTERS, names.RIDERS)]
    if BannerTrait.FAST in traits:
        troops = dice.sample(names.RIDERS, 2)
    if BannerTrait.MACHINES in traits:
        troops = [names.MACHINES[index % len(names.MACHINES)] for index in range(rules.artillery_machines)]
    prefix, share = banner.id.replace(".", "-"), points_limit(rules, banner.kind) // (len(leaders) + len(troops))
    for role, name in zip(leaders, names.people(dice, len(leaders)), strict=True):
        yield Recruit(f"{prefix}-{role}", name, role, share - share * dice.randrange(5) // 20)
    for index, kind in enumerate(troops):
        name = f"{kind} {names.place(dice)}"
        yield Recruit(f"{prefix}-unit{index}", name, Role.UNIT, share, kind in names.RIDERS, kind in names.MACHINES)


def _forge(table: Table, general: str, dice: Random) -> None:
    state = table.state
    spare = max(0, state.generals[general].resources - KEPT_FOR_BUILDING)
    options = [
        (grade, fighter)
        for grade in state.rules.grades
        if forge.price(state, general, grade) <= spare
        for fighter in state.companies[general].in_order()
        if forge.may_bear(fighter, grade)
    ]
    if options:
        (grade, bearer), category = dice.choice(options), dice.choice(state.rules.item_categories).id
        noun, *parts = names.RELICS.get(category, names.CURIO)
        one, other = (Part(name, category, 5 * dice.randint(3, 12)) for name in parts)
        name = f"{noun} {names.place(dice)}"
        if all(item.name != name for item in state.items.values()):
            table.submit(
                forge.ForgeItem(general, f"item{len(state.items) + 1}", name, grade.id, (one, other), bearer.id)
            )


def file_tallies(table: Table, number: int, dice: Random) -> None:
    """Fill in whichever sides of a reported game are empty."""
    battle, rules = table.state.battles[number], table.state.rules
    for general in battle.generals if battle.result.played and rules.has_tallies else ():
        if table.state.aftermaths[number].account(general).tally:
            continue
        tally = _roll_tally(table.state, battle, general, dice)
        table.submit(FileTally(number, general, tally))
        hurt = [fall.fighter for fall in tally.fallen if not wound_for(rules, fall.roll).harmless]
        if (
            hurt
            and table.state.generals[general].resources >= rules.price(rules.reroll_cost)
            and dice.random() < REROLL
        ):
            table.submit(Reroll(number, general, Fall(hurt[0], dice.randint(1, rules.wound_die), Dice.SITE)))


def _roll_tally(state: State, battle: Battle, general: str, dice: Random) -> Tally:
    army, scores = fielded(state, battle, general), state.rules.has_quests and dice.random() < QUEST_POINT
    if not army:
        return Tally(quest_point=scores)
    if not state.rules.has_heroes:
        beaten = [one for one in army if _falls(one, battle, general, dice)]
        challenges = _lost_challenge(state, battle, general, beaten, dice)
        return Tally(tuple(fighter.id for fighter in army), challenges=challenges, quest_point=scores)
    achiever = dice.choice(army)
    deeds = rewards.open_to(state.rules, achiever) if dice.random() < ACHIEVEMENT else []
    fallen = [one for one in army if _falls(one, battle, general, dice)]
    return Tally(
        fought=tuple(fighter.id for fighter in army),
        feat=(army[0] if dice.random() < 0.4 else dice.choice(army)).id,
        deeds=(Deed(achiever.id, dice.choice(deeds).id),) if deeds else (),
        fallen=tuple(Fall(one.id, dice.randint(1, state.rules.wound_die), Dice.SITE) for one in fallen),
        challenges=_lost_challenge(state, battle, general, fallen, dice),
        quest_point=scores,
    )


def _falls(fighter: Fighter, battle: Battle, general: str, dice: Random) -> bool:
    if fighter.role is Role.COMMANDER:
        return general not in battle.result.survivors
    return fighter.is_character and dice.random() < FALL


def _lost_challenge(
    state: State, battle: Battle, general: str, fallen: list[Fighter], dice: Random
) -> tuple[Challenge, ...]:
    opponent = battle.opponent_of(general)
    if not opponent or not fallen or dice.random() >= CHALLENGE or forge.claimed_challenges(state, battle):
        return ()
    rivals = [fighter for fighter in fielded(state, battle, opponent) if fighter.is_character]
    return (Challenge(opponent, dice.choice(rivals).id, dice.choice(fallen).id),) if rivals else ()
