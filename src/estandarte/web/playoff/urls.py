from django.urls import path

from estandarte.web.playoff import views

league_patterns = [
    path("playoff/", views.playoff_page, name="playoff"),
    path("playoff/tie/", views.settle_tie, name="settle_tie"),
    path("playoff/replace/", views.replace, name="replace_qualifier"),
    path("playoff/result/", views.record, name="record_match"),
    path("playoff/undo/<int:sequence>/", views.undo, name="undo_playoff"),
]
