"""Each banner's army list, and the conditions on it (R-21)."""

from collections.abc import Container, Iterator, Sequence

from msgspec.structs import asdict, replace

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes.changes import update_company
from estandarte.campaign.heroes.records import Fighter, Recruit
from estandarte.campaign.kinds import BannerTrait
from estandarte.campaign.ruleset import BannerKind, Feature, Role, Ruleset
from estandarte.campaign.state import IN_SEASON, Banner, Battle, Phase, Side, State, banner_id, general_of
from estandarte.refusal import Refusal

LONGEST_NAME = 80
LONGEST_LIST = 60
LARGEST_COMPANY = 400


class ArmyListed(Event, frozen=True, tag="army_listed"):
    general: str
    banner: str
    recruits: tuple[Recruit, ...]
    disbanded: tuple[str, ...] = ()  # left out with no history to keep

    def record(self, draft: Draft) -> None:
        company, listed = draft.state.companies[self.general], tuple(recruit.id for recruit in self.recruits)
        fighters = {key: fighter for key, fighter in company.fighters.items() if key not in self.disbanded}
        for recruit in self.recruits:
            fighters[recruit.id] = replace(fighters.get(recruit.id) or Fighter("", ""), **asdict(recruit))
        armies = {banner: tuple(key for key in army if key not in listed) for banner, army in company.armies.items()}
        update_company(draft, self.general, fighters=fighters, armies=armies | {self.banner: listed})


class ListArmy(Command, frozen=True, tag="list_army"):
    """Replace a banner's list. A known id keeps its history, and veterans who are left out go into reserve."""

    banner: str
    recruits: tuple[Recruit, ...]

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON, Phase.PLAYOFF)
        state.rules.require(Feature.LISTS)
        general, rule = general_of(self.banner), _rule_of_lists(state.rules)
        armies = armies_of(state, general) if general in state.generals else []
        if not (banner := next((army for army in armies if army.id == self.banner), None)):
            raise Refusal("no_such_banner", rule)
        company = state.companies[banner.general]
        others = (other.id for other in state.banners_of(general) if other.id != self.banner)
        check_recruits(
            state, general, self.recruits, {key for other in others for key in company.armies.get(other, ())}
        )
        for fault in faults(state.rules, banner.kind, self.recruits, list_limit(state, banner)):
            raise fault
        before = company.army(self.banner)
        if [as_recruit(fighter) for fighter in before] != list(self.recruits):
            kept = {recruit.id for recruit in self.recruits} | listed_for_battles(state, general)
            gone = (one.id for one in before if one.id not in kept and not has_history(state, banner.general, one))
            draft.emit(ArmyListed(banner.general, self.banner, self.recruits, tuple(gone), rule=rule))


def check_recruits(state: State, general: str, recruits: Sequence[Recruit], elsewhere: Container[str] = ()) -> None:
    """What any list must meet. Those `elsewhere` are already in one."""
    listed = [recruit.id for recruit in recruits]
    if len(listed) > LONGEST_LIST:
        raise Refusal("list_too_long", Rule.LISTS, limit=LONGEST_LIST)
    if len(state.companies[general].fighters.keys() | listed) > LARGEST_COMPANY:
        raise Refusal("company_too_large", Rule.LISTS, limit=LARGEST_COMPANY)
    for recruit in recruits:
        check_name(recruit.name)
        if not recruit.points >= 0:
            raise Refusal("negative_points", Rule.LISTS, name=recruit.name)
        if recruit.id in elsewhere or listed.count(recruit.id) > 1:
            raise Refusal("listed_twice", Rule.LISTS, name=recruit.name)
        _check_bearer(state, general, recruit)


def _check_bearer(state: State, general: str, recruit: Recruit) -> None:
    """Whoever captured an item above their rank keeps it, so only a demotion is refused."""
    for item in state.items_of(general, recruit.id):
        if recruit.role is Role.UNIT:
            raise Refusal("bearer_stays_character", Rule.ITEM_RECORD, name=recruit.name)
        too_low = any(grade.id == item.grade and recruit.ranks_below(grade.bearer) for grade in state.rules.grades)
        if too_low and recruit.ranks_below(state.companies[general].fighters[recruit.id].role):
            raise Refusal("bearer_keeps_rank", Rule.GRADES, name=recruit.name, item=item.name)


def armies_of(state: State, general: str) -> list[Banner]:
    """Whatever has a list. A challenge league has no banners, so its one army is kept as a main that stands nowhere."""
    if state.rules.has_challenges:
        return [Banner(banner_id(general, 1), general, 1, state.rules.main_banner, square=0)]
    return state.banners_of(general)


