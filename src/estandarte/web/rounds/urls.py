from django.urls import path

from estandarte.web.rounds import views

league_patterns = [
    path("rounds/", views.history, name="round"),
    path("rounds/<int:round_number>/", views.history, name="round"),
    path("chronicle/", views.chronicle, name="chronicle"),
    path("chronicle/<int:round_number>/", views.chronicle, name="chronicle"),
    path("log/", views.log, name="log"),
    path("log/<int:round_number>/", views.log, name="log"),
]
