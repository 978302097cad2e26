from django.urls import path, re_path

from estandarte.web.realms import spreadsheets, views

league_patterns = [
    path("standings/", views.standings, name="standings"),
    path("generals/<str:general>/", views.realm, name="general"),
    path("realm/banner/", views.raise_banner, name="raise_banner"),
    path("realm/alliance/", views.alliance, name="alliance"),
    path("realm/gift/", views.give, name="give"),
    path("realm/name/", views.rename, name="rename"),
    path("realm/arms/", views.arms, name="arms"),
    re_path(r"^standings\.(?P<extension>csv|xlsx)$", spreadsheets.standings, name="standings_sheet"),
    re_path(r"^teams\.(?P<extension>csv|xlsx)$", spreadsheets.teams, name="teams_sheet"),
    re_path(r"^ledgers\.(?P<extension>csv|xlsx)$", spreadsheets.ledgers, name="ledgers_sheet"),
]
