"""What a monitor asks. The answers are public, so they name no league and no cause."""

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.web.backups import automatic
from estandarte.web.league.stalls import stalled_leagues
from estandarte.web.models import Game


@require_safe
def node(request: HttpRequest) -> HttpResponse:
    """For a load balancer, which would drop every node if one league's trouble showed here."""
    try:
        Game.objects.exists()
    except DatabaseError:
        return _answer(["database unavailable"])
    return _answer([])


@require_safe
def work(request: HttpRequest) -> HttpResponse:
    try:
        counts = {"deadlines not met": len(stalled_leagues()), "backups failing": len(automatic.failures())}
    except DatabaseError:
        return _answer(["database unavailable"])
    return _answer([f"{fault}: {count}" for fault, count in counts.items() if count])


def _answer(faults: list[str]) -> HttpResponse:
    return HttpResponse("\n".join(faults or ["ok"]) + "\n", content_type="text/plain", status=503 if faults else 200)


PROBES = {"/healthz": node, "/healthz/work": work}
