"""Tags for the chronicle and the play-off, on pages whose views know nothing of them."""

from django import template
from django.template import Context

from estandarte.web.chronicle import editions
from estandarte.web.playoff import bracket

register = template.Library()


@register.simple_tag(takes_context=True)
def playoff_ties(context: Context) -> list[bracket.Tie]:
    return bracket.ties(context["viewer"])


@register.simple_tag(takes_context=True)
def last_closed_round(context: Context) -> int | None:
    return max(editions.closed_rounds(context["viewer"]), default=None)
