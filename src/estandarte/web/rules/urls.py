from django.urls import path

from estandarte.web.rules import editor_views, kind_views, views

league_patterns = [
    path("rules/", views.rules, name="rules"),
    path("rules/how-to-play/", views.rules_in_brief, name="how_to_play"),
    path("rules.json", views.export_rules, name="export_rules"),
    path("direct/rules/", editor_views.edit_rules, name="edit_rules"),
    path("direct/rules/adopt/", editor_views.adopt_rules, name="adopt_rules"),
    path("direct/rules/withdraw/<int:number>/", editor_views.withdraw_change, name="withdraw_change"),
    path("direct/rules/kinds/", kind_views.kinds, name="kinds"),
    path("direct/rules/kinds/<slug:table>/", kind_views.edit_kind, name="new_kind"),
    path("direct/rules/kinds/<slug:table>/<slug:key>/", kind_views.edit_kind, name="edit_kind"),
    path("direct/rules/kinds/<slug:table>/<slug:key>/remove/", kind_views.remove_kind, name="remove_kind"),
    path("direct/rules/<slug:topic>/", editor_views.edit_topic, name="edit_topic"),
]
