from django.urls import URLPattern, URLResolver, include, path

from estandarte.web.battles import planning_views, postponing, postponing_views, report_views, sheets, views
from estandarte.web.battles.after_battle import ReportStep

_battle = [
    path("", views.show_battle, name="battle"),
    path("stand/", planning_views.stand_or_flee, {"flees": False}, name="stand"),
    path("flee/", planning_views.stand_or_flee, {"flees": True}, name="flee"),
    path("reinforce/", planning_views.reinforce, name="reinforce"),
    path("points/", planning_views.buy_points, name="buy_points"),
    path("scenario/", planning_views.scenario, name="scenario"),
    path("rule/", report_views.rule, name="rule"),
    path("reopen/", report_views.reopen, name="reopen"),
    path("date/", planning_views.propose_date, name="propose_date"),
    path("date/answer/", planning_views.answer_date, name="answer_date"),
    path("postpone/", postponing_views.as_general, name="postpone"),
    path("postpone/rule/", postponing_views.as_director, name="rule_on_postponement"),
    path("sheet/", sheets.sheet, name="sheet"),
    path("report/", report_views.own_side, {"step": ReportStep.REPORT}, name="report_result"),
    path("answer/", report_views.own_side, {"step": ReportStep.ANSWER}, name="answer"),
    path("side/", report_views.own_side, {"step": ReportStep.ADD}, name="side"),
    path("story/", report_views.story, name="battle_story"),
    path("side/<str:general>/", report_views.side_for, name="side_for"),
    path("side/<str:general>/reroll/", report_views.reroll, name="reroll"),
]
for _route in _battle:
    _route.callback = postponing.at_either_address(_route.callback)

league_patterns: list[URLPattern | URLResolver] = [
    path("battles/", views.battles, name="battles"),
    path("battles/<int:round_number>/", views.battles, name="battles"),
    path("photos/<int:photo_id>.jpg", report_views.photo, name="photo"),
    path("photos/<int:photo_id>-small.jpg", report_views.photo, {"small": True}, name="thumbnail"),
    path("photos/<int:photo_id>/delete/", report_views.delete_photo, name="delete_photo"),
    path("stories/<int:story_id>/delete/", report_views.delete_story, name="delete_story"),
    path("battles/<int:round_number>/<int:number>/", include(_battle)),
]
