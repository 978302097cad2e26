from importlib import import_module

from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.utils import translation
from django.utils.module_loading import import_string

from estandarte import i18n
from estandarte.web import postgresql


class EstandarteConfig(AppConfig):
    name = "estandarte.web"
    label = "estandarte"

    def ready(self) -> None:
        i18n.install(translation)
        connection_created.connect(postgresql.on_connect)
        import_module("estandarte.web.checks")
        # The pages import every journal and job handler, which a worker needs before the first request comes.
        import_string("estandarte.web.urls.urlpatterns")
        import_string("estandarte.web.upkeep.automatic.before_a_step")
