from django.urls import path

from estandarte.web.home import list_views, views

site_patterns = [
    path("", list_views.index, name="index"),
    path("shields/<int:number>.svg", list_views.shield, name="shield"),
]
league_patterns = [
    path("", views.home, name="home"),
    path("more/", views.more, name="more"),
    path("waiting/", views.waiting, name="waiting"),
]
