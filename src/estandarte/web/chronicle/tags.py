"""Tags for the chronicle, on pages whose views know nothing of it."""

from django import template
from django.template import Context

from estandarte.web.chronicle.round_chronicle import closed_rounds

register = template.Library()


@register.simple_tag(takes_context=True)
def last_closed_round(context: Context) -> int | None:
    return max(closed_rounds(context["viewer"]), default=None)
