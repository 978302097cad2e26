"""Correcting a battle once play has moved on: the engine works out the difference, and nothing is done again."""

from functools import partial
from typing import NamedTuple

from django.utils import translation
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from estandarte.campaign import engine
from estandarte.campaign.close import RoundClosed
from estandarte.campaign.late_results.closed_rounds import ClosedRound
from estandarte.campaign.late_results.entering import LateExtraGameEntered, LateResult, LateResultEntered, closed_rounds
from estandarte.narration.campaign.late_results import describe_caution, describe_map_change
from estandarte.refusal import Refusal
from estandarte.web.corrections.comparison import Comparison
from estandarte.web.corrections.redo_close import BattleCorrection
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.history import RoundHistory, records_with
from estandarte.web.league.permissions import require_judge
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.versions import require_version, version_of


def season_of(viewer: LeagueViewer) -> list[ClosedRound]:
    late = (LateResultEntered, LateExtraGameEntered) if viewer.state.late_rounds else ()
    return closed_rounds(
        (partial(journal.state_before, game_of(viewer.league), each.sequence), each.command, each.events)
        for each in records_with(viewer, RoundClosed, *late)
    )


class MapChoice(NamedTuple):
    key: str
    text: str
    note: str  # why it cannot be done, or what later play it would overrule
    possible: bool
    suggested: bool


class LateCorrection:
    """What follows whatever the director chooses, and what there is to choose, for a viewer who may judge the game."""

    def __init__(self, viewer: LeagueViewer, correction: BattleCorrection) -> None:
        self.viewer, self.before, self.voice = viewer, viewer.state, viewer.voice
        self.battle = RoundHistory(viewer, correction.round).battle(correction.battle)
        require_judge(viewer, self.battle.players)
        try:
            self.result = LateResult(
                self.before, season_of(viewer), correction.round, correction.commands, correction.reason
            )
            self.certain = self._compare([])
        except Refusal as refusal:
            raise rejection_of(refusal, self.voice) from refusal

    def _compare(self, chosen: list[str]) -> Comparison:
        after = engine.fold(self.before, engine.decide(self.before, self.result.command(chosen)))
        return Comparison(self.viewer, self.before, after, centre=self.battle.place)

    @cached_property
    def with_the_map(self) -> Comparison:
        """With every change that is possible."""
        return self._compare(self.result.possible)

    def choices(self) -> list[MapChoice]:
        return [
            MapChoice(
                option.change.key,
                describe_map_change(option.change, self.voice),
                rejection_of(option.refusal, self.voice).reason
                if option.refusal
                else describe_caution(option, self.voice),
                option.refusal is None,
                option.change.key in self.result.suggested,
            )
            for option in self.result.options
        ]

    def version(self) -> str:
        with translation.override("en"):
            return version_of(self.certain.version(), self.choices(), self.result.command().was)

    def require_as_previewed(self, version: str | None) -> None:
        require_version(version, self.version(), _("The league has changed since you looked. Check this again."))
