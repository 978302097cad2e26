from django.urls import path

from estandarte.web.notices import channel_views, views

site_patterns = [
    path("feeds/<str:token>.ics", views.feed, name="feed"),
]
league_patterns = [
    path("direct/discord/", channel_views.page, name="discord"),
    path("direct/discord/act/", channel_views.act, name="discord_act"),
    path("direct/remind/", views.remind_now, name="remind_now"),
    path("calendar/", views.renew_feed, name="renew_feed"),
]
