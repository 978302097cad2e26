from django.urls import path

from estandarte.web.challenges import director_views, plan_views, views

league_patterns = [
    path("challenges/", views.challenges, name="challenges"),
    path("challenges/<str:general>/", views.challenges_for, name="challenges_for"),
    path("challenges/<str:general>/new/", views.new_challenge, name="new_challenge"),
    path("challenges/<str:general>/<int:round_number>/<int:number>/", views.answer, name="answer_challenge"),
    path("plan/", plan_views.plan, name="plan"),
    path("plan/change/", plan_views.change_plan, name="change_plan"),
    path("direct/games/", director_views.arrange_games, name="arrange_games"),
    path("direct/games/<int:round_number>/<int:number>/cancel/", director_views.cancel_game, name="cancel_game"),
    path("direct/plan/", director_views.proxy_plan, name="proxy_plan"),
]
