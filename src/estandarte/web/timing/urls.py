from django.urls import path

from estandarte.web.timing import (
    crew_views,
    edition_views,
    lobby_views,
    odds_views,
    referee_views,
    table_views,
    tracker_views,
)

urlpatterns = [
    path("", lobby_views.home, name="home"),
    path("edition/", edition_views.choose_edition, name="edition"),
    path("referee/", referee_views.referee, name="referee"),
    path("odds/", odds_views.duel_odds, name="odds"),
    path("tracker/", tracker_views.tracker, name="tracker"),
    path("tracker/games/", tracker_views.own_games, name="tracked_games"),
    path("tracker/games/<slug:key>/", tracker_views.game, name="tracked_game"),
    path("crews/", crew_views.crew_list, name="crews"),
    path("crews/<int:number>/file", crew_views.crew_file, name="crew_file"),
    path("crews/<int:number>/", crew_views.edit, name="crew"),
    path("crews/<int:number>/<path:at>/", crew_views.edit, name="crew"),
    path("table/", lobby_views.new_encounter, name="new"),
    path("table/join/<slug:invitation>/", lobby_views.join, name="join"),
    path("table/<slug:key>/", table_views.table, name="table"),
    path("table/<slug:key>/log/", table_views.log, name="log"),
    path("table/<slug:key>/changes/", table_views.changes, name="changes"),
    path("table/<slug:key>/undo/", table_views.undo, name="undo"),
]
