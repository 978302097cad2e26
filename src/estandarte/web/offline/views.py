"""What a browser asks for to install the site."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from estandarte.cartography.rasterise import rasterise

INK, PAPER = "#261c15", "#f4ecd9"
ICON_SIDES = (192, 512)
APPLE_ICON_SIDE = 180


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": reverse("app_icon", args=[side]), "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    described = {
        "name": "Estandarte",
        "description": _("Your wargame club’s referee"),
        "start_url": reverse("home"),
        "display": "standalone",
        "theme_color": INK,
        "background_color": PAPER,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=7 * 24 * 3600)
def icon(request: HttpRequest, side: int) -> HttpResponse:
    if side not in (*ICON_SIDES, APPLE_ICON_SIDE):
        raise Http404
    return HttpResponse(_draw_icon(side), content_type="image/png")


@cache
def _draw_icon(side: int) -> bytes:
    """The logo stays inside the central 80%, which is all that a launcher promises not to crop."""
    logo = (settings.WEB / "site/static/logo.svg").read_text()
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" fill="{INK}"/>'
        f'<svg x="18" y="18" width="64" height="64">{logo}</svg></svg>'
    )
    return rasterise(svg, side)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """The files of `worker/`, as one script. A browser installs it afresh whenever its text changes."""
    addresses = {"noSignal": reverse("no_signal"), "icon": reverse("app_icon", args=[ICON_SIDES[0]])}
    site = {"release": release(), "static": settings.STATIC_URL, **addresses}
    parts = [file.read_text() for file in sorted(Path(__file__).with_name("worker").glob("*.js"))]
    return HttpResponse("\n".join([f"const SITE = {json.dumps(site)};", *parts]), content_type="text/javascript")


@cache
def release() -> str:
    """Changes with any script or style, and is the same on every node."""
    files = sorted(file for file in settings.WEB.glob("*/static/**/*") if file.is_file())
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


@require_safe
def no_signal(request: HttpRequest) -> HttpResponse:
    """What the worker shows in place of a page that it has not kept."""
    return render(request, "offline/no_signal.html")
