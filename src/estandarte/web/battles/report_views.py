"""The battle sheet, and sending the after-battle form."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign.citations import Rule
from estandarte.campaign.heroes.armies import fielded
from estandarte.campaign.heroes.records import Dice
from estandarte.campaign.heroes.tallies import Reroll
from estandarte.campaign.reports import Reported
from estandarte.campaign.state import Battle, State, general_of
from estandarte.narration.campaign.heroes import rulebook
from estandarte.refusal import Refusal
from estandarte.web.battles import side_reports
from estandarte.web.battles import views as battles_views
from estandarte.web.battles.after_battle import AfterBattle, Step
from estandarte.web.battles.tally_form import fall_of, roll_choices
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.league.history import Round, of_kind
from estandarte.web.league.legacy import attempting, sitting, submit_command
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer


@require_safe
@league_page(Access.READER)
def sheet(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    past = Round(viewer, round_number)
    battle, state = past.battle(number), _eve_of(past, number)
    sides = []
    for side in battle.sides:
        company = CompanyCard(viewer, side.general, state)
        helpers = (banner for banner in (side.support, side.reinforcement) if banner)
        helping = [(past.voice.whose_banner(one), CompanyCard(viewer, general_of(one), state), one) for one in helpers]
        sides.append(
            {
                "side": side,
                "forces": battles_views.forces(side, past.voice),
                "company": company,
                "cards": company.cards(fielded(state, battle, side.general)),
                "available": [card for card in company.cards(company.serving) if card.has_effects],
                "help": [(name, lender.cards(lender.record.army(banner))) for name, lender, banner in helping],
            }
        )
    table = rulebook.rulebook_tables(state.rules)[Rule.REWARDS]
    return render_page(
        request, viewer, "battles/sheet.html", round=past, battle=battle, sides=sides, achievements=table
    )


def _eve_of(past: Round, number: int) -> State:
    """Once a game is played, its sheet keeps showing what the two sides brought to it."""
    for record in past.records:
        played = any(event.battle == number and event.report.result.played for event in of_kind(record, Reported))
        if played or record is past.close:
            return journal.state_before(past.game, record.sequence)
    return past.viewer.state


@require_POST
@league_page(Access.PLAYER)
def own_side(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, step: Step) -> HttpResponse:
    if step is Step.ANSWER and "dispute" in request.POST:
        return battles_views.dispute(request, viewer, round_number, number)
    past = Round(viewer, round_number)
    battle = past.battle(number)
    if past.close or viewer.me not in battle.generals:
        with attempting(viewer, request), sitting(viewer.league, viewer.user) as table:
            table.require_time(round_number)
            raise Refusal("not_in_battle")
    elif not _send(request, AfterBattle(past, battle, viewer.me, step=step, data=request.POST, files=request.FILES)):
        # If the opponent reported first, what was typed comes back in the form that confirms their report.
        again = AfterBattle(past, battle, viewer.me, data=request.POST, files=request.FILES)
        return battles_views.battle_page(request, viewer, past, number, after=again)
    return redirect(viewer.league.url("battle", round_number, number))


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def side_for(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, general: str) -> HttpResponse:
    past = Round(viewer, round_number)
    battle, back = _battle_of(past, number, general), redirect(viewer.league.url("battle", round_number, number))
    if not may_judge(viewer, battle.generals):
        raise PermissionDenied(_("This is your own game, so a co-director must rule on it."))
    if past.close:
        messages.error(request, _("Round %(round)s is over, so that was not saved.") % {"round": round_number})
        return back
    sent = {"data": request.POST or None, "files": request.FILES or None}
    step = next((step for step in Step if step == request.POST.get("step")), None)
    if request.POST and _send(request, AfterBattle(past, battle, general, by_director=True, step=step, **sent)):
        return back
    after = AfterBattle(past, battle, general, by_director=True, step=None, **sent)
    context = side_reports.of_battle(past, battle) | {"after": after, "round": past, "battle": battle}
    return render_page(request, viewer, "battles/side_for.html", **context)


def _send(request: HttpRequest, after: AfterBattle) -> bool:
    viewer = after.past.viewer
    if not after.is_valid():
        messages.error(request, _("Nothing is saved yet. Mend what is marked in the form."))
        return False
    with attempting(viewer, request, after.done) as attempt, sitting(viewer.league, viewer.user) as table:
        after.file(table)
    return attempt.succeeded


@require_POST
@league_page(Access.MEMBER)
def reroll(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, general: str) -> HttpResponse:
    battle, rules = _battle_of(Round(viewer, round_number), number, general), viewer.state.rules
    if viewer.me != general and not may_judge(viewer, battle.generals):
        raise PermissionDenied(_("Only this army's general or a director can do that."))
    if (roll := request.POST.get("roll", Dice.SITE)) in (Dice.SITE, *dict(roll_choices(rules))):
        fall = fall_of(rules, request.POST.get("fighter", ""), roll)
        submit_command(viewer, request, Reroll(number, general, fall), _("The wound is re-rolled."), round_number)
    return redirect(viewer.league.url("battle", round_number, number))


def _battle_of(past: Round, number: int, general: str) -> Battle:
    if general not in (battle := past.battle(number)).generals:
        raise Http404
    return battle
