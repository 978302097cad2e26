from django.urls import path

from estandarte.web.generals import views

urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("rules/", views.rules, name="rules"),
    path("<slug:address>/", views.table, name="table"),
    path("<slug:address>/sit/", views.sit, name="sit"),
    path("<slug:address>/cancel/", views.cancel, name="cancel"),
    path("<slug:address>/take-back/", views.take_back, name="take_back"),
    path("<slug:address>/rematch/", views.rematch, name="rematch"),
    path("<slug:address>/resume/<slug:key>/", views.resume, name="resume"),
    path("<slug:address>/computer/", views.computer, name="computer"),
    path("<slug:address>/tips/", views.tips, name="tips"),
    path("<slug:address>/replay/", views.replay, name="replay"),
    path("<slug:address>/rules/", views.rules, name="rules"),
]
