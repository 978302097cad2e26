from django.urls import path

from estandarte.web.league.setup import posters

urlpatterns = [
    path("map.svg", posters.as_svg, name="poster_svg"),
    path("map.png", posters.as_png, name="poster_png"),
]
