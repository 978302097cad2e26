from django.urls import path

from estandarte.web.guide import views

urlpatterns = [
    path("", views.of_the_site, {"readers": "players"}, name="guide"),
    path("directors/", views.of_the_site, {"readers": "directors"}, name="directors_guide"),
    path("games/", views.of_the_site, {"readers": "games"}, name="games_guide"),
]
league_patterns = [
    path("guide/", views.of_a_league, {"readers": "players"}, name="guide"),
    path("guide/directors/", views.of_a_league, {"readers": "directors"}, name="directors_guide"),
]
