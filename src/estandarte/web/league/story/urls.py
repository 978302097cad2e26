from django.urls import path

from estandarte.web.league.story import chart, narrative, playoff, reading, replay, tasks  # noqa: F401 (tasks register)

urlpatterns = [
    path("chronicle/", reading.chronicle, name="chronicle"),
    path("chronicle/<int:round_number>/", reading.chronicle, name="chronicle"),
    path("chronicle/<int:round_number>/edit/", reading.edit, name="edit_chronicle"),
    path("chronicle/replay/", replay.replay, name="replay"),
    path("chronicle/renown/", chart.renown_chart, name="renown_chart"),
    path("direct/narrative/", narrative.narrative, name="narrative"),
    path("direct/narrative/<int:round_number>/", narrative.narrative, name="narrative"),
    path("playoff/", playoff.playoff_page, name="playoff"),
    path("playoff/tie/", playoff.settle_tie, name="settle_tie"),
    path("playoff/replace/", playoff.replace, name="replace_qualifier"),
    path("playoff/result/", playoff.record, name="record_match"),
    path("playoff/undo/<int:sequence>/", playoff.undo, name="undo_playoff"),
]
