from django.urls import path

from estandarte.web.league.mending import correction_pages, tasks, views  # noqa: F401 (tasks registers itself)

urlpatterns = [
    path("direct/close/", views.preview_close, name="preview_close"),
    path("direct/corrections/", views.mending, name="mending"),
    path("direct/corrections/<int:round_number>/<int:number>/", correction_pages.correct, name="correct"),
    path(
        "direct/corrections/<int:round_number>/<int:number>/<str:general>/",
        correction_pages.correct_side,
        name="correct_side",
    ),
    path("direct/corrections/adjust/<slug:kind>/", views.adjust, name="adjust"),
]
