from django.urls import URLPattern, URLResolver, include, path

from estandarte.web.battles import date_views, report_views, stories, views
from estandarte.web.battles.after_battle import Step

_battle = [
    path("", views.battle, name="battle"),
    path("stand/", views.stand, name="stand"),
    path("flee/", views.flee, name="flee"),
    path("reinforce/", views.reinforce, name="reinforce"),
    path("scenario/", views.scenario, name="scenario"),
    path("rule/", views.rule, name="rule"),
    path("date/", date_views.propose, name="propose_date"),
    path("date/answer/", date_views.answer, name="answer_date"),
    path("sheet/", report_views.sheet, name="sheet"),
    path("report/", report_views.own_side, {"step": Step.REPORT}, name="report_result"),
    path("answer/", report_views.own_side, {"step": Step.ANSWER}, name="answer"),
    path("side/", report_views.own_side, {"step": Step.ADD}, name="side"),
    path("side/<str:general>/", report_views.side_for, name="side_for"),
    path("side/<str:general>/reroll/", report_views.reroll, name="reroll"),
]
league_patterns: list[URLPattern | URLResolver] = [
    path("battles/", views.battles, name="battles"),
    path("battles/<int:round_number>/", views.battles, name="battles"),
    path("photos/<int:photo_id>.jpg", stories.photo, name="photo"),
    path("photos/<int:photo_id>-small.jpg", stories.photo, {"small": True}, name="thumbnail"),
    path("photos/<int:photo_id>/delete/", stories.delete_photo, name="delete_photo"),
    path("stories/<int:story_id>/delete/", stories.delete_story, name="delete_story"),
    path("battles/<int:round_number>/<int:number>/", include(_battle)),
]
