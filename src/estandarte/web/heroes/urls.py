from django.urls import path

from estandarte.web.heroes import list_editor, views

league_patterns = [
    path("armies/", views.company_page, name="company"),
    path("armies/<str:general>/", views.company_page, name="company"),
    path("armies/<str:general>/lists/<int:number>/", list_editor.edit_army, name="edit_army"),
    path("armies/<str:general>/heroes/<path:key>/", views.fighter, name="fighter"),
    path("armies/<str:general>/reward/", views.choose_reward, name="choose_reward"),
    path("armies/<str:general>/quest/", views.choose_quest, name="choose_quest"),
    path("armies/<str:general>/forge/", views.forge_item, name="forge"),
    path(
        "battles/<int:round_number>/<int:number>/lists/<str:general>/",
        list_editor.edit_battle_list,
        name="edit_battle_list",
    ),
    path("items/<path:key>/", views.item, name="item"),
]
