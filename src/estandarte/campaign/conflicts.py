"""Settings that cannot work together. Each refusal names, as `setting`, the one to look at."""

from estandarte.campaign.board import Board
from estandarte.campaign.features import MARCHING_SWITCHES
from estandarte.campaign.ruleset import Ruleset
from estandarte.refusal import Refusal


def check_settings(rules: Ruleset, board: Board | None = None) -> None:
    if rules.places_to_win and rules.has_playoff:
        raise Refusal("race_with_playoff", setting="places_to_win", count=rules.places_to_win)
    if board and rules.places_to_win > len(board.land):
        raise Refusal("race_too_long", setting="places_to_win", count=rules.places_to_win, land=len(board.land))
    if rules.has_challenges:
        _check_challenges(rules)
    elif rules.flight_from_assault and not rules.flight_hours:
        raise Refusal("no_hours_to_flee", setting="flight_from_assault")


def _check_challenges(rules: Ruleset) -> None:
    usual = Ruleset()
    for name in MARCHING_SWITCHES:
        if getattr(rules, name) != getattr(usual, name):
            raise Refusal("needs_marching", setting=name)
    if rules.declining_forfeits and not rules.early_days:
        raise Refusal("no_days_to_bind", setting="declining_forfeits")
