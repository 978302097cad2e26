from django.urls import path

from estandarte.web.rules import editor_views, views

league_patterns = [
    path("rules/", views.rules, name="rules"),
    path("rules.json", views.export_rules, name="export_rules"),
    path("direct/rules/", editor_views.edit_rules, name="edit_rules"),
    path("direct/rules/adopt/", editor_views.adopt_rules, name="adopt_rules"),
    path("direct/rules/withdraw/<int:number>/", editor_views.withdraw_change, name="withdraw_change"),
    path("direct/rules/<slug:topic>/", editor_views.edit_topic, name="edit_topic"),
]
