"""Changes to the calendar and the pairings, and ending a phase: by the clock, exactly once, or early."""

from collections.abc import Callable
from datetime import datetime

from django.utils.translation import gettext as _

from estandarte.campaign.calendar import HoldClose, Step, deadline, next_step
from estandarte.campaign.challenges.steps import CheckChallenges, ForfeitUnanswered
from estandarte.campaign.draft import Command
from estandarte.campaign.pairing import Game, Pair, PairingCancelled, open_pairings, pairable
from estandarte.campaign.state import State
from estandarte.web import arrivals, clock, jobs
from estandarte.web.backups import automatic as automatic_backups
from estandarte.web.challenges import secret_plans
from estandarte.web.directing.deadlines import close_is_disputed
from estandarte.web.league.calendar_versions import advance_version, calendar_version
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import Actor
from estandarte.web.models import Job, League
from estandarte.web.orders import secret_orders
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version, version_of


def change_dates(actor: Actor, command_at: Callable[[datetime], Command], version: str | None = None) -> State:
    """`command_at` makes the extension, break or move, given the time of the request."""
    with lock_league(actor, Access.DIRECTOR) as locked:
        changed = _("The calendar has changed since that page was drawn, so nothing more was done.")
        require_version(version, calendar_version(locked.state), changed)
        locked.submit(command_at(locked.now))
    return locked.state


def pairings_version(state: State) -> str:
    return version_of(pairable(state), [battle.generals for battle in open_pairings(state)])


def set_pairings(actor: Actor, round_number: int, games: tuple[Game, ...], version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, round_number=round_number) as locked:
        saved = "; ".join(map(locked.voice.battle, open_pairings(locked.state))) or _("(empty)")
        changed = _("The pairings have changed since you opened them. Saving again replaces these: %(games)s.")
        require_version(version, pairings_version(locked.state), changed % {"games": saved})
        dropped = [event.battle for event in locked.submit(Pair(games)) if isinstance(event, PairingCancelled)]
        if not may_judge(locked, {general for battle in dropped for general in battle.players}):
            raise ActionRejected(_("That would cancel your own game, so a co-director must do it."))


def advance(actor: Actor, version: str | None = None) -> Step:
    """Resolve the orders, check the first challenges or close the round now. Gives the step that was taken."""
    if version in (None, advance_version(journal.state(game_of(actor.league)))):
        automatic_backups.before_advancing(actor.league)
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        changed = _("The calendar or a result has changed since you looked, so nothing was done.")
        require_version(version, advance_version(locked.state), changed)
        step = next_step(locked.state)
        if step is None or step is Step.FORFEIT_UNANSWERED:  # nobody forfeits ahead of time
            step = Step.CLOSE
        _take_step(locked, step)
    return step


def meet_deadline(job: Job) -> None:
    league = League.objects.filter(pk=int(job.key)).first()
    if league is None:
        return
    state = journal.state(game_of(league))
    if (due := deadline(state)) and clock.now() >= due:
        arrivals.wait_for_those_before(due)
        if not close_is_disputed(state):
            automatic_backups.before_advancing(league)
    with lock_league(Actor.site(league), Access.DIRECTOR, When.ANY_TIME) as locked:
        # The state says whether the step is due, so a job that runs twice finds nothing to do.
        if (due := locked.deadline) is None or (step := next_step(locked.state)) is None:
            return
        if locked.now < due:
            raise jobs.Retry(due)
        if close_is_disputed(locked.state):
            locked.submit(HoldClose())
        else:
            _take_step(locked, step)


def _take_step(locked: LockedLeague, step: Step) -> None:
    match step:
        case Step.RESOLVE:
            locked.submit(secret_orders.resolution(locked))
        case Step.CHECK_CHALLENGES:
            locked.submit(CheckChallenges(locked.now))
        case Step.FORFEIT_UNANSWERED:
            locked.submit(ForfeitUnanswered(locked.now))
        case Step.CLOSE:
            locked.submit(secret_plans.close(locked))
