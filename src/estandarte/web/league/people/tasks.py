"""A general is told of each order that a director entered for them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.web.league import secret_orders, todo
from estandarte.web.league.visits import Visit


@todo.source
def _entered_orders(visit: Visit) -> Iterator[todo.Task]:
    for banner, own in sorted(secret_orders.own_orders(visit.seat, visit.state).items()) if visit.seat else ():
        if own.entered_by:
            text = _("%(director)s entered the order of your %(banner)s. Check that it is what you sent")
            names = {"director": own.entered_by, "banner": visit.voice.banner(banner)}
            url = f"{visit.league.url('orders')}?banner={banner}"
            yield todo.Task(text % names, url, _("Review"), visit.deadline, optional=True)
