"""What a person has to do, and by when."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from estandarte.campaign.banners import allowances, extra_banners
from estandarte.campaign.battles import possible_lenders
from estandarte.campaign.checking import check_orders
from estandarte.campaign.state import IN_SEASON, Battle, Phase, ReportStatus
from estandarte.web import clock
from estandarte.web.league import secret_orders
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.visits import Visit


@dataclass(frozen=True)
class Task:
    text: str
    url: str
    action: str  # the label of its button
    due: datetime | None = None
    optional: bool = False
    done: bool = False

    @property
    def pressing(self) -> bool:
        return not (self.optional or self.done)


Source = Callable[[Visit], Iterable[Task]]
_sources: list[Source] = []


def source(find: Source) -> Source:
    """Register a function that finds tasks. It is asked only about started leagues."""
    _sources.append(find)
    return find


def tasks(visit: Visit) -> list[Task]:
    found = [task for find in _sources for task in find(visit)] if visit.league.game else []
    return sorted(found, key=lambda task: (task.done, task.optional))


def may_flee(visit: Visit, battle: Battle) -> bool:
    schedule = visit.state.schedule
    in_time = schedule is not None and schedule.flight_due is not None and clock.now() < schedule.flight_due
    undecided = battle.allows_flight and not battle.stood and not battle.report
    return in_time and undecided and battle.sides[1].general == visit.me


@source
def _orders(visit: Visit) -> Iterator[Task]:
    state, url = visit.state, visit.league.url("orders")
    if not (visit.seat and visit.general and visit.general.active and state.phase is Phase.ORDERS):
        return
    saved = secret_orders.own_orders(visit.seat, state)
    if missing := len(state.banners_of(visit.me)) - len(saved):
        text = ngettext("Give an order to %(count)s banner", "Give orders to %(count)s banners", missing)
        yield Task(text % {"count": missing}, url, _("Give orders"), visit.deadline)
    elif check_orders(survey_of(state), secret_orders.readable(saved)):
        yield Task(_("One of your orders can no longer be carried out"), url, _("Change it"), visit.deadline)
    else:
        yield Task(_("Your orders are in. You can still change them"), url, _("Review"), visit.deadline, done=True)


@source
def _battles(visit: Visit) -> Iterator[Task]:
    state = visit.state
    for battle in state.battles_in_order():
        url = visit.league.url("battle", state.round, battle.number)
        if visit.me in battle.generals:
            yield _own_battle(visit, battle, url)
        if battle.disputed and visit.may_rule_on(battle):
            text = _("Rule on a disputed result: %(sides)s") % {"sides": visit.voice.battle(battle)}
            yield Task(text, url, _("Rule"), visit.deadline)
        for side in battle.sides if visit.me and battle.on_map else ():
            if any(banner.general == visit.me for banner in possible_lenders(state, battle, side)):
                text = _("You can send reinforcements: %(sides)s") % {"sides": visit.voice.battle(battle)}
                yield Task(text, url, _("Reinforce"), optional=True)


def _own_battle(visit: Visit, battle: Battle, url: str) -> Task:
    report, schedule = battle.report, visit.state.schedule
    opponent = {"opponent": visit.voice.general(battle.opponent_of(visit.me))}
    if schedule and may_flee(visit, battle):
        return Task(_("%(opponent)s charges you: stand or flee") % opponent, url, _("Decide"), schedule.flight_due)
    if report is None:
        return Task(_("Play against %(opponent)s and report the result") % opponent, url, _("Open"), visit.deadline)
    if report.status is ReportStatus.UNANSWERED and report.author != visit.me:
        return Task(_("Confirm or dispute the report from %(opponent)s") % opponent, url, _("Answer"), visit.deadline)
    if report.final:
        return Task(visit.voice.result(battle, report.result), url, _("Open"), done=True)
    waiting = _("Waiting for the director's ruling") if battle.disputed else _("Waiting for %(opponent)s to confirm")
    return Task(waiting % opponent, url, _("Open"), done=True)


@source
def _realm(visit: Visit) -> Iterator[Task]:
    state, general = visit.state, visit.general
    if not (general and general.active and state.phase in IN_SEASON and state.schedule):
        return
    url, close = visit.league.url("general", general.id), state.schedule.close_due
    if not general.raising and len(extra_banners(state, general.id)) < allowances(state)[general.id].limit:
        yield Task(_("You have land enough to raise a banner"), f"{url}#banners", _("Choose"), close, optional=True)
    for suitor in state.seats:
        if general.id in state.generals[suitor].courting and suitor not in (*general.courting, *general.allies):
            text = _("%(general)s offers you an alliance") % {"general": visit.voice.general(suitor)}
            yield Task(text, f"{url}#alliances", _("Answer"), close, optional=True)
