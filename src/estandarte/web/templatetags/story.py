"""Tags for the play-off, on pages whose views know nothing of it."""

from django import template
from django.template import Context

from estandarte.web.league.story import bracket

register = template.Library()


@register.simple_tag(takes_context=True)
def playoff_ties(context: Context) -> list[bracket.Tie]:
    return bracket.ties(context["visit"])
