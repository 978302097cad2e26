"""Django's settings. `estandarte.web.hosting.startup` prepares the data folder and the environment that they read."""

import os
import secrets
from pathlib import Path

import django_stubs_ext

from estandarte.web.hosting import environment, outside_services

django_stubs_ext.monkeypatch()  # lets annotations such as ModelForm[User] run

WEB = Path(__file__).parent
DATA_DIR = Path(os.environ.get("ESTANDARTE_DATA", "data")).resolve()
DEMO = os.environ.get("ESTANDARTE_DEMO") == "1"

# Tools that only inspect the project have no data folder, and sign nothing that must last.
SECRET_KEY = os.environ.get("ESTANDARTE_SECRET_KEY") or secrets.token_urlsafe(50)

SITE_URL = environment.site_url()
ALLOWED_HOSTS = environment.hosts(SITE_URL)
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
LEAGUE_CREATORS = environment.league_creators()

# The server reads the proxy's headers, and drops them from anyone else, so Django needs no setting for them.
PROXY = environment.proxy()
BEHIND_HTTPS = SITE_URL.startswith("https://")
if BEHIND_HTTPS:
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = SITE_URL.removeprefix("https://")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
# Joining the browsers' HSTS preload list takes months to undo, and is for the domain's owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W021"]

INSTALLED_APPS = [
    "estandarte.web",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.discord",
]

MIDDLEWARE = [
    "estandarte.web.middleware.content_security_policy",
    "estandarte.web.middleware.health_by_any_name",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "estandarte.web.middleware.personal_pages",
    "estandarte.web.site.guest_sessions.GuestSessionMiddleware",
    "estandarte.web.middleware.guest_games_to_account",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "estandarte.web.middleware.vary_by_htmx",
    "estandarte.web.middleware.no_blank_pages",
    "estandarte.web.middleware.bounded_bodies",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "estandarte.web.forms.middleware.FormMiddleware",
    "estandarte.web.site.limits.RateLimitMiddleware",
]

ROOT_URLCONF = "estandarte.web.urls"
CSRF_FAILURE_VIEW = "estandarte.web.forms.unsent.csrf_failure"
FORM_RENDERER = "estandarte.web.forms.renderer.Renderer"
_TEMPLATE_LOADERS = [
    ("estandarte.web.site.template_loader.PackageLoader", [WEB]),
    ("django.template.loaders.filesystem.Loader", [WEB / "accounts" / "templates"]),  # in place of django-allauth's
    "django.template.loaders.app_directories.Loader",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "OPTIONS": {
            "loaders": [("django.template.loaders.cached.Loader", _TEMPLATE_LOADERS)],
            "libraries": {
                file.parent.name: f"estandarte.web.{file.parent.name}.tags" for file in WEB.glob("*/tags.py")
            },
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "estandarte.web.site.views.site_context",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "estandarte.web.site.tags",
                "estandarte.web.forms.tags",
            ],
        },
    }
]

DATABASES = {"default": environment.database(DATA_DIR)}
AUTOMATIC_BACKUPS = not DEMO
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "estandarte_cache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

MAX_REQUEST_BYTES = (
    256 * 1024 * 1024
)  # a report with six of the largest photos, from a browser that did not shrink them
MAX_OPEN_REQUEST_BYTES = 3 * 1024 * 1024  # from a guest, or to anything but an import or one's own league
MAX_ARCHIVE_BYTES = 2048 * 1024 * 1024  # a league with its photos, taken only at IMPORT_PATH
IMPORT_PATH = "/import/"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static-cache"
STATICFILES_DIRS = [(folder.parent.name, folder) for folder in sorted(WEB.glob("*/static"))]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "estandarte.web.site.assets.HashedStorage"},
}

LANGUAGE_CODE = "es"
LANGUAGES = [("es", "Español"), ("en", "English")]
LOCALE_PATHS = [WEB.parent / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
TIME_ZONE = "Europe/Madrid"

AUTH_USER_MODEL = "estandarte.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 365 * 24 * 3600  # a season, for people who come a few minutes a week
if DEMO:
    SESSION_COOKIE_NAME = "demo_sessionid"  # cookies ignore ports: trying the demo must not sign anybody out

ACCOUNT_USER_MODEL_USERNAME_FIELD = "name"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_ADAPTER = "estandarte.web.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "estandarte.web.accounts.forms.SignInForm",
    "signup": "estandarte.web.accounts.forms.SignUpForm",
    "change_password": "estandarte.web.accounts.forms.ChangePasswordForm",
    "set_password": "estandarte.web.accounts.forms.SetPasswordForm",
}
# A whole club signs up at once from one address, so the tight limit is the one on each name.
ACCOUNT_RATE_LIMITS = {"signup": "60/m/ip,300/d/ip", "login": "90/m/ip", "login_failed": "30/m/ip,8/5m/key"}

SOCIALACCOUNT_ADAPTER = "estandarte.web.accounts.discord.DiscordAdapter"
SOCIALACCOUNT_AUTO_SIGNUP = False  # the club may know them by another name, or they may have an account already
SOCIALACCOUNT_PROVIDERS = {"discord": outside_services.discord_provider(os.environ)}

WEBHOOK_ORIGINS = os.environ.get("ESTANDARTE_WEBHOOK_ORIGINS", "").replace(",", " ").split()
PUSH_ORIGINS = os.environ.get("ESTANDARTE_PUSH_ORIGINS", "").replace(",", " ").split()

_mail = outside_services.mail_server({} if DEMO else os.environ)  # in the demo, anybody could type anybody's address
SENDS_MAIL = bool(_mail.host)
EMAIL_HOST, EMAIL_PORT, DEFAULT_FROM_EMAIL = _mail.host, _mail.port, _mail.sender
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.security == "starttls", _mail.security == "tls"
EMAIL_TIMEOUT = 15
EMAIL_BACKEND = "estandarte.web.notices.smtp.Backend"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "urllib3": {"level": "ERROR"},  # its warnings quote addresses, and a webhook's is secret
        "waitress.queue": {"level": "ERROR"},
    },
}
