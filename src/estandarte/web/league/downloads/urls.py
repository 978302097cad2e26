from django.urls import path, re_path

from estandarte.web.archives.views import league_file
from estandarte.web.league.downloads import sheets

urlpatterns = [
    re_path(r"^standings\.(?P<extension>csv|xlsx)$", sheets.standings, name="standings_sheet"),
    re_path(r"^ledgers\.(?P<extension>csv|xlsx)$", sheets.ledgers, name="ledgers_sheet"),
    path("direct/export/", league_file, name="export"),
]
