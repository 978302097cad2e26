from django.urls import path

from estandarte.web.api import token_views
from estandarte.web.privacy import views

urlpatterns = [
    path("privacy/", views.what_is_stored, name="privacy"),
    path("accounts/delete/", views.delete_account, name="delete_account"),
    path("accounts/delete/photos/", views.delete_photos, name="delete_photos"),
    path("accounts/administrators/", views.appoint_administrator, name="appoint_administrator"),
    path("accounts/tokens/", token_views.token_list, name="api_tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", token_views.revoke, name="revoke_api_token"),
]
league_patterns = [path("direct/delete/", views.delete_league, name="delete")]
