"""Setting up teams, filling them, and showing orders to teammates."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from estandarte.campaign.teams import ChangeTeam, ShareOrders
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.models import Seat
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.teams import lineup, naming, sharing
from estandarte.web.teams.naming import TeamRow
from estandarte.web.versions import require_version, version_of


def set_up_teams(actor: Actor, names: Sequence[str], *, players_choose: bool = True) -> None:
    """Give a league that has no teams these, each with a colour of its own."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if locked.teams:
            raise ActionRejected(_("This league already has teams."))
        _save_teams(locked, [TeamRow(name) for name in names], players_choose)


def edit_teams(actor: Actor, rows: Sequence[TeamRow], players_choose: bool, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        require_version(version, naming.teams_version(locked))
        _save_teams(locked, rows, players_choose)


def _save_teams(locked: LockedLeague, rows: Sequence[TeamRow], players_choose: bool) -> None:
    naming.replace_teams(locked, rows)
    locked.league.players_choose_teams = players_choose
    locked.league.save(update_fields=["players_choose_teams"])


def assign_teams(actor: Actor, teams: Mapping[int, str], version: str | None = None) -> None:
    """`teams` is by seat. A general on the map changes at the close."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        require_version(version, lineup.lineup_version(locked))
        _assign(locked, teams)


def draw_teams(actor: Actor, *, everyone: bool, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        require_version(version, lineup.lineup_version(locked))
        _assign(locked, lineup.drawn(locked, everyone=everyone))


def _assign(locked: LockedLeague, teams: Mapping[int, str]) -> None:
    locked.require_time()
    for seat in locked.seats:
        if seat.pk in teams and teams[seat.pk] != lineup.coming_team(locked, seat):
            naming.require_team(locked, teams[seat.pk])
            if seat.general:
                locked.submit(ChangeTeam(seat.general, teams[seat.pk]))
            else:
                seat.team = teams[seat.pk]
                seat.save(update_fields=["team"])


def choose_team(actor: Actor, team: str, version: str | None = None) -> None:
    """A player's own choice, until they are on the map. Afterwards it would open another team's orders to them."""
    with lock_league(actor, Access.MEMBER, When.ANY_TIME) as locked:
        if locked.seat is None or locked.seat.general:
            raise ActionRejected(_("Only the director can change your team now."))
        require_version(version, version_of(locked.seat.team))
        naming.require_free_choice(locked, team)
        locked.seat.team = team
        locked.seat.save(update_fields=["team"])


def share_orders(actor: Actor, shared: bool, version: str | None = None) -> None:
    """No deadline, stale page or archiving stands in the way of stopping."""
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        if not (actor.is_site or actor.general == locked.me):
            raise NotAllowed(_("Only their author can choose who sees a general's orders."))
        if shared and version is not None:
            changed = _("Your teammates have changed since you looked. Check who they are, then choose again.")
            require_version(version, sharing.sharing_version(locked), changed)
        locked.submit(ShareOrders(actor.general, shared), even_if_archived=not shared)


def stop_sharing_after_reset(seat: Seat) -> None:
    """The administrator, who may be a rival, could have used the link that reset this player's password."""
    if seat.league.teams.exists():
        with lock_league(Actor.site(seat.league), Access.ANYONE, When.ANY_TIME) as locked:
            sharing.stop_sharing_in_team(locked, seat.general)
