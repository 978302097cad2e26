from django.urls import path

from estandarte.web.teams import director_views, views

league_patterns = [
    path("teams/", views.teams, name="teams"),
    path("teams/<slug:key>/", views.team, name="team"),
    path("realm/team/", views.choose_team, name="choose_team"),
    path("realm/sharing/", views.share_orders, name="share_orders"),
    path("direct/teams/", director_views.direct_teams, name="direct_teams"),
    path("direct/teams/new/", director_views.set_up_teams, name="set_up_teams"),
    path("direct/teams/names/", director_views.edit_teams, name="edit_teams"),
    path("direct/teams/members/", director_views.assign_teams, name="assign_teams"),
    path("direct/teams/draw/", director_views.draw_teams, name="draw_teams"),
]
