from django.urls import path

from estandarte.web.chronicle import chart_views, narrative_views, replay_views, views

league_patterns = [
    path("chronicle/<int:round_number>/edit/", views.edit, name="edit_chronicle"),
    path("chronicle/replay/", replay_views.replay, name="replay"),
    path("chronicle/renown/", chart_views.renown_chart, name="renown_chart"),
    path("direct/narrative/", narrative_views.narrative, name="narrative"),
    path("direct/narrative/<int:round_number>/", narrative_views.narrative, name="narrative"),
]
