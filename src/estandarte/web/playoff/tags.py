"""Tags for the play-off, on pages whose views know nothing of it."""

from django import template

from estandarte.narration.campaign import bracket

register = template.Library()
register.simple_tag(bracket.games, name="bracket_games")
