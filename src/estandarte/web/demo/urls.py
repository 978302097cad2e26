from django.urls import path

from estandarte.web.demo import views

site_patterns = [
    path("demo/", views.choose_seat, name="demo"),
]
