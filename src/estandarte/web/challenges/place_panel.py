"""What a challenge league adds to the map page: the places that can be played for, and all to do with one of them."""

from estandarte.campaign.challenges.checking import GameChecker
from estandarte.campaign.challenges.options import opponent_options, stake_options
from estandarte.campaign.state import IN_SEASON
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web.challenges.planner import Planner
from estandarte.web.challenges.rows import pending_rows
from estandarte.web.league.citations import CitedText
from estandarte.web.league.form_fields import generals
from estandarte.web.league.viewer import LeagueViewer


def possible_stakes(viewer: LeagueViewer, general: str) -> list[int]:
    state = viewer.state
    if not (general and state.rules.has_challenges and state.phase in IN_SEASON) or viewer.stalled:
        return []
    return [square for square, objection in stake_options(state, general).items() if not objection]


def place_context(viewer: LeagueViewer, square: int) -> dict[str, object]:
    """For `challenges/_place.html`."""
    state, me = viewer.state, viewer.me
    if not (state.rules.has_challenges and state.phase in IN_SEASON and square in state.board.land) or viewer.stalled:
        return {}
    context: dict[str, object] = {"rows": [row for row in pending_rows(viewer, me) if row.challenge.stake == square]}
    if viewer.general and viewer.general.active:
        planner, is_own = Planner(viewer), state.owners.get(square) == me
        claim = planner.claim_on(square) if state.rules.has_claims else None
        context |= {"planner": planner, "sites": planner.sites_on(square)}
        context |= {"claim": claim if claim and (claim.position or not is_own) else None}
        if not is_own and square not in state.staked_squares():
            context |= _challenge_for(viewer, square)
    return context


def _challenge_for(viewer: LeagueViewer, square: int) -> dict[str, object]:
    state = viewer.state
    if objection := GameChecker(state, viewer.me).check(None, square):
        return {"no_stake": CitedText(explain_objection(objection, viewer.voice), objection.rule)}
    willing = [other for other, objection in opponent_options(state, viewer.me, square).items() if not objection]
    holder = state.owners.get(square)
    return {"may_stake": True, "defender": holder if holder in willing else None, "rivals": generals(viewer, willing)}
