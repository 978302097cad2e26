from allauth.account import views as allauth
from django.urls import include, path

from estandarte.web.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("sign-in/", allauth.login, name="account_login"),
    path("sign-up/", views.SignUp.as_view(), name="account_signup"),
    path("sign-out/", allauth.logout, name="account_logout"),
    path("password/", allauth.password_change, name="account_change_password"),
    path("password/new/", allauth.password_set, name="account_set_password"),
    path("discord/", include("estandarte.web.accounts.discord")),
    path("first/<token>/", views.first_administrator, name="first_administrator"),
    path("reset/<token>/", views.use_reset_link, name="use_reset_link"),
    path("people/", views.people, name="people"),
    path("people/<int:pk>/administrator/", views.set_administrator, name="set_administrator"),
    path("people/<int:pk>/reset/", views.issue_reset_link, name="issue_reset_link"),
]
