"""What a general decides for their realm."""

from django.utils.translation import gettext as _

from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.banners import RequestBanner
from estandarte.campaign.purchases import GiveResources
from estandarte.campaign.ruleset import BannerKind
from estandarte.campaign.state import General
from estandarte.cartography.heraldry import Shield, number_of, shield_for
from estandarte.narration.campaign.alliances import relations_of
from estandarte.web.league import notes
from estandarte.web.league.acting import seat_acted_for
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.seats import require_free_name
from estandarte.web.league.viewer import Actor
from estandarte.web.realms.arms import held_tints
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version, version_of


def request_banner(actor: Actor, kind: BannerKind | None, version: str | None = None) -> None:
    """For the close. None withdraws the request."""
    with lock_league(actor, Access.PLAYER) as locked:
        require_version(version, version_of(locked.state.generals[actor.general].raising))
        locked.submit(RequestBanner(actor.general, kind))


def seek_alliance(actor: Actor, other: str, wanted: bool, version: str | None = None) -> None:
    """Offer, accept or keep an alliance, or else withdraw, decline or end it."""
    with lock_league(actor, Access.PLAYER) as locked:
        require_version(version, version_of(relations_of(locked.state, actor.general).get(other)))
        _require_impartial(locked, other)
        locked.submit(SeekAlliance(actor.general, other, wanted))


def give_resources(actor: Actor, other: str, amount: int, version: str | None = None) -> General:
    """Gives the giver, as they are afterwards."""
    with lock_league(actor, Access.PLAYER) as locked:
        require_version(version, version_of(locked.state.generals[actor.general].given))
        _require_impartial(locked, other)
        locked.submit(GiveResources(actor.general, other, amount))
        return locked.state.generals[actor.general]


def _require_impartial(locked: LockedLeague, other: str) -> None:
    """A director does not answer for both parties, if a co-director can answer for one."""
    if locked.acting.general != other == locked.own_general and not may_judge(locked, (locked.acting.general, other)):
        raise ActionRejected(_("This is with your own general, so a co-director must do it for them."))


def rename_general(actor: Actor, name: str, faction: str, version: str | None = None) -> None:
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        seat = locked.seat_of[actor.general]
        require_version(version, version_of(seat.name, seat.faction))
        require_free_name(locked.league, name, seat)
        if name != seat.name:
            notes.add(locked, "renamed", seat, seat.user, former=seat.name)
        seat.name, seat.faction = name, faction
        seat.save(update_fields=["name", "faction"])


def choose_arms(actor: Actor, arms: Shield, version: str | None = None) -> None:
    with lock_league(actor, Access.MEMBER, When.ANY_TIME) as locked:
        locked.require_unarchived()
        seat = seat_acted_for(locked)
        require_version(version, version_of(seat.shield))
        if arms == (former := shield_for(seat.shield)):
            return
        if holder := held_tints(locked, seat).get(arms.tint):
            reason = _("%(name)s has that colour on the map. Choose another.") % {"name": holder.name}
            raise ActionRejected(reason, code="colour_taken")
        for other in locked.seats if arms.design != former.design else ():
            if shield_for(other.shield).design == arms.design:
                reason = _("%(name)s has that emblem on that field. Change one, so that they differ in print too.")
                raise ActionRejected(reason % {"name": other.name}, code="arms_taken")
        seat.shield = number_of(arms)
        seat.save(update_fields=["shield"])
        if seat.general:
            notes.add(locked, "arms_changed", seat)
