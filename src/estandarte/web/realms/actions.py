"""What a general decides for their realm."""

from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.banners import RequestBanner
from estandarte.campaign.purchases import GiveResources
from estandarte.campaign.ruleset import BannerKind
from estandarte.campaign.state import General
from estandarte.narration.campaign.alliances import relations_of
from estandarte.web.league import notes
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.seats import require_free_name
from estandarte.web.league.viewer import Actor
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
        locked.submit(SeekAlliance(actor.general, other, wanted))


def give_resources(actor: Actor, other: str, amount: int, version: str | None = None) -> General:
    """Gives the giver, as they are afterwards."""
    with lock_league(actor, Access.PLAYER) as locked:
        require_version(version, version_of(locked.state.generals[actor.general].given))
        locked.submit(GiveResources(actor.general, other, amount))
        return locked.state.generals[actor.general]


def rename_general(actor: Actor, name: str, faction: str, version: str | None = None) -> None:
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        seat = locked.seat_of[actor.general]
        require_version(version, version_of(seat.name, seat.faction))
        require_free_name(locked.league, name, seat)
        if name != seat.name:
            notes.add(locked, "renamed", seat, seat.user, former=seat.name)
        seat.name, seat.faction = name, faction
        seat.save(update_fields=["name", "faction"])
