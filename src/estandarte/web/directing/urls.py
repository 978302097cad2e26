from django.urls import path

from estandarte.web.directing import views

league_patterns = [
    path("direct/", views.dashboard, name="direct"),
    path("direct/extend/", views.extend, name="extend"),
    path("direct/advance/", views.advance, name="advance"),
    path("direct/pairings/", views.pairings, name="pairings"),
    path("direct/break/", views.take_break, name="take_break"),
]
