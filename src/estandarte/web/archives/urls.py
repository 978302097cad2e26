from django.urls import path

from estandarte.web.archives import views

league_patterns = [
    path("direct/export/", views.league_file, name="export"),
]
