"""What other features' pages show of extra games and volunteers."""

from typing import Any

from django import template

from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import Battle
from estandarte.campaign.volunteers import takes_volunteer
from estandarte.narration.campaign.extra_games import credit_name, game_result
from estandarte.web.extra_games.forms import VolunteerForm
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.permissions import may_judge
from estandarte.web.versions import version_of

register = template.Library()
register.simple_tag(game_result)


@register.simple_tag
def extra_game_rows(round_: RoundHistory) -> list[dict[str, Any]]:
    """Those that wait for the reader come first. One that was struck is shown only to directors, who can restore it."""
    viewer = round_.viewer
    games = [game for game in round_.extra_games.values() if game.credit is not Credit.NOTHING or viewer.is_director]
    return [
        {
            "game": game,
            "result": game_result(game, viewer.voice),
            "credit": credit_name(game.credit),
            "may_confirm": not round_.close and viewer.me in game.awaited,
            "may_strike": not round_.close and game.awaiting and viewer.me in game.generals,
            "may_rule": may_judge(viewer, game.generals),
        }
        for game in sorted(games, key=lambda game: viewer.me not in game.awaited)
    ]


@register.simple_tag
def volunteer_choice(round_: RoundHistory, battle: Battle) -> dict[str, Any] | None:
    viewer = round_.viewer
    if round_.close or not (battle.volunteer or takes_volunteer(viewer.state, battle)):
        return None
    if viewer.me not in battle.generals and not may_judge(viewer, battle.players):
        return None
    return {"form": VolunteerForm(viewer, battle), "version": version_of(battle.volunteer)}
