"""Tags for a league's pages. Most read `viewer` from the context."""

from datetime import datetime
from functools import cache, lru_cache
from zoneinfo import ZoneInfo

from django import template
from django.template import Context
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from estandarte.campaign.features import has_rule
from estandarte.campaign.state import Battle
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.challenges.events import label_place
from estandarte.narration.campaign.voice import Voice
from estandarte.web import clock
from estandarte.web.league import acting, todo
from estandarte.web.league.citations import cited_title, narrate
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.navigation import Navigation
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, Seat

register = template.Library()

register.filter(narrate)
register.filter("phase_name", terms.phase)
register.filter("renown_source", terms.renown_source)


@register.filter
def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


@register.filter
def spaced(squares: list[int]) -> str:
    return " ".join(map(str, squares))


@cache
def _shield_address(number: int) -> str:
    return reverse("league:shield", args=[number])


@register.simple_tag
def shield(seat: Seat) -> SafeString:
    return format_html('<img class="shield" src="{}" alt="" width="22" height="26">', _shield_address(seat.shield))


@register.simple_tag(takes_context=True)
def shield_of(context: Context, name: str) -> SafeString:
    return shield(context["viewer"].seat_of[name])


@register.simple_tag(takes_context=True)
def switched_to(context: Context) -> Seat | None:
    """The seat that a director is acting for, whether or not this page follows the switch."""
    viewer: LeagueViewer = context["viewer"]
    return viewer.seat_of.get(viewer.acting_for or acting.switched_to(context["request"], viewer))


@register.filter
def general_name(name: str, viewer: LeagueViewer) -> str:
    return viewer.voice.general(name)


@register.filter
def opponent(battle: Battle, viewer: LeagueViewer) -> str:
    return viewer.voice.general(battle.opponent_of(viewer.me))


@register.filter
def place_name(square: int, viewer: LeagueViewer) -> str:
    return label_place(square, viewer.voice)


@register.simple_tag(takes_context=True)
def general(context: Context, name: str | None, link: bool = True) -> SafeString:
    """A general's shield and name."""
    viewer: LeagueViewer = context["viewer"]
    if name not in viewer.seat_of:
        return format_html('<span class="general">{}</span>', terms.capitalised(viewer.voice.general(name)))
    seat = viewer.seat_of[name]
    if not link:
        return format_html('<span class="general">{}{}</span>', shield(seat), seat.name)
    return format_html(
        '<a class="general" href="{}">{}{}</a>', viewer.league.url("general", name), shield(seat), seat.name
    )


@register.simple_tag(takes_context=True)
def cite(context: Context, rule: str) -> str:
    """A link to a rule, by its title, that says whether it is the league's or a house ruling."""
    viewer: LeagueViewer = context["viewer"]
    if (title := cited_title(rule, viewer.voice)) is None or not has_rule(viewer.state.rules, rule):
        return ""
    mark = _("House ruling") if rule.startswith("H-") else rule
    return _citation(viewer.league.url("rules"), rule, mark, title)


@lru_cache(maxsize=512)  # a log or a ledger cites the same few rules hundreds of times
def _citation(address: str, rule: str, mark: str, title: str) -> SafeString:
    return format_html('<a class="cite" href="{}#{}">{} · {}</a>', address, rule, mark, title)


@register.simple_tag(takes_context=True)
def when(context: Context, moment: datetime | None, countdown: bool = True) -> SafeString:
    """A deadline in the league's time, with how long is left. An archived league has none."""
    if moment is None:
        return format_html("{}", _("after the league is reopened"))
    viewer: LeagueViewer = context["viewer"]
    local = timezone.localtime(moment, ZoneInfo(viewer.league.time_zone))
    # Translators: a Django date format.
    text = dateformat.format(local, _("l j F, H:i"))
    if countdown and moment > clock.now():
        left = _("(in %(span)s)") % {"span": terms.time_left(moment - clock.now())}
        text = format_html('{} <span class="nowrap">{}</span>', text, left)
    return format_html('<time datetime="{}">{}</time>', local.isoformat(), text)


@register.simple_tag
def round_links(page: str, league: League, rounds: range, current: int) -> SafeString:
    """The addresses differ only in their number, and a long season has too many to look up one by one."""
    start, _number, end = reverse(page, args=[league.slug, current]).rpartition(str(current))
    marks = {current: ' aria-current="page"'}
    links = (f'<a href="{start}{number}{end}"{marks.get(number, "")}>{number}</a>' for number in rounds)
    return mark_safe("".join(links))  # a route, a slug and numbers


@register.simple_tag(takes_context=True)
def battle_title(context: Context, battle: Battle, square: bool = False) -> str:
    """Such as "Assault on Vado Gris". With `square`, a place that has no name is told by its number."""
    voice = _voice(context)
    title = voice.battle_title(battle)
    return f"{title} · {battle.square}" if square and battle.square and not voice.battlefield(battle) else title


def _voice(context: Context) -> Voice:
    """A past round's, on its pages, where a city that has since been razed still has its name."""
    found = context.get("round")
    voice: Voice = found.voice if isinstance(found, RoundHistory) else context["viewer"].voice
    return voice


@register.simple_tag(takes_context=True)
def name_at(context: Context, square: int) -> str:
    """Empty if it has none."""
    return _voice(context).place_name(square)


@register.simple_tag(takes_context=True)
def result(context: Context, battle: Battle) -> str:
    viewer: LeagueViewer = context["viewer"]
    return viewer.voice.result(battle, battle.result)


@register.simple_tag
def status(battle: Battle) -> SafeString:
    report = battle.report
    if report is None and (battle.postponed or battle.postponed_from):
        return format_html('<span class="badge info">{}</span>', pgettext("a battle", "Postponed"))
    tone = "" if report is None else "success" if report.final else "error" if battle.disputed else "warning"
    return format_html('<span class="badge {}">{}</span>', tone, terms.report_status(report.status if report else None))


@register.simple_tag(takes_context=True)
def navigation(context: Context) -> Navigation:
    return Navigation(context["viewer"], context["request"].path)


@register.simple_tag(takes_context=True)
def count_waiting(context: Context) -> int:
    """A page that has already found its reader's tasks gives the number as `waiting_count`."""
    known: int | None = context.get("waiting_count")
    return todo.count_waiting(context["viewer"]) if known is None else known
