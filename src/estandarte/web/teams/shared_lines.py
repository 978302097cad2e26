"""What teammates have chosen to show the viewer, in words."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.narration.campaign import terms
from estandarte.narration.campaign.challenges.choices import describe_site_kind
from estandarte.narration.campaign.challenges.events import describe_place
from estandarte.web.challenges import secret_plans
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders


class SharedLine(NamedTuple):
    author: str
    text: str
    detail: str


def order_lines(viewer: LeagueViewer) -> list[SharedLine]:
    voice, lines = viewer.voice, []
    for key, order in sorted(secret_orders.shared_orders(viewer).items()):
        banner, name = viewer.state.banners[key], terms.capitalised(voice.banner(key))
        lines.append(SharedLine(banner.general, voice.order(order), f"{name} · {banner.square}"))
    return lines


def plan_lines(viewer: LeagueViewer) -> list[SharedLine]:
    voice, lines = viewer.voice, []
    for author, plan in secret_plans.shared_plans(viewer).items():
        if plan.claims:
            places = ", ".join(describe_place(square, voice) for square in plan.claims)
            lines.append(SharedLine(author, places, _("Claims, the most wanted first")))
        if plan.site:
            name, _terms = describe_site_kind(plan.site.kind, viewer.state.rules)
            lines.append(SharedLine(author, f"{name} · {describe_place(plan.site.square, voice)}", _("A new site")))
    return lines
