"""The ways from a battle's page to what its general can still say of the game."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.state import Battle
from estandarte.web.battles.after_battle import ReportStep, side_title, step_for
from estandarte.web.battles.versions import account_of
from estandarte.web.league.history import RoundHistory


class StepLink(NamedTuple):
    label: str
    icon: str
    url: str
    is_next: bool = False


def links(round_: RoundHistory, battle: Battle) -> Iterator[StepLink]:
    viewer, place = round_.viewer, (round_.number, battle.number)
    if viewer.me not in battle.generals:
        return
    result, side, story = (viewer.league.url(page, *place) for page in ("report_result", "side", "battle_story"))
    step = None if round_.close else step_for(battle, viewer.me)
    if step and not battle.report:
        yield StepLink(_("Report the game"), "swords", result, is_next=True)
        return
    if step is ReportStep.ANSWER:
        yield StepLink(_("Confirm or dispute"), "check", result, is_next=True)
    elif step and battle.result.played and viewer.state.rules.has_tallies:
        is_blank = account_of(viewer.state, battle.number, viewer.me).tally is None
        yield StepLink(side_title(viewer.state.rules), "shield", side, is_next=is_blank)
    if battle.result.played:
        yield StepLink(_("Story and photos"), "book", story)
    if step is ReportStep.REPORT:
        yield StepLink(_("Change your report"), "sliders", result)
