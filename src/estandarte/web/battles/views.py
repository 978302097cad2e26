"""A round's battles, and each battle's own page."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign.battles import ChooseScenario, Reinforce, Stand, possible_lenders
from estandarte.campaign.draft import Event
from estandarte.campaign.reports import AnswerReport, Flee, RuleOnBattle
from estandarte.campaign.state import Battle, Side, general_of
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.voice import Voice
from estandarte.web.battles import side_reports
from estandarte.web.battles.forms import AnswerForm, RulingForm, ScenarioForm
from estandarte.web.battles.tasks import may_flee
from estandarte.web.league import scenes
from estandarte.web.league.citations import narrate
from estandarte.web.league.history import Round, latest_resolved, rounds_so_far
from estandarte.web.league.legacy import attempting, sitting, submit_command
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.viewer import LeagueViewer


@require_safe
@league_page(Access.READER)
def battles(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    past = Round(viewer, round_number or latest_resolved(viewer) or viewer.state.round)
    listed = sorted(past.battles, key=lambda battle: viewer.me not in battle.generals)
    return render_page(
        request, viewer, "battles/battles.html", round=past, battles=listed, rounds=rounds_so_far(viewer)
    )


@require_safe
@league_page(Access.READER)
def battle(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    return battle_page(request, viewer, Round(viewer, round_number), number)


def battle_page(request: HttpRequest, viewer: LeagueViewer, past: Round, number: int, **forms: object) -> HttpResponse:
    """`forms` stand in for blank ones, to show what was typed beside its errors."""
    fought, voice = past.battle(number), past.voice
    context: dict[str, object] = {
        "round": past,
        "battle": fought,
        "sides": [(side, forces(side, voice)) for side in fought.sides],
        "map": fought.square and scenes.svg(scenes.scene_of(viewer, past.resolved)),
        "story": [
            (record, narrate(events, voice))
            for record in past.records
            if (events := [event for event in record.events if _number_in(event) == number])
        ],
    }
    context |= side_reports.of_battle(past, fought)
    if not past.close:
        context |= _things_to_do(viewer, fought, voice) | forms
    return render_page(request, viewer, "battles/battle.html", **context)


def _number_in(event: Event) -> object:
    about = getattr(event, "battle", None)
    return about.number if isinstance(about, Battle) else about


def forces(side: Side, voice: Voice) -> list[tuple[str, int]]:
    """The lines that make a side's points."""
    rules, lines = voice.state.rules, []
    if side.support:
        lines.append((_("Support: %(banner)s") % {"banner": voice.banner(side.support)}, rules.support_points))
    if side.reinforcement:
        lender = voice.whose_banner(side.reinforcement)
        lines.append((_("Reinforcements: %(banner)s") % {"banner": lender}, rules.reinforcement_points))
    core = [terms.capitalised(voice.banner(side.banner))] if side.banner else []
    if side.garrison:
        core.append(_("Garrison (%(construction)s)") % {"construction": terms.construction(side.garrison)})
    return [(" + ".join(core) or _("Army"), side.points - sum(points for _label, points in lines)), *lines]


def _things_to_do(viewer: LeagueViewer, fought: Battle, voice: Voice) -> dict[str, object]:
    report, fighting = fought.report, viewer.me in fought.generals
    answering = fighting and report is not None and report.author != viewer.me and not report.final
    return {
        "may_flee": may_flee(viewer, fought),
        "loans": [
            (lender, voice.banner(lender.id), side)
            for side in fought.sides
            for lender in possible_lenders(viewer.state, fought, side)
            if lender.general == viewer.me
        ],
        "scenario_form": fighting and not report and ScenarioForm(initial={"scenario": fought.scenario}),
        "answer_form": answering and report and AnswerForm(initial={"revision": report.revision}),
        "ruling_form": may_judge(viewer, fought.generals) and RulingForm(fought, voice, prefix="ruling"),
    }


def _back(viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    return redirect(viewer.league.url("battle", round_number, number))


@require_POST
@league_page(Access.PLAYER)
def stand(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    submit_command(viewer, request, Stand(number, viewer.me), _("You stand and will fight."), round_number)
    return _back(viewer, round_number, number)


@require_POST
@league_page(Access.PLAYER)
def flee(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    with attempting(viewer, request, _("You have fled.")), sitting(viewer.league, viewer.user) as table:
        table.require_time(round_number)
        table.submit(Flee(number, viewer.me, table.now))
    return _back(viewer, round_number, number)


@require_POST
@league_page(Access.PLAYER)
def reinforce(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    fought, banner = Round(viewer, round_number).battle(number), request.POST.get("banner", "")
    if general_of(banner) != viewer.me:
        raise PermissionDenied(_("That banner is not yours."))
    squares = [side.square for side in fought.sides if side.general == request.POST.get("side") and side.square]
    if squares:
        submit_command(
            viewer, request, Reinforce(banner, squares[0]), _("The reinforcements are on their way."), round_number
        )
    return _back(viewer, round_number, number)


@require_POST
@league_page(Access.PLAYER)
def scenario(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    if not (form := ScenarioForm(request.POST)).is_valid():
        return battle_page(request, viewer, Round(viewer, round_number), number, scenario_form=form)
    submit_command(
        viewer, request, ChooseScenario(number, viewer.me, form.cleaned_data["scenario"]), _("Saved."), round_number
    )
    return _back(viewer, round_number, number)


def dispute(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    """The other answer to a report, confirming it, is part of the after-battle form."""
    if not (form := AnswerForm(request.POST)).is_valid():
        return battle_page(request, viewer, Round(viewer, round_number), number, answer_form=form)
    command = AnswerReport(number, viewer.me, form.cleaned_data["revision"], False, form.cleaned_data["note"])
    submit_command(viewer, request, command, _("The result is disputed. The director will rule on it."), round_number)
    return _back(viewer, round_number, number)


@require_POST
@league_page(Access.DIRECTOR)
def rule(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    past = Round(viewer, round_number)
    fought = past.battle(number)
    if not may_judge(viewer, fought.generals):
        messages.error(request, _("This is your own game, so a co-director must rule on it."))
    elif not (form := RulingForm(fought, past.voice, request.POST, prefix="ruling")).is_valid():
        return battle_page(request, viewer, past, number, ruling_form=form)
    else:
        ruling = RuleOnBattle(number, form.chosen, form.cleaned_data["note"])
        submit_command(viewer, request, ruling, _("Your ruling is on record."), round_number)
    return _back(viewer, round_number, number)