def points_limit(rules: Ruleset, kind: BannerKind) -> int:
    return rules.pairing_points if rules.has_challenges else rules.banners[kind].points


def list_limit(state: State, banner: Banner) -> int:
    """The main banner's list is the one that plays the play-off, at its points."""
    limit = points_limit(state.rules, banner.kind)
    return max(limit, state.rules.playoff_points) if state.season_over and state.is_main(banner) else limit


def _rule_of_lists(rules: Ruleset) -> Rule:
    return Rule.LISTS if rules.has_challenges else Rule.BANNER_KINDS


def faults(rules: Ruleset, kind: BannerKind, army: Sequence[Recruit], limit: int | None = None) -> Iterator[Refusal]:
    """Every condition that a list breaks. Having no list breaks none. `limit` replaces the kind's own points."""
    rule, traits = _rule_of_lists(rules), rules.banner_traits(kind)
    points, limit = total_points(army), points_limit(rules, kind) if limit is None else limit
    commanders, machines = sum(one.role is Role.COMMANDER for one in army), sum(one.machine for one in army)
    if points > limit:
        yield Refusal("over_points", rule, points=f"{points:g}", limit=limit)
    if army and commanders != (BannerTrait.MAIN in traits):
        yield Refusal("one_commander" if BannerTrait.MAIN in traits else "commander_leads_main", rule)
    if BannerTrait.FAST in traits:
        fast = total_points([one for one in army if one.fast])
        if fast * rules.scout_fast_one_in < points:
            yield Refusal("too_few_fast", rule, fast=f"{fast:g}", points=f"{points:g}", share=rules.scout_fast_one_in)
    if machines and BannerTrait.NO_MACHINES in traits:
        yield Refusal("scouts_with_machines", rule)
    if army and BannerTrait.MACHINES in traits and machines < rules.artillery_machines:
        yield Refusal("too_few_machines", rule, count=machines, limit=rules.artillery_machines)


def total_points(army: Sequence[Recruit]) -> float:
    return round(sum(one.points for one in army), 2)


def check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME:
        raise Refusal("name_length", Rule.LISTS, limit=LONGEST_NAME)


def as_recruit(fighter: Fighter) -> Recruit:
    return Recruit(*(getattr(fighter, field) for field in Recruit.__struct_fields__))


def has_history(state: State, general: str, fighter: Fighter) -> bool:
    """A game that awaits confirmation may yet give it one."""
    is_fresh = fighter == Fighter(**asdict(as_recruit(fighter)))
    return not is_fresh or state.has_reported_game(general) or bool(state.items_of(general, fighter.id))


def serving(state: State, general: str) -> list[Fighter]:
    """Those in the list of a banner that is on the map."""
    return [fighter for banner in armies_of(state, general) for fighter in state.companies[general].army(banner.id)]


def reserve(state: State, general: str) -> list[Fighter]:
    """Those left out of every list, or whose banner has dissolved."""
    listed = {fighter.id for fighter in serving(state, general)}
    return [fighter for fighter in state.companies[general].in_order() if fighter.id not in listed]


def listed_for_battles(state: State, general: str) -> set[str]:
    sides = (side for battle in state.battles.values() for side in battle.sides)
    return {recruit.id for side in sides for recruit in side.list_by(general)}


def battle_list(state: State, side: Side, general: str) -> list[Fighter]:
    """Each at the points that it has in this battle."""
    fighters = state.companies[general].fighters
    return [
        replace(fighters[one.id], points=one.points, fast=one.fast, machine=one.machine)
        for one in side.list_by(general)
        if one.id in fighters
    ]


def fielded(state: State, battle: Battle, general: str) -> list[Fighter]:
    """Who fights by default."""
    return battle_list(state, battle.side_of(general), general) or standing_list(state, battle, general)


def standing_list(state: State, battle: Battle, general: str) -> list[Fighter]:
    """With no list for the battle: the banner's, the main's off the map, and nobody for a garrison."""
    if state.rules.has_challenges:
        return serving(state, general)
    banner = battle.side_of(general).banner if battle.on_map else state.main_of(general).id
    return state.companies[general].army(banner or "")


def likely_present(state: State, battle: Battle, general: str) -> list[Fighter]:
    """Those fielded, and the general's own help. A garrison alone with no list may be anyone."""
    side = battle.side_of(general)
    if written := battle_list(state, side, general):
        return written
    helping = (banner for banner in (side.support, side.reinforcement) if banner and general_of(banner) == general)
    helpers = [fighter for banner in helping for fighter in state.companies[general].army(banner)]
    return serving(state, general) if battle.on_map and not side.banner else fielded(state, battle, general) + helpers
