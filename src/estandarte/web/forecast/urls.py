from django.urls import path

from estandarte.web.forecast import views

league_patterns = [
    path("direct/forecast/", views.forecast_page, name="forecast"),
]
