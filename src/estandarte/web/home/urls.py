from django.urls import path

from estandarte.web.home import league_list, views

site_patterns = [
    path("", league_list.index, name="index"),
    path("shields/<int:number>.svg", league_list.shield, name="shield"),
]
league_patterns = [
    path("", views.home, name="home"),
]
