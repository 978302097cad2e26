from django.urls import path

from estandarte.web.signup import views

site_patterns = [
    path("new/", views.create, name="create"),
    path("join/<str:token>/", views.join, name="join"),
]
league_patterns = [
    path("leave/", views.leave, name="leave"),
    path("direct/start/", views.start, name="start"),
    path("direct/settings/", views.league_settings, name="settings"),
]
