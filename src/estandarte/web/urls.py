from django.urls import include, path

from estandarte.web import errors, pages
from estandarte.web.archives.views import import_page
from estandarte.web.league.notices import choices

urlpatterns = [
    path("", pages.home, name="home"),
    path("healthz", pages.health, name="health"),
    path("language/", pages.choose_language, name="language"),
    path("import/", import_page, name="import"),
    path("api/v1/", include("estandarte.web.api.urls")),
    path("", include("estandarte.web.privacy.urls")),
    path("accounts/", include("estandarte.web.accounts.urls")),
    path("accounts/reminders/", choices.choose, name="choose_reminders"),
    path("leagues/", include("estandarte.web.league.urls")),
    path("malifaux/", include("estandarte.web.timing.urls")),
    path("generals/", include("estandarte.web.generals.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
