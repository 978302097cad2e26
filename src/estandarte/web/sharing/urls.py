from django.urls import path

from estandarte.web.sharing import views

league_patterns = [
    path("share/", views.share, name="share"),
    path("share/<int:round_number>/", views.share, name="share"),
    path("tv/", views.tv, name="tv"),
    path("embed/", views.embed, name="embed"),
]
