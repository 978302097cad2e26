from django.urls import path

from estandarte.web.contacts import views

league_patterns = [
    path("contacts/", views.contacts, name="contacts"),
]
