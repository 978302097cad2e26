from django.urls import path

from estandarte.web.timing import crew_pages, lobby, odds_page, referee_page, table_pages

urlpatterns = [
    path("", lobby.home, name="home"),
    path("referee/", referee_page.referee, name="referee"),
    path("odds/", odds_page.odds_page, name="odds"),
    path("crews/", crew_pages.crew_list, name="crews"),
    path("crews/<int:number>/file", crew_pages.download, name="crew_file"),
    path("crews/<int:number>/", crew_pages.edit, name="crew"),
    path("crews/<int:number>/<path:at>/", crew_pages.edit, name="crew"),
    path("table/", lobby.new_encounter, name="new"),
    path("table/join/<slug:invitation>/", lobby.join, name="join"),
    path("table/<slug:key>/", table_pages.table, name="table"),
    path("table/<slug:key>/log/", table_pages.log, name="log"),
    path("table/<slug:key>/changes/", table_pages.changes, name="changes"),
    path("table/<slug:key>/undo/", table_pages.undo, name="undo"),
]
