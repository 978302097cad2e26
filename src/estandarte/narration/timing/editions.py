"""Each edition's words. The functions take that edition's own situations and answers."""

from collections.abc import Callable
from typing import Any, NamedTuple

from estandarte.i18n import _
from estandarte.narration.timing import examples, fourth_odds, fourth_rulings, odds, rulings, tokens
from estandarte.narration.timing.rulings import Ruling, RulingMark, TimelinePlace
from estandarte.timing.editions import FOURTH, SECOND, Edition
from estandarte.timing.order import Group
from estandarte.timing.referee import AnySituation


class EditionWords(NamedTuple):
    name: str
    first_player: str
    mark_order: tuple[RulingMark, ...]
    timeline: Callable[[Any, tuple[Group, ...]], list[TimelinePlace]]
    blank_situation: Callable[[], AnySituation]
    examples: Callable[[], dict[str, Any]]
    odds_report: Callable[[Any, bool], dict[str, Any]]
    assumptions: Callable[[], tuple[Ruling, ...]]
    tokens: Callable[[], dict[str, str]]  # those that the tracker offers, the commonest first
    left_out: Callable[[Any], list[tuple[str, Ruling]]] = lambda situation: []
    outlines: Callable[[], dict[str, tuple[str, tuple[Ruling, ...]]]] = dict

    @property
    def marks(self) -> list[tuple[RulingMark, tuple[str, str]]]:
        """The marks that its rulings carry, with the name and the meaning of each."""
        return [(mark, rulings.ruling_marks()[mark]) for mark in self.mark_order]


def words_of(edition: Edition) -> EditionWords:
    return {
        SECOND: EditionWords(
            _("second edition"),
            _("Player 1"),
            ("source", "background", "unconfirmed", "second_hand", "house"),
            rulings.timeline,
            examples.blank_situation,
            examples.example_situations,
            odds.odds_report,
            odds.assumptions,
            tokens.second_edition,
        ),
        FOURTH: EditionWords(
            _("fourth edition"),
            _("Active, or with the initiative"),
            ("guide", "house"),
            fourth_rulings.timeline,
            examples.blank_fourth_situation,
            examples.example_fourth_situations,
            fourth_odds.odds_report,
            fourth_odds.assumptions,
            tokens.fourth_edition,
            fourth_rulings.left_out,
            fourth_rulings.outlines,
        ),
    }[edition]
