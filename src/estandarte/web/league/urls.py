from django.urls import URLPattern, URLResolver, include, path

from estandarte.web.league import demo
from estandarte.web.league.notices import feeds
from estandarte.web.league.people import claiming
from estandarte.web.league.views import battles, directing, home, lobby, log, orders, realms, reports, rules

app_name = "league"

_battle = [
    path("", battles.battle, name="battle"),
    path("stand/", battles.stand, name="stand"),
    path("flee/", battles.flee, name="flee"),
    path("reinforce/", battles.reinforce, name="reinforce"),
    path("scenario/", battles.scenario, name="scenario"),
    path("rule/", battles.rule, name="rule"),
]

_directing: list[URLPattern | URLResolver] = [
    path("", directing.desk, name="direct"),
    path("start/", directing.start, name="start"),
    path("extend/", directing.extend, name="extend"),
    path("advance/", directing.advance, name="advance"),
    path("settings/", directing.league_settings, name="settings"),
]

_league: list[URLPattern | URLResolver] = [
    path("", home.home, name="home"),
    path("leave/", lobby.leave, name="leave"),
    path("map/", home.whole_map, name="map"),
    path("orders/", orders.orders, name="orders"),
    path("battles/", battles.battles, name="battles"),
    path("battles/<int:round_number>/", battles.battles, name="battles"),
    path("battles/<int:round_number>/<int:number>/", include(_battle)),
    path("rounds/", reports.round_report, name="round"),
    path("rounds/<int:round_number>/", reports.round_report, name="round"),
    path("log/", log.log, name="log"),
    path("log/<int:round_number>/", log.log, name="log"),
    path("standings/", realms.standings, name="standings"),
    path("generals/<str:general>/", realms.realm, name="general"),
    path("realm/banner/", realms.raise_banner, name="raise_banner"),
    path("realm/alliance/", realms.alliance, name="alliance"),
    path("realm/name/", realms.rename, name="rename"),
    path("rules/", rules.rules, name="rules"),
    path("", include("estandarte.web.league.downloads.urls")),
    path("direct/", include(_directing)),
    path("", include("estandarte.web.league.people.urls")),
    path("", include("estandarte.web.league.mending.urls")),
    path("", include("estandarte.web.league.setup.urls")),
    path("", include("estandarte.web.league.heroes.urls")),
    path("", include("estandarte.web.league.story.urls")),
    path("", include("estandarte.web.league.notices.urls")),
]

urlpatterns = [
    path("", lobby.index, name="index"),
    path("new/", lobby.create, name="create"),
    path("join/<str:token>/", lobby.join, name="join"),
    path("claim/<str:token>/", claiming.claim, name="claim"),
    path("feeds/<str:token>.ics", feeds.feed, name="feed"),
    path("demo/", demo.sit_down, name="demo"),
    path("shields/<int:number>.svg", lobby.shield, name="shield"),
    path("<slug:slug>/", include(_league)),
]
