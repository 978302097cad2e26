from django.urls import path

from estandarte.web.rounds import log_views, report_views

league_patterns = [
    path("rounds/", report_views.round_report, name="round"),
    path("rounds/<int:round_number>/", report_views.round_report, name="round"),
    path("log/", log_views.log, name="log"),
    path("log/<int:round_number>/", log_views.log, name="log"),
]
