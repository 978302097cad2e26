"""Heroes, items and quests from a sheet, for a league that was begun elsewhere."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from estandarte.campaign.heroes.veterans import Veterans, fitted
from estandarte.formats.spreadsheets import XLSX_TYPE, write_xlsx
from estandarte.formats.veterans import blank_rows, read_veterans
from estandarte.narration.campaign.heroes.terms import role_name, row_name
from estandarte.narration.campaign.terms import listed
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, turn_back
from estandarte.web.half_played import actions
from estandarte.web.league import uploads, veterans
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.requests import download, reader_language
from estandarte.web.versions import version_of


class CompanySummary(NamedTuple):
    seat: Seat
    quest: str
    fighters: list[tuple[str, str]]  # each one's name and record


def _summaries(viewer: LeagueViewer, companies: Mapping[int, Veterans]) -> list[CompanySummary]:
    rules, found = viewer.state.rules, []
    for seat in (seat for seat in viewer.seats if seat.pk in companies):
        company, fighters = fitted(companies[seat.pk], rules), []
        for one in company.fighters:
            lines = {
                _("Games played"): [str(one.games_ever)] if one.games_ever else [],
                _("Feats"): [str(one.feats)] if one.feats else [],
                _("Achievements"): [row_name(rules.achievements, mark.id) for mark in one.achievements],
                _("Permanent reward"): [row_name(rules.achievements, one.permanent)] if one.permanent else [],
                _("Wounds"): [row_name(rules.wounds, mark.id) for mark in one.wounds if mark.id not in one.scars],
                _("Permanent wounds"): [row_name(rules.wounds, scar) for scar in one.scars],
                _("Forged items"): [item.name for item in company.items if item.bearer == one.id],
            }
            record = (f"{label}: {listed(names)}" for label, names in lines.items() if names)
            fighters.append((one.name, " · ".join([role_name(one.role), *record])))
        progress = f"{company.quest_points} / {rules.quest_points}"
        quest = f"{row_name(rules.quests, company.quest)}, {progress}" if company.quest else ""
        found.append(CompanySummary(seat, quest, fighters))
    return found


@require_safe
@before_the_start
def veterans_sheet(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    names = [seat.name for seat in viewer.seats if not seat.waiting]
    content = write_xlsx({_("Armies"): blank_rows(names, reader_language() == "es", viewer.state.rules)})
    return download(content, f"{viewer.league.slug}-heroes.xlsx", XLSX_TYPE)


@before_the_start
def import_veterans(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    read, kept = partial(read_veterans, rules=viewer.state.rules), _summaries(viewer, veterans.by_seat(viewer.league))
    return uploads.upload_page(
        request, viewer, read, "half_played/veterans_import.html", "confirm_veterans", companies=kept
    )


@before_the_start
def confirm_veterans(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    league = viewer.league
    sheet = read_veterans(uploads.kept(league, upload), viewer.state.rules)
    if request.method == "POST":
        return submit_button(
            request,
            lambda: actions.import_veterans(viewer.actor(), sheet.companies, sent_version(request)),
            done=_("The heroes, items and quests are imported."),
            then=league.url("half_played"),
        )
    try:
        companies = _summaries(viewer, actions.veterans_by_seat(viewer, sheet.companies))
    except ActionRejected as rejection:
        return turn_back(request, str(rejection), league.url("import_veterans"))
    context = {"sheet": sheet, "companies": companies, "version": version_of(veterans.by_seat(league))}
    return render_page(request, viewer, "half_played/veterans_preview.html", **context)
