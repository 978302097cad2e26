from django.urls import path

from estandarte.web.rounds import log, report

league_patterns = [
    path("rounds/", report.round_report, name="round"),
    path("rounds/<int:round_number>/", report.round_report, name="round"),
    path("log/", log.log, name="log"),
    path("log/<int:round_number>/", log.log, name="log"),
]
