"""Heroes, units and items that a general brings to a campaign: from last season, or from one half played on paper."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.heroes import armies
from estandarte.campaign.heroes.changes import update_company
from estandarte.campaign.heroes.records import Fighter, Item, Mark
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import State
from estandarte.refusal import Refusal

EARLIER_GAME = -1  # on the mark of an achievement or a wound that still counts, though its effect is spent


class Veterans(Struct, frozen=True, omit_defaults=True):
    fighters: tuple[Fighter, ...] = ()
    items: tuple[Item, ...] = ()  # each borne by one of the fighters
    army: tuple[str, ...] = ()  # the main list. The others go into reserve, as all do if it is not legal
    quest: str | None = None
    quest_points: int = 0
    former: str = ""  # who the general was in the season before


class CarryOver(Struct, frozen=True):
    """What the director lets generals keep. Wounds and items go only with the heroes who have them."""

    heroes: bool = True
    wounds: bool = True
    items: bool = True


class VeteransArrived(Event, frozen=True, tag="veterans_arrived"):
    general: str
    veterans: Veterans
    banner: str

    def record(self, draft: Draft) -> None:
        came = self.veterans
        update_company(
            draft,
            self.general,
            fighters={fighter.id: fighter for fighter in came.fighters},
            armies={self.banner: came.army} if came.army else {},
            quest_points=came.quest_points,
            former=came.former,
        )
        draft.state.items.update({item.id: item for item in came.items})


def survivors(state: State, general: str, kept: CarryOver) -> Veterans:
    """What a general takes from a finished season into the next."""
    if not kept.heroes:
        return Veterans(former=general)
    company = state.companies[general]
    fighters = tuple(fighter if kept.wounds else replace(fighter, scars=()) for fighter in company.in_order())
    items = tuple(item for _key, item in sorted(state.items.items()) if kept.items and item.general == general)
    return for_a_new_season(Veterans(fighters, items, company.armies.get(_main(state, general), ()), former=general))


def for_a_new_season(veterans: Veterans) -> Veterans:
    """Without anything that scores Renown, breaks a tie, or is part of the way to either."""
    fighters = tuple(
        Fighter(
            **asdict(armies.as_recruit(fighter)),
            permanent=fighter.permanent,
            inherited=fighter.permanent,
            scars=fighter.scars,
            earlier_games=fighter.games_ever,
        )
        for fighter in veterans.fighters
    )
    items = tuple(replace(item, since=0, inherited=True) for item in veterans.items)
    return Veterans(fighters, items, veterans.army, former=veterans.former)


def fitted(veterans: Veterans, rules: Ruleset) -> Veterans:
    """Less whatever these rules have switched off, or have no row for."""
    fighters = tuple(_fitted(fighter, rules) for fighter in veterans.fighters if rules.has_lists)
    grades, categories = ({row.id for row in table} for table in (rules.grades, rules.item_categories))
    bearers = {fighter.id for fighter in fighters if rules.has_forge and fighter.is_character}
    items = tuple(
        item
        for item in veterans.items
        if item.bearer in bearers and item.grade in grades and {part.category for part in item.parts} <= categories
    )
    has_quest = rules.has_quests and any(quest.id == veterans.quest for quest in rules.quests)
    quest = (veterans.quest, veterans.quest_points) if has_quest else (None, 0)
    return Veterans(fighters, items, veterans.army if fighters else (), *quest, veterans.former)


def _fitted(fighter: Fighter, rules: Ruleset) -> Fighter:
    rewards, wounds = ({row.id for row in table if rules.has_heroes} for table in (rules.achievements, rules.wounds))
    scars, suffered = tuple(scar for scar in fighter.scars if scar in wounds), [mark.id for mark in fighter.wounds]
    # A permanent wound with fewer behind it would be lifted when a later one was struck from a report.
    behind = (
        Mark(scar, EARLIER_GAME) for scar in scars for _time in range(suffered.count(scar), rules.wounds_for_permanent)
    )
    return replace(
        fighter,
        feats=fighter.feats if rules.has_heroes else 0,
        achievements=tuple(mark for mark in fighter.achievements if mark.id in rewards),
        permanent=fighter.permanent if fighter.permanent in rewards else None,
        inherited=fighter.inherited if fighter.inherited in rewards else None,
        wounds=(*behind, *(mark for mark in fighter.wounds if mark.id in wounds)),
        scars=scars,
    )


def receive(draft: Draft, general: str, veterans: Veterans) -> None:
    """For a general who has just been seated. `veterans` have been through `fitted`."""
    state, by_id = draft.state, {fighter.id: fighter for fighter in veterans.fighters}
    if len(by_id) > armies.LARGEST_COMPANY:
        raise Refusal("company_too_large", Rule.LISTS, limit=armies.LARGEST_COMPANY)
    for fighter in veterans.fighters:
        armies.check_name(fighter.name)
    if repeated := next((item for item in veterans.items if item.id in state.items), None):
        raise Refusal("item_exists", Rule.ITEM_RECORD, name=repeated.name)
    army = [by_id[key] for key in veterans.army if key in by_id]
    is_legal = len(army) <= armies.LONGEST_LIST and not any(armies.faults(state.rules, state.rules.main_banner, army))
    came = replace(
        veterans,
        items=tuple(replace(item, general=general) for item in veterans.items),
        army=tuple(fighter.id for fighter in army) if is_legal else (),
    )
    if came != Veterans():
        rule = Rule.SEASONS if came.former else Rule.START
        draft.emit(VeteransArrived(general, came, _main(state, general), rule=rule))


def _main(state: State, general: str) -> str:
    return next(banner.id for banner in armies.armies_of(state, general) if banner.kind == state.rules.main_banner)
