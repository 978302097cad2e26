"""Saving a league's map, and naming what is on it."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.places import MAX_NAME, DescribePlace, check_place, check_places, cities_of
from estandarte.campaign.state import general_of
from estandarte.cartography.fairness import check_homes
from estandarte.cartography.generate import MIN_GENERALS
from estandarte.cartography.geometry import check_layout
from estandarte.formats.text import tidy
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import MAP_FIELDS, set_map, set_places
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.maps.drafts import MapDraft, saved_map
from estandarte.web.models import Footing, GivenName
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version, version_of


def save_map(actor: Actor, draft: MapDraft, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        if draft.board.own_terrains not in ((), locked.state.rules.own_terrains):
            raise ActionRejected(_("The league's terrains have just changed. Check the map and save it again."))
        draft = replace(draft, board=locked.state.rules.fit(draft.board))
        check_homes(draft.board, draft.homes)
        check_places(draft.board, draft.places)
        check_layout(draft.board, draft.layout)
        if len(draft.homes) < MIN_GENERALS:
            raise ActionRejected(_("A map needs at least two homes."))
        if (saved := saved_map(locked)) == draft:
            return
        reason = _("The league's map has changed since you opened this page. Save again to replace it.")
        require_version(version, saved.version, reason)
        set_map(locked.league, draft.board, draft.homes, draft.places, draft.layout)
        locked.league.save(update_fields=MAP_FIELDS)
        Footing.objects.filter(seat__league=locked.league).update(home=None)
        for home, seat in draft.given.items():
            if seat in locked.seats:
                Footing.objects.update_or_create(seat=seat, defaults={"home": home})


def place_version(viewer: LeagueViewer, square: int) -> str:
    return version_of(viewer.place_names.get(square, ""), viewer.state.place(square).note)


def describe_place(actor: Actor, square: int, name: str, note: str = "", version: str | None = None) -> None:
    """The director's name and note for any square. Another name than its player gave it replaces theirs."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        require_version(version, place_version(locked, square))
        name, state = tidy(name), locked.state
        given = GivenName.objects.filter(seat__league=locked.league, square=square)
        if given.filter(name=name).exists():  # it stays the player's, and out of the journal
            name = state.place(square).name
        else:
            given.delete()
        if locked.league.game:
            locked.submit(DescribePlace(square, name, note))
            return
        place = replace(state.place(square), name=name, note=note.strip())
        check_place(state.board, square, place)
        set_places(locked.league, state.places | {square: place})
        locked.league.save(update_fields=["place_details"])


def name_city(actor: Actor, square: int, name: str, version: str | None = None) -> None:
    """The name stays if the city falls, until its new holder changes it. An empty one brings back the map's."""
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        if square not in cities_of(locked.state, actor.general):
            raise ActionRejected(_("You can name only the cities that you hold."))
        require_version(version, place_version(locked, square))
        if tidy(name) != locked.place_names.get(square):
            _give_name(locked, name, square=square)


def banner_name_version(viewer: LeagueViewer, banner: str) -> str:
    return version_of(viewer.banner_names.get(banner, ""))


def name_banner(actor: Actor, banner: str, name: str, version: str | None = None) -> None:
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        if banner not in locked.state.banners or general_of(banner) != actor.general:
            raise ActionRejected(_("There is no such banner."), code="not_found")
        require_version(version, banner_name_version(locked, banner))
        _give_name(locked, name, banner=banner)


def _give_name(locked: LockedLeague, name: str, **named: int | str) -> None:
    name = tidy(name)
    if len(name) > MAX_NAME:
        raise ActionRejected(_("A name has at most %(limit)s characters.") % {"limit": MAX_NAME})
    GivenName.objects.filter(seat__league=locked.league, **named).delete()
    if name:
        GivenName.objects.create(seat=locked.seat_of[locked.acting.general], author=locked.user, name=name, **named)
