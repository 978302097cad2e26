"""A list written for one battle, up to the points that its side really fields. No banner's list changes."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict, replace

from estandarte.campaign.battles import battle_for
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes import armies
from estandarte.campaign.heroes.changes import update_company
from estandarte.campaign.heroes.records import Fighter, Recruit
from estandarte.campaign.ruleset import Feature, Role
from estandarte.campaign.state import Banner, Battle, Side, State, general_of
from estandarte.refusal import Refusal


class Contingent:
    """What one general brings to a battle: their own side, or the points that they lend to an ally's."""

    def __init__(self, state: State, battle: Battle, general: str) -> None:
        if general not in contributors(battle):
            raise Refusal("not_in_battle", Rule.LISTS)
        self.state, self.battle, self.general = state, battle, general
        self.side = _side_with(battle, general)
        self.is_lent = general != self.side.general
        self.company = state.companies[general]

    @property
    def written(self) -> tuple[Recruit, ...]:
        return self.side.list_by(self.general)

    @property
    def limit(self) -> float:
        """A side and the ally who helps it share its points, so either can write the lent part."""
        others = self.side.army if self.is_lent else self.side.lent
        left = round(self.side.points - armies.total_points(others), 2)
        return min(left, self.state.rules.reinforcement_points) if self.is_lent else left

    @property
    def lead(self) -> Banner | None:
        """The banner that fights, which off the map is the main one. A garrison or a lender may have none."""
        if self.is_lent:
            return None
        own = armies.armies_of(self.state, self.general)
        if self.battle.on_map:
            return next((banner for banner in own if banner.id == self.side.banner), None)
        return next(filter(self.state.is_main, own), None)

    @property
    def helpers(self) -> list[tuple[Banner, int]]:
        """The general's banners that support or reinforce, each with the points that it sends."""
        rules, own = self.state.rules, self.state.banners_of(self.general)
        shares = {self.side.support: rules.support_points, self.side.reinforcement: rules.reinforcement_points}
        return [(banner, shares[banner.id]) for banner in own if banner.id in shares]

    @property
    def ruling_banner(self) -> Banner | None:
        """The one whose conditions the list must meet. A garrison brings whatever troops it likes."""
        return None if self.side.garrison else self.lead

    @property
    def has_commander(self) -> bool:
        return any(map(self.state.is_main, self._banners))

    @property
    def _banners(self) -> list[Banner]:
        return [banner for banner in (self.lead, *(helper for helper, _points in self.helpers)) if banner]

    @property
    def is_unlike_its_banner(self) -> bool:
        """Whether no banner's list is for these points."""
        return not self.lead or self.side.points != armies.points_limit(self.state.rules, self.lead.kind)

    @property
    def available(self) -> list[Fighter]:
        """Those of the banners that are there, and the reserve. A garrison alone draws on every banner."""
        banners = self._banners if self.lead or self.is_lent else armies.armies_of(self.state, self.general)
        serving = (fighter for banner in banners for fighter in self.company.army(banner.id))
        everyone = (*serving, *armies.reserve(self.state, self.general))
        return [fighter for fighter in everyone if self.has_commander or fighter.role is not Role.COMMANDER]

    def faults(self, army: Sequence[Recruit]) -> Iterator[Refusal]:
        """Every condition that a list breaks. Having no list breaks none."""
        if (points := armies.total_points(army)) > self.limit:
            yield Refusal("over_battle_points", Rule.LISTS, points=f"{points:g}", limit=f"{self.limit:g}")
        if sum(one.role is Role.COMMANDER for one in army) > self.has_commander:
            yield Refusal("one_commander" if self.has_commander else "commander_leads_main", Rule.LISTS)
        yield from self._faults_of_veterans(army)
        helping: set[str] = set()
        for banner, share in self.helpers:
            helping |= (own := set(self.company.armies.get(banner.id, ())))
            if (sent := armies.total_points([one for one in army if one.id in own])) > share:
                yield Refusal("over_help_points", Rule.LISTS, points=f"{sent:g}", limit=share)
        if lead := self.ruling_banner:
            yield from armies.faults(
                self.state.rules, lead.kind, [one for one in army if one.id not in helping], self.side.points
            )

    def _faults_of_veterans(self, army: Sequence[Recruit]) -> Iterator[Refusal]:
        serving = {fighter.id: fighter for fighter in armies.serving(self.state, self.general)}
        available = {fighter.id for fighter in self.available}
        for one in army:
            if one.id in serving and one.id not in available:
                yield Refusal("banner_is_elsewhere", Rule.LISTS, name=one.name)
            elif one.id in serving and one.role is not serving[one.id].role:
                yield Refusal("role_is_the_banners", Rule.LISTS, name=one.name)


def contributors(battle: Battle) -> list[str]:
    """Its generals, and any ally who lends them points."""
    lenders = (general_of(side.reinforcement) for side in battle.sides if side.reinforcement)
    return list(dict.fromkeys((*battle.generals, *lenders)))


def _side_with(battle: Battle, general: str) -> Side:
    if general in battle.generals:
        return battle.side_of(general)
    return next(side for side in battle.sides if side.reinforcement and general_of(side.reinforcement) == general)


class BattleListed(Event, frozen=True, tag="battle_listed"):
    battle: int
    general: str
    side: str  # its general
    recruits: tuple[Recruit, ...]
    disbanded: tuple[str, ...] = ()  # left out, in no other list, and with no history to keep

    def record(self, draft: Draft) -> None:
        company = draft.state.companies[self.general]
        serving = {fighter.id for fighter in armies.serving(draft.state, self.general)}
        fighters = {key: fighter for key, fighter in company.fighters.items() if key not in self.disbanded}
        for recruit in self.recruits:
            changes = {"name": recruit.name} if recruit.id in serving else asdict(recruit)
            fighters[recruit.id] = replace(fighters.get(recruit.id) or Fighter("", ""), **changes)
        update_company(draft, self.general, fighters=fighters)
        sides = draft.state.battles[self.battle].sides
        draft.update_battle(
            self.battle, sides=tuple(self._on(side) if side.general == self.side else side for side in sides)
        )

    def _on(self, side: Side) -> Side:
        return replace(side, army=self.recruits) if self.general == self.side else replace(side, lent=self.recruits)


class ListForBattle(Command, frozen=True, tag="list_for_battle"):
    """Replace a general's list for one battle, until the close. An empty one brings the banner's list back."""

    battle: int
    general: str
    recruits: tuple[Recruit, ...]

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.rules.require(Feature.LISTS)
        contingent = Contingent(state, battle_for(state, self.battle), self.general)
        armies.check_recruits(state, self.general, self.recruits)
        for fault in contingent.faults(self.recruits):
            raise fault
        if contingent.written != self.recruits:
            side, gone = contingent.side.general, tuple(self._disbanded(contingent))
            draft.emit(BattleListed(self.battle, self.general, side, self.recruits, gone, rule=Rule.LISTS))

    def _disbanded(self, contingent: Contingent) -> Iterator[str]:
        state, general = contingent.state, self.general
        others = (side for one in state.battles.values() if one.number != self.battle for side in one.sides)
        kept = {one.id for one in self.recruits} | {one.id for side in others for one in side.list_by(general)}
        left_out = {one.id for one in contingent.written} - kept
        for fighter in armies.reserve(state, general):
            if fighter.id in left_out and not armies.has_history(state, general, fighter):
                yield fighter.id
