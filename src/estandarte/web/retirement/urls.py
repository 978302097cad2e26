from django.urls import path

from estandarte.web.retirement import views

league_patterns = [
    path("direct/settings/archive/", views.archive, name="archive"),
    path("direct/settings/reopen/", views.reopen, name="reopen_league"),
    path("direct/settings/delete/", views.delete, name="delete_with_backup"),
]
