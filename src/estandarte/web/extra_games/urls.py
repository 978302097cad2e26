from django.urls import path

from estandarte.web.extra_games import views

_GAME = "extra-games/<int:round_number>/<int:number>/"

league_patterns = [
    path("extra-games/", views.extra_games, name="extra_games"),
    path("extra-games/<int:round_number>/", views.extra_games, name="extra_games"),
    path("extra-games/<int:round_number>/report/", views.report, name="report_extra_game"),
    path("extra-games/<int:round_number>/record/", views.rule, name="rule_on_extra_game"),
    path(_GAME + "rule/", views.rule, name="rule_on_extra_game"),
    path(_GAME + "confirm/", views.answer, {"agrees": True}, name="confirm_extra_game"),
    path(_GAME + "strike/", views.answer, {"agrees": False}, name="strike_extra_game"),
    path("battles/<int:round_number>/<int:number>/volunteer/", views.volunteer, name="volunteer"),
]
