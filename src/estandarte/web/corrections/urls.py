from django.urls import path

from estandarte.web.corrections import battle_views, views

league_patterns = [
    path("direct/close/", views.preview_close, name="preview_close"),
    path("direct/corrections/", views.corrections, name="corrections"),
    path("direct/corrections/<int:round_number>/", views.corrections, name="corrections"),
    path("direct/corrections/<int:round_number>/<int:number>/", battle_views.correct, name="correct"),
    path(
        "direct/corrections/<int:round_number>/<int:number>/<str:general>/",
        battle_views.correct_side,
        name="correct_side",
    ),
    path("direct/corrections/adjust/<slug:kind>/", views.adjust, name="adjust"),
]
