from django.urls import path

from estandarte.web.roster import views

league_patterns = [
    path("direct/sign-ups/", views.import_roster, name="import_roster"),
    path("direct/sign-ups/<str:upload>/", views.confirm_roster, name="confirm_roster"),
]
