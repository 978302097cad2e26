"""What a player alone is told after a correction or an adjustment."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.web.league import secret_orders, todo
from estandarte.web.league.history import told
from estandarte.web.league.mending import corrections
from estandarte.web.league.visits import Visit


@todo.source
def _mended(visit: Visit) -> Iterator[todo.Task]:
    if not visit.seat or not visit.user:
        return
    for banner in secret_orders.own_orphans(visit.seat, visit.state):
        text = _("Your %(banner)s is no longer on the map, so its order will do nothing")
        url = visit.league.url("general", visit.me)
        yield todo.Task(text % {"banner": visit.voice.banner(banner)}, url, _("Review"), optional=True)
    for record in corrections.undone(visit, visit.user):
        what = " ".join(line.text for line in told(record.events, visit.voice))
        text = _("A correction undid this: %(what)s") % {"what": what}
        yield todo.Task(text, visit.league.url("log"), _("Review"), optional=True)
