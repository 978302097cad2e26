from django.urls import path

from estandarte.web.notices import channel, feeds

site_patterns = [
    path("feeds/<str:token>.ics", feeds.feed, name="feed"),
]
league_patterns = [
    path("direct/discord/", channel.page, name="discord"),
    path("direct/discord/act/", channel.act, name="discord_act"),
    path("calendar/", feeds.renew, name="renew_feed"),
]
