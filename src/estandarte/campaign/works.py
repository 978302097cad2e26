"""Building and razing."""

from collections.abc import Iterable

from estandarte.campaign.checking import rule_of_construction
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.orders import OrderKind
from estandarte.campaign.renown import reach_milestone
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import Construction, Milestone, Site
from estandarte.campaign.treasury import Booked, Entry

WORKS = (OrderKind.BUILD, OrderKind.RAZE)


class SiteWorked(Event, frozen=True, tag="site_worked"):
    """A progress of 0 lays the site out."""

    general: str
    square: int
    kind: ConstructionKind
    progress: int
    rounds: int

    def record(self, draft: Draft) -> None:
        draft.state.sites[self.square] = Site(self.kind, self.progress)


class ConstructionFinished(Event, frozen=True, tag="construction_finished"):
    general: str
    square: int
    kind: ConstructionKind
    builder: str | None

    def record(self, draft: Draft) -> None:
        draft.state.sites.pop(self.square, None)
        draft.state.constructions[self.square] = Construction(self.kind, self.builder)


class ConstructionRazed(Event, frozen=True, tag="construction_razed"):
    general: str
    square: int
    kind: ConstructionKind

    def record(self, draft: Draft) -> None:
        del draft.state.constructions[self.square]


def lay_out_sites(draft: Draft, builders: Iterable[str]) -> None:
    state = draft.state
    for banner in [state.banners[name] for name in builders]:
        if banner.work and (kind := banner.work.builds) and banner.square not in state.sites:
            terms, rule = state.rules.constructions[kind], rule_of_construction(kind)
            draft.emit(Booked(banner.general, -terms.cost, Entry.SITE, kind, square=banner.square, rule=rule))
            draft.emit(SiteWorked(banner.general, banner.square, kind, 0, terms.rounds, rule=Rule.SITES))


def advance_works(draft: Draft) -> None:
    state = draft.state
    for banner in state.banners_by_initiative():
        general, square = banner.general, banner.square
        if banner.work is None or state.owners.get(square) != general:
            continue
        if banner.work.builds and (site := state.sites.get(square)):
            add_round_of_work(draft, general, square, site, rule_of_construction(site.kind))
        elif banner.work.kind is OrderKind.RAZE and (construction := state.constructions.get(square)):
            kind = construction.kind
            cost = state.rules.constructions[kind].cost
            draft.emit(ConstructionRazed(general, square, kind, rule=Rule.RAZING))
            draft.emit(Booked(general, cost, Entry.RAZING, kind, square=square, rule=Rule.RAZING))


def add_round_of_work(draft: Draft, general: str, square: int, site: Site, rule: Rule) -> None:
    rounds = draft.state.rules.constructions[site.kind].rounds
    if site.progress + 1 < rounds:
        draft.emit(SiteWorked(general, square, site.kind, site.progress + 1, rounds, rule=rule))
        return
    draft.emit(ConstructionFinished(general, square, site.kind, general, rule=rule))
    if ConstructionTrait.SETTLEMENT in draft.state.rules.construction_traits(site.kind):
        reach_milestone(draft, general, Milestone.CITY)
