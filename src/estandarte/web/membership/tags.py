"""Tags about a league's people."""

from django import template
from django.template import Context

from estandarte.campaign.amendments import expected_closes
from estandarte.campaign.attendance import rounds_to_excuse
from estandarte.campaign.state import General, State

register = template.Library()


@register.inclusion_tag("membership/_absences.html", takes_context=True)
def absences(context: Context, general: General, action: str) -> dict[str, object]:
    """A general's declared absences, with forms that post to `action`."""
    state: State = context["state"]
    ahead, closes = rounds_to_excuse(state), expected_closes(state)
    offered = [
        (number, close) for number, close in closes.items() if number in ahead and number not in general.absences
    ]
    declared = [(number, number in ahead) for number in general.absences]
    left = max(0, state.rules.absences - len(declared))
    return {"viewer": context["viewer"], "action": action, "declared": declared, "offered": offered, "left": left}
