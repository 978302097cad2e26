from django.urls import path

from estandarte.web.offline import views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("app-icon-<int:side>.png", views.icon, name="app_icon"),
    path("service-worker.js", views.service_worker, name="service_worker"),
    path("offline/", views.no_signal, name="no_signal"),
]
