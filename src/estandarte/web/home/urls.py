from django.urls import path

from estandarte.web.home import views
from estandarte.web.signup import views as signup_views

site_patterns = [
    path("", signup_views.index, name="index"),
    path("shields/<int:number>.svg", signup_views.shield, name="shield"),
]
league_patterns = [
    path("", views.home, name="home"),
]
