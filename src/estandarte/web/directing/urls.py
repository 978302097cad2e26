from django.urls import path

from estandarte.web.directing import round_views, views

league_patterns = [
    path("direct/", views.desk, name="direct"),
    path("direct/extend/", views.extend, name="extend"),
    path("direct/advance/", views.advance, name="advance"),
    path("direct/pairings/", round_views.pairings, name="pairings"),
    path("direct/break/", round_views.take_break, name="take_break"),
]
