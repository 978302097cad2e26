from django.urls import path

from estandarte.web.archives import views

league_patterns = [
    path("direct/export/", views.league_file, name="export"),
]
timing_patterns = [
    path("table/<slug:key>/file/", views.encounter_file, name="export"),
]
generals_patterns = [
    path("<slug:address>/file/", views.generals_file, name="export"),
]
