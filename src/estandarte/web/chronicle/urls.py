from django.urls import path

from estandarte.web.chronicle import narrative, renown_chart, replay, views

league_patterns = [
    path("chronicle/", views.chronicle, name="chronicle"),
    path("chronicle/<int:round_number>/", views.chronicle, name="chronicle"),
    path("chronicle/<int:round_number>/edit/", views.edit, name="edit_chronicle"),
    path("chronicle/replay/", replay.replay, name="replay"),
    path("chronicle/renown/", renown_chart.renown_chart, name="renown_chart"),
    path("direct/narrative/", narrative.narrative, name="narrative"),
    path("direct/narrative/<int:round_number>/", narrative.narrative, name="narrative"),
]
