from django.apps import AppConfig
from django.core import checks
from django.utils import translation

from estandarte import i18n
from estandarte.web.hosting.checks import public_server


class EstandarteConfig(AppConfig):
    name = "estandarte.web"
    label = "estandarte"

    def ready(self) -> None:
        i18n.install(translation)
        checks.register(public_server, checks.Tags.security, deploy=True)
        from estandarte.web import wiring  # it imports the models, which are not ready until now

        wiring.connect()
