from django.urls import path

from estandarte.web.push import views

urlpatterns = [
    path("", views.choose, name="choose_push"),
    path("key/", views.public_key, name="push_key"),
]
