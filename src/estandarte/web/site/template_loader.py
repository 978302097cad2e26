"""Each package keeps its own templates: `orders/orders.html` is `web/orders/templates/orders.html`."""

from collections.abc import Iterator

from django.template import Origin
from django.template.loaders import filesystem


class PackageLoader(filesystem.Loader):
    def get_template_sources(self, template_name: str) -> Iterator[Origin]:
        package, _slash, name = template_name.partition("/")
        for origin in super().get_template_sources(f"{package}/templates/{name}"):
            yield Origin(origin.name, template_name, self)
