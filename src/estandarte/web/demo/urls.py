from django.urls import path

from estandarte.web.demo import league

site_patterns = [
    path("demo/", league.sit_down, name="demo"),
]
