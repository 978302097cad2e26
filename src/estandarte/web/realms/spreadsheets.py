"""The standings and the ledgers as spreadsheets, in the reader's language."""

from collections.abc import Iterator, Sequence
from functools import cache

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from estandarte.campaign import renown
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.teams import team_standings
from estandarte.campaign.treasury import Booked
from estandarte.formats.spreadsheets import CSV_TYPE, XLSX_TYPE, Rows, Value, write_csv, write_xlsx
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.ledger import ledgers_by_general
from estandarte.web.league.citations import rule_title
from estandarte.web.league.history import whole_season
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.site.requests import download, reader_language


@require_safe
@league_page(Access.READER)
def standings(request: HttpRequest, viewer: LeagueViewer, extension: str) -> HttpResponse:
    return _file(viewer, _("Standings"), _standings(viewer), extension)


@require_safe
@league_page(Access.READER, needs=Feature.RESOURCES)
def ledgers(request: HttpRequest, viewer: LeagueViewer, extension: str) -> HttpResponse:
    general = request.GET.get("general", "")
    if general and general not in viewer.state.generals:
        raise Http404
    title = _("Ledger") + f" {viewer.seat_of[general].name}" if general else _("Ledgers")
    return _file(viewer, title, _ledgers(viewer, general), extension)


@require_safe
@league_page(Access.READER)
def teams(request: HttpRequest, viewer: LeagueViewer, extension: str) -> HttpResponse:
    if not viewer.teams:
        raise Http404
    return _file(viewer, _("Teams"), _teams(viewer), extension)


def _teams(viewer: LeagueViewer) -> Iterator[Sequence[Value]]:
    yield [_("Rank"), _("Team"), _("Renown"), _("Generals")]
    for place in team_standings(viewer.state):
        figure = int(place.renown) if place.renown.denominator == 1 else round(float(place.renown), 2)
        yield [place.rank, viewer.voice.team(place.team), figure, ", ".join(map(viewer.voice.general, place.members))]


def _standings(viewer: LeagueViewer) -> Iterator[Sequence[Value]]:
    places = renown.standings(viewer.state)
    sources = list(dict.fromkeys(line.source for place in places for line in place.score.lines))
    rules = viewer.state.rules
    names = [terms.renown_source(source, rules) for source in sources] + [_("Narrative points")] * rules.has_narrative
    yield [
        *(_("Rank"), _("General"), _("Faction"), _("Renown"), _("Squares"), _("Victories")),
        *[_("Resources")] * rules.has_resources,
        *(_("Renown") + f": {name}" for name in names),
        *[_("Team")] * bool(viewer.teams),
    ]
    for place in places:
        score = place.score
        seat, general = viewer.seat_of[score.general], viewer.state.generals[score.general]
        points = {line.source: line.points for line in score.lines}
        yield [
            *(place.rank, seat.name, seat.faction, score.renown, score.squares, general.victories),
            *[general.resources] * rules.has_resources,
            *(points.get(source, 0) for source in sources),
            *[score.narrative] * rules.has_narrative,
            *[viewer.voice.team(general.team)] * bool(viewer.teams),
        ]


def _ledgers(viewer: LeagueViewer, general: str) -> Iterator[Sequence[Value]]:
    yield [_("General"), _("Round"), _("What for"), _("Resources"), _("Balance"), pgettext("of the rulebook", "Rule")]
    bookings = whole_season(viewer, Booked, general) if general else whole_season(viewer, Booked)
    by_general = ledgers_by_general(bookings, viewer.state.rules)
    title_of = cache(rule_title)
    for each in [general] if general else sorted(by_general, key=lambda each: viewer.names[each].casefold()):
        for row in by_general[each]:
            rule = title_of(row.booked.rule) or ""
            yield [viewer.names[each], row.round, row.purpose, row.booked.amount, row.balance, rule]


def _file(viewer: LeagueViewer, title: str, rows: Rows, extension: str) -> HttpResponse:
    name = f"{viewer.league.slug}-{slugify(title)}-{viewer.state.round}.{extension}"
    if extension == "csv":
        return download(write_csv(rows, decimal_comma=reader_language() == "es"), name, CSV_TYPE)
    return download(write_xlsx({title: rows}), name, XLSX_TYPE)
