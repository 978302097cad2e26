"""Tags about a league's people."""

from django import template
from django.template import Context

from estandarte.campaign.attendance import rounds_to_excuse
from estandarte.campaign.calendar import days_after
from estandarte.campaign.state import General, State

register = template.Library()


@register.inclusion_tag("membership/_absences.html", takes_context=True)
def absences(context: Context, general: General, action: str) -> dict[str, object]:
    """A general's declared absences, with forms that post to `action`."""
    state: State = context["state"]
    ahead, length = rounds_to_excuse(state), state.rules.order_days + state.rules.battle_days
    close = state.schedule and state.schedule.close_due
    offered = [
        (number, close and days_after(state, close, length * (number - state.round)))
        for number in ahead
        if number not in general.absences
    ]
    declared = [(number, number in ahead) for number in general.absences]
    left = max(0, state.rules.absences - len(declared))
    return {"viewer": context["viewer"], "action": action, "declared": declared, "offered": offered, "left": left}
