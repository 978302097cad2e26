"""A round's battles, each battle's own page, and its sheet."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from estandarte.campaign.battles import possible_lenders
from estandarte.campaign.draft import Event
from estandarte.campaign.heroes.battle_lists import contributors
from estandarte.campaign.late_results.entering import LateResultEntered
from estandarte.campaign.state import Battle
from estandarte.narration.campaign.forces import forces
from estandarte.web.battles import dates, postponing, report_steps, side_reports, versions
from estandarte.web.battles.forms import DateForm, PointsForm, ReopeningForm, RulingForm, ScenarioForm
from estandarte.web.battles.tasks import may_flee
from estandarte.web.heroes.battle_lists import battle_list_card
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.league import scenes
from estandarte.web.league.citations import narrate
from estandarte.web.league.history import RoundHistory, latest_resolved, of_kind, rounds_so_far
from estandarte.web.league.pages import league_page, render_later_map, render_page
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.viewer import LeagueViewer


@require_safe
@league_page(Access.READER)
def battles(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    is_being_played = viewer.state.rules.has_challenges and viewer.state.battles  # it has no report until its close
    usual = viewer.state.round if is_being_played else latest_resolved(viewer) or viewer.state.round
    round_ = RoundHistory(viewer, round_number or usual)
    listed = sorted(round_.battles, key=lambda battle: viewer.me not in battle.generals)
    return render_page(
        request, viewer, "battles/battles.html", round=round_, battles=listed, rounds=rounds_so_far(viewer)
    )


def battle_page(
    request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, **sent: forms.Form
) -> HttpResponse:
    """A form that was `sent` takes the place of the blank one, if the page still offers that."""
    round_ = RoundHistory(viewer, round_number)
    battle, voice = round_.battle(number), round_.voice
    if request.GET.get("map") == "battle-map":
        return render_later_map(request, viewer, _map(round_), voice.battle(battle), battle.place)
    context = side_reports.of_battle(round_, battle) | {
        "report_steps": list(report_steps.links(round_, battle)),
        "sides": [(side, forces(side, voice)) for side in battle.sides],
        "timeline": [
            (record, narrate(events, voice))
            for record in round_.records
            if (events := [event for event in record.events if _number_in(event) == number])
        ]
        + [
            (record, narrate(record.events, viewer.voice))
            for record in round_.late_records
            if of_kind(record, LateResultEntered)[0].fought.number == number
        ],
    }
    if battle.place:  # one still to be played has its map at once, for the copy that opens with no signal
        address = viewer.league.url("battle", round_number, number)
        context |= {"later_map": address} if round_.close else {"map": _map(round_)}
    if not round_.close:
        offered = _things_to_do(round_, battle) | _date_section(viewer, battle) | postponing.section(viewer, battle)
        context |= offered | {name: form for name, form in sent.items() if offered.get(name)}
    return render_page(request, viewer, "battles/battle.html", **context)


show_battle = require_safe(league_page(Access.READER)(battle_page))


def _map(round_: RoundHistory) -> SafeString:
    return scenes.svg(scenes.scene_of(round_.viewer, round_.resolved))


def _number_in(event: Event) -> object:
    about = getattr(event, "battle", None)
    return about.number if isinstance(about, Battle) else about


def _things_to_do(round_: RoundHistory, battle: Battle) -> dict[str, Any]:
    viewer, voice = round_.viewer, round_.voice
    fighting = viewer.me in battle.generals
    judging = may_judge(viewer, battle.players)
    points_form = PointsForm(viewer.state, battle, viewer.me)
    return {
        "points_form": points_form.offers and points_form,
        "treasury": fighting and viewer.state.generals[viewer.me].resources,
        "lists": [
            battle_list_card(CompanyCard(viewer, general), round_.number, battle)
            for general in contributors(battle)
            if viewer.state.rules.has_lists and (general == viewer.me or judging)
        ],
        "may_flee": may_flee(viewer, battle),
        "loans": [
            (lender, voice.banner(lender.id), side)
            for side in battle.sides
            for lender in possible_lenders(viewer.state, battle, side)
            if lender.general == viewer.me
        ],
        "scenario_form": fighting and not battle.report and ScenarioForm(initial={"scenario": battle.scenario}),
        "scenario_version": versions.of_scenario(battle),
        "ruling_form": judging and RulingForm(battle, voice, prefix="ruling"),
        "reopening_form": judging and battle.report and ReopeningForm(prefix="reopening"),
        "report_version": versions.of_report(battle),
    }


def _date_section(viewer: LeagueViewer, battle: Battle) -> dict[str, Any]:
    """For a battle that is still to be played, and only to its players and the directors."""
    fighting = viewer.me in battle.generals
    if battle.report or not (fighting or viewer.is_director):
        return {}
    date = dates.date_of(viewer.league, viewer.state.round, battle)
    return {
        "date": date,
        "is_proposed": dates.is_proposed(date),
        "date_form": fighting and DateForm(initial={"place": date.proposed_place or date.place}),
        "date_version": versions.of_date(date),
    }
