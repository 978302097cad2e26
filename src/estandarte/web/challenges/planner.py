"""A general's own plan, with what each part would cost and what stands in its way on today's results."""

from typing import NamedTuple

from django.utils.functional import cached_property

from estandarte.campaign.challenges.checking import claim_cost
from estandarte.campaign.challenges.options import PlanPreview
from estandarte.campaign.challenges.plans import NewSite
from estandarte.campaign.orders import Objection
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import State
from estandarte.narration.campaign.challenges.choices import describe_site_kind
from estandarte.narration.campaign.challenges.events import describe_place, label_place
from estandarte.narration.campaign.objections import explain_objection
from estandarte.narration.campaign.terms import capitalised
from estandarte.web.challenges import secret_plans
from estandarte.web.league.citations import CitedText
from estandarte.web.league.viewer import LeagueViewer


class ClaimRow(NamedTuple):
    square: int
    name: str
    holder: str | None
    cost: int
    obstacle: CitedText | None
    position: int = 0  # in the list, from 1; or 0 for a place that is not in it


class SiteRow(NamedTuple):
    kind: ConstructionKind
    name: str
    terms: str
    square: int = 0
    place: str = ""
    obstacle: CitedText | None = None


def heartland(state: State, general: str) -> int | None:
    """Where a general's map opens: on their home while they hold it, or else on any place of theirs."""
    held = [square for square, owner in sorted(state.owners.items()) if owner == general]
    home = state.generals[general].home
    return home if home in held else next(iter(held), None)


class Planner:
    def __init__(self, viewer: LeagueViewer) -> None:
        self.viewer, self.state = viewer, viewer.state
        self.own = secret_plans.own_plan(viewer)
        self.plan = self.own.plan
        self.preview = PlanPreview(self.state, viewer.me, self.plan)

    @cached_property
    def claims(self) -> list[ClaimRow]:
        tried = zip(self.plan.claims, self.preview.outcome.claims, strict=True)
        return [self._claim(square, objection, position) for position, (square, objection) in enumerate(tried, 1)]

    def claim_on(self, square: int) -> ClaimRow:
        """As it stands in the list, or as it would at the end of it."""
        listed = next((row for row in self.claims if row.square == square), None)
        return listed or self._claim(square, self.preview.claim_options()[square])

    def within_reach(self) -> list[int]:
        """The places that lack at most the points."""
        options = self.preview.claim_options() if self.state.rules.has_claims else {}
        return [square for square, objection in options.items() if not objection or objection.code == "cannot_afford"]

    @property
    def site(self) -> SiteRow | None:
        return self._site(self.plan.site, self.preview.outcome.site) if self.plan.site else None

    def kinds(self) -> list[SiteRow]:
        rules = self.state.rules
        return [SiteRow(kind, *describe_site_kind(kind, rules)) for kind in rules.construction_kinds]

    def sites_on(self, square: int) -> list[SiteRow]:
        """The kinds that suit its ground."""
        options = self.preview.site_options(square).items()
        return [
            self._site(NewSite(kind, square), objection)
            for kind, objection in options
            if not objection or objection.code == "cannot_afford"
        ]

    def building_plots(self) -> list[tuple[int, str]]:
        """Their empty places, with those that they stand to win at this close."""
        won = self.preview.state
        held = (square for square, owner in sorted(won.owners.items()) if owner == self.viewer.me)
        empty = (square for square in held if square not in won.constructions and square not in won.sites)
        return [(square, capitalised(label_place(square, self.viewer.voice))) for square in empty]

    def _claim(self, square: int, objection: Objection | None, position: int = 0) -> ClaimRow:
        name, cost = describe_place(square, self.viewer.voice), claim_cost(self.state, square)
        return ClaimRow(square, name, self.state.owners.get(square), cost, self._explain(objection), position)

    def _site(self, site: NewSite, objection: Objection | None) -> SiteRow:
        name, terms = describe_site_kind(site.kind, self.state.rules)
        place = describe_place(site.square, self.viewer.voice)
        return SiteRow(site.kind, name, terms, site.square, place, self._explain(objection))

    def _explain(self, objection: Objection | None) -> CitedText | None:
        return CitedText(explain_objection(objection, self.viewer.voice), objection.rule) if objection else None
