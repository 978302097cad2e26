from django.urls import path

from estandarte.web.seasons import views

urlpatterns = [
    path("<int:pk>/", views.invitation, name="return_invitation"),
    path("<int:pk>/decline/", views.decline, name="decline_return"),
]
league_patterns = [
    path("seasons/", views.seasons, name="seasons"),
    path("direct/next-season/", views.next_season, name="next_season"),
]
