"""Adjusting what a place is worth to its holder."""

from msgspec.structs import replace

from estandarte.campaign.adjustments.base import RULE, Adjustment, AdjustmentEvent, require_change
from estandarte.campaign.draft import Draft
from estandarte.campaign.places import check_place, update_place
from estandarte.campaign.ruleset import Feature


class PlaceFiguresSet(AdjustmentEvent, frozen=True, tag="place_figures_set"):
    square: int
    renown: int
    income: int

    def record(self, draft: Draft) -> None:
        update_place(draft, self.square, renown=self.renown, income=self.income)


class SetPlaceFigures(Adjustment, frozen=True, tag="set_place_figures"):
    square: int
    renown: int
    income: int

    def adjust(self, draft: Draft) -> None:
        before = draft.state.place(self.square)
        if self.income:
            draft.state.rules.require(Feature.RESOURCES)
        after = replace(before, renown=self.renown, income=self.income)
        check_place(draft.state.board, self.square, after)
        require_change(after != before)
        draft.emit(PlaceFiguresSet(self.square, self.renown, self.income, rule=RULE))
