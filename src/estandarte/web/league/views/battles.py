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
from estandarte.web.league import scenes, todo
from estandarte.web.league.forms import AnswerForm, RulingForm, ScenarioForm
from estandarte.web.league.heroes import accounts
from estandarte.web.league.history import Round, latest_resolved, rounds_so_far, told
from estandarte.web.league.service import sitting
from estandarte.web.league.visits import Access, Visit, league_page


@require_safe
@league_page(Access.READER)
def battles(request: HttpRequest, visit: Visit, round_number: int | None = None) -> HttpResponse:
    past = Round(visit, round_number or latest_resolved(visit) or visit.state.round)
    listed = sorted(past.battles, key=lambda battle: visit.me not in battle.generals)
    return visit.page(request, "league/battles.html", round=past, battles=listed, rounds=rounds_so_far(visit))


@require_safe
@league_page(Access.READER)
def battle(request: HttpRequest, visit: Visit, round_number: int, number: int) -> HttpResponse:
    return battle_page(request, visit, Round(visit, round_number), number)


def battle_page(request: HttpRequest, visit: Visit, past: Round, number: int, **forms: object) -> HttpResponse:
    """`forms` stand in for blank ones, to show what was typed beside its errors."""
    fought, voice = past.battle(number), past.voice
    context: dict[str, object] = {
        "round": past,
        "battle": fought,
        "sides": [(side, forces(side, voice)) for side in fought.sides],
        "map": fought.square and scenes.svg(scenes.scene_of(visit, past.resolved)),
        "story": [
            (record, told(events, voice))
            for record in past.records
            if (events := [event for event in record.events if _number_in(event) == number])
        ],
    }
    context |= accounts.of_battle(past, fought)
    if not past.close:
        context |= _things_to_do(visit, fought, voice) | forms
    return visit.page(request, "league/battle.html", 200, **context)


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


def _things_to_do(visit: Visit, fought: Battle, voice: Voice) -> dict[str, object]:
    report, fighting = fought.report, visit.me in fought.generals
    answering = fighting and report is not None and report.author != visit.me and not report.final
    return {
        "may_flee": todo.may_flee(visit, fought),
        "loans": [
            (lender, voice.banner(lender.id), side)
            for side in fought.sides
            for lender in possible_lenders(visit.state, fought, side)
            if lender.general == visit.me
        ],
        "scenario_form": fighting and not report and ScenarioForm(initial={"scenario": fought.scenario}),
        "answer_form": answering and report and AnswerForm(initial={"revision": report.revision}),
        "ruling_form": visit.may_rule_on(fought) and RulingForm(fought, voice, prefix="ruling"),
    }


def _back(visit: Visit, round_number: int, number: int) -> HttpResponse:
    return redirect(visit.league.url("battle", round_number, number))


@require_POST
@league_page(Access.PLAYER)
def stand(request: HttpRequest, visit: Visit, round_number: int, number: int) -> HttpResponse:
    visit.submit(request, Stand(number, visit.me), _("You stand and will fight."), round_number)
    return _back(visit, round_number, number)


@require_POST
@league_page(Access.PLAYER)
def flee(request: HttpRequest, visit: Visit, round_number: int, number: int) -> HttpResponse:
    with visit.attempt(request, _("You have fled.")), sitting(visit.league, visit.user) as table:
        table.require_time(round_number)
        table.submit(Flee(number, visit.me, table.now))
    return _back(visit, round_number, number)


@require_POST
@league_page(Access.PLAYER)
def reinforce(request: HttpRequest, visit: Visit, round_number: int, number: int) -> HttpResponse:
    fought, banner = Round(visit, round_number).battle(number), request.POST.get("banner", "")
    if general_of(banner) != visit.me:
        raise PermissionDenied(_("That banner is not yours."))
    squares = [side.square for side in fought.sides if side.general == request.POST.get("side") and side.square]
    if squares:
        visit.submit(request, Reinforce(banner, squares[0]), _("The reinforcements are on their way."), round_number)
    return _back(visit, round_number, number)


@require_POST
@league_page(Access.PLAYER)
def scenario(request: HttpRequest, visit: Visit, round_number: int, number: int) -> HttpResponse:
    if not (form := ScenarioForm(request.POST)).is_valid():
        return battle_page(request, visit, Round(visit, round_number), number, scenario_form=form)
    visit.submit(request, ChooseScenario(number, visit.me, form.cleaned_data["scenario"]), _("Saved."), round_number)
    return _back(visit, round_number, number)


def dispute(request: HttpRequest, visit: Visit, round_number: int, number: int) -> HttpResponse:
    """The other answer to a report, confirming it, is part of the after-battle form."""
    if not (form := AnswerForm(request.POST)).is_valid():
        return battle_page(request, visit, Round(visit, round_number), number, answer_form=form)
    command = AnswerReport(number, visit.me, form.cleaned_data["revision"], False, form.cleaned_data["note"])
    visit.submit(request, command, _("The result is disputed. The director will rule on it."), round_number)
    return _back(visit, round_number, number)


@require_POST
@league_page(Access.DIRECTOR)
def rule(request: HttpRequest, visit: Visit, round_number: int, number: int) -> HttpResponse:
    past = Round(visit, round_number)
    fought = past.battle(number)
    if not visit.may_rule_on(fought):
        messages.error(request, _("This is your own game, so a co-director must rule on it."))
    elif not (form := RulingForm(fought, past.voice, request.POST, prefix="ruling")).is_valid():
        return battle_page(request, visit, past, number, ruling_form=form)
    else:
        ruling = RuleOnBattle(number, form.chosen, form.cleaned_data["note"])
        visit.submit(request, ruling, _("Your ruling is on record."), round_number)
    return _back(visit, round_number, number)
