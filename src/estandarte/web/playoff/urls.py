from django.urls import path

from estandarte.web.playoff import game_views, views

league_patterns = [
    path("playoff/", views.playoff_page, name="playoff"),
    path("playoff/games/<int:number>/", game_views.game_page, name="playoff_game"),
    path("playoff/games/<int:number>/report/", game_views.report, name="playoff_report"),
    path("playoff/games/<int:number>/story/", game_views.tell, name="playoff_story"),
    path("playoff/games/<int:number>/sheet/", game_views.sheet, name="playoff_sheet"),
    path("playoff/tie/", views.settle_tie, name="settle_tie"),
    path("playoff/replace/", views.replace, name="replace_qualifier"),
    path("playoff/result/", views.record, name="record_match"),
    path("playoff/undo/<int:sequence>/", views.undo, name="undo_playoff"),
]
