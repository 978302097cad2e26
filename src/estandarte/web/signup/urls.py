from django.urls import path

from estandarte.web.signup import format_views, views

site_patterns = [
    path("new/", format_views.create, name="create"),
    path("new/<slug:format_id>.svg", format_views.picture, name="format_picture"),
    path("join/<str:token>/", views.join, name="join"),
]
league_patterns = [
    path("leave/", views.leave, name="leave"),
    path("direct/redraw/", format_views.redraw_map, name="redraw_map"),
    path("direct/start/", views.start, name="start"),
    path("direct/settings/", views.league_settings, name="settings"),
]
