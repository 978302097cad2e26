from django.apps import AppConfig
from django.utils import translation
from django.utils.module_loading import import_string

from estandarte import i18n


class EstandarteConfig(AppConfig):
    name = "estandarte.web"
    label = "estandarte"

    def ready(self) -> None:
        i18n.install(translation)
        # The pages import every journal and job handler, which a worker needs before the first request comes.
        import_string("estandarte.web.urls.urlpatterns")
