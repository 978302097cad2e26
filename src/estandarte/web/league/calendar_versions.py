"""The versions that a director's changes to the calendar rest on."""

from estandarte.campaign.calendar import deadline
from estandarte.campaign.state import State
from estandarte.web.versions import version_of


def calendar_version(state: State) -> str:
    return version_of(state.round, state.phase, deadline(state), state.schedule and state.schedule.weekday)


def advance_version(state: State) -> str:
    """For ending the phase early. A close makes each report final as it stands."""
    reports = [(battle.number, battle.generals, battle.report, battle.postponed) for battle in state.battles_in_order()]
    return version_of(calendar_version(state), reports)
