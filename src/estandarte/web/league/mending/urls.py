from django.urls import path

from estandarte.web.league.mending import tasks, views  # noqa: F401 (tasks registers itself)

urlpatterns = [
    path("direct/close/", views.preview_close, name="preview_close"),
    path("direct/corrections/", views.mending, name="mending"),
    path("direct/corrections/<int:round_number>/<int:number>/", views.correct, name="correct"),
    path("direct/corrections/adjust/<slug:kind>/", views.adjust, name="adjust"),
]
