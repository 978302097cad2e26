"""Every address. A feature's `league_patterns` lie under a league's address, and its `site_patterns` beside them."""

from django.urls import URLPattern, URLResolver, include, path

from estandarte.web.accounts.views import choose_language
from estandarte.web.archives import urls as archives
from estandarte.web.archives.views import import_page
from estandarte.web.battles import urls as battles
from estandarte.web.challenges import urls as challenges
from estandarte.web.chronicle import urls as chronicle
from estandarte.web.comments import urls as comments
from estandarte.web.contacts import urls as contacts
from estandarte.web.corrections import urls as corrections
from estandarte.web.demo import urls as demo
from estandarte.web.directing import urls as directing
from estandarte.web.extra_games import urls as extra_games
from estandarte.web.forecast import urls as forecast
from estandarte.web.forms import unsent
from estandarte.web.generals import urls as generals
from estandarte.web.guide import urls as guide
from estandarte.web.half_played import urls as half_played
from estandarte.web.heroes import urls as heroes
from estandarte.web.home import urls as home
from estandarte.web.hosting import health
from estandarte.web.maps import urls as maps
from estandarte.web.membership import urls as membership
from estandarte.web.names import urls as names
from estandarte.web.notices import urls as notices
from estandarte.web.notices import views as notice_views
from estandarte.web.orders import urls as orders
from estandarte.web.own_words import urls as own_words
from estandarte.web.playoff import urls as playoff
from estandarte.web.privacy import urls as privacy
from estandarte.web.realms import urls as realms
from estandarte.web.retirement import urls as retirement
from estandarte.web.roster import urls as roster
from estandarte.web.rounds import urls as rounds
from estandarte.web.rules import urls as rules
from estandarte.web.seasons import urls as seasons
from estandarte.web.sharing import urls as sharing
from estandarte.web.signup import urls as signup
from estandarte.web.site import errors, views
from estandarte.web.teams import urls as teams
from estandarte.web.timing import urls as timing

_of_a_league: list[URLPattern | URLResolver] = [
    *home.league_patterns,
    *orders.league_patterns,
    *challenges.league_patterns,
    *battles.league_patterns,
    *extra_games.league_patterns,
    *comments.league_patterns,
    *contacts.league_patterns,
    *heroes.league_patterns,
    *realms.league_patterns,
    *teams.league_patterns,
    *rounds.league_patterns,
    *maps.league_patterns,
    *names.league_patterns,
    *rules.league_patterns,
    *guide.league_patterns,
    *own_words.league_patterns,
    *chronicle.league_patterns,
    *sharing.league_patterns,
    *playoff.league_patterns,
    *signup.league_patterns,
    *roster.league_patterns,
    *directing.league_patterns,
    *membership.league_patterns,
    *corrections.league_patterns,
    *forecast.league_patterns,
    *half_played.league_patterns,
    *notices.league_patterns,
    *archives.league_patterns,
    *seasons.league_patterns,
    *retirement.league_patterns,
    *privacy.league_patterns,
]
_leagues: list[URLPattern | URLResolver] = [
    *home.site_patterns,
    *signup.site_patterns,
    *membership.site_patterns,
    *notices.site_patterns,
    *demo.site_patterns,
    path("<slug:slug>/", include(_of_a_league)),
]

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", health.node, name="health"),
    path("healthz/work", health.work, name="work_health"),
    path("language/", choose_language, name="language"),
    path("unsent/<slug:key>/", unsent.offer_again, name="unsent_form"),
    path("guide/", include(guide.urlpatterns)),
    path("import/", import_page, name="import"),
    path("", include("estandarte.web.offline.urls")),
    path("api/v1/", include("estandarte.web.api.urls")),
    path("", include("estandarte.web.privacy.urls")),
    path("accounts/", include("estandarte.web.accounts.urls")),
    path("accounts/reminders/", notice_views.choose_reminders, name="choose_reminders"),
    path("accounts/push/", include("estandarte.web.push.urls")),
    path("accounts/test-mail/", notice_views.send_test_mail, name="send_test_mail"),
    path("invitations/", include(seasons)),
    path("leagues/", include((_leagues, "league"))),
    path("malifaux/", include(([*timing.urlpatterns, *archives.timing_patterns], "timing"))),
    path("generals/", include(([*generals.urlpatterns, *archives.generals_patterns], "generals"))),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
