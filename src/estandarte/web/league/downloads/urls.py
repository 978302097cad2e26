from django.urls import path, re_path

from estandarte.web.archives.views import league_file
from estandarte.web.league.downloads import sheets
from estandarte.web.privacy.views import delete_league

urlpatterns = [
    re_path(r"^standings\.(?P<extension>csv|xlsx)$", sheets.standings, name="standings_sheet"),
    re_path(r"^ledgers\.(?P<extension>csv|xlsx)$", sheets.ledgers, name="ledgers_sheet"),
    path("direct/export/", league_file, name="export"),
    path("direct/delete/", delete_league, name="delete"),
]
