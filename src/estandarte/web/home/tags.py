"""What the site's front page shows of somebody's leagues."""

from django import template

from estandarte.web.home.list_views import leagues_of
from estandarte.web.league.stalls import stalled_leagues
from estandarte.web.site.requests import user_of

register = template.Library()
register.simple_tag(lambda request: leagues_of(user_of(request)), name="own_leagues")
register.simple_tag(stalled_leagues)
