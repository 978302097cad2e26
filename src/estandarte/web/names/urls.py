from django.urls import path

from estandarte.web.names import views

league_patterns = [
    path("generals/<str:general>/names/", views.names, name="names"),
    path("direct/places/", views.places, name="places"),
    path("direct/places/<int:square>/", views.place, name="place"),
]
