"""Naming places and banners. The director's words belong to the map, and a player's cover them."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.places import MAX_NAME, DescribePlace, check_places, cities_of
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.place_names import NameStyle, landmark_names, name_landmarks
from estandarte.formats.text import tidy
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague, require_unstarted
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import layout_of, naming_of, set_naming, set_places
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import GivenName
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version, version_of


def place_version(viewer: LeagueViewer, square: int) -> str:
    return version_of(viewer.place_names.get(square, ""), viewer.state.place(square))


def describe_place(
    actor: Actor, square: int, name: str, note: str = "", version: str | None = None, **figures: int
) -> None:
    """The director's name and note for any square. Another name than its player gave it replaces theirs.

    `figures` are its `renown` and `income`. Once the league has started, they change only by an adjustment.
    """
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        require_version(version, place_version(locked, square))
        if figures:
            require_unstarted(locked.league)
        name, before = tidy(name), locked.state.place(square)
        if name == locked.place_names.get(square):  # a player's or a generated one stays so, and out of the journal
            name = before.name
        else:
            GivenName.objects.filter(seat__league=locked.league, square=square).delete()
        _write_on_the_map(locked, {square: replace(before, name=name, note=note.strip(), **figures)})


def style_version(viewer: LeagueViewer) -> str:
    return version_of(naming_of(viewer.league))


def choose_style(actor: Actor, style: NameStyle, version: str | None = None) -> None:
    """Replace the generated names, and keep what people typed. A club's own picture or list gets no landmarks."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        require_version(version, style_version(locked))
        league, state, old = locked.league, locked.state, naming_of(locked.league)
        if style is old.style:
            return
        new, generated = replace(old, style=style, seed=old.seed or league.pk), landmark_names(state.board, old)
        names = {square: "" for square, place in state.places.items() if place.name in generated}
        if not league.picture and (state.board.shape.is_grid or layout_of(league)):
            for square, landmark in name_landmarks(state.board, league.homes, new).items():
                if square in names or square not in locked.place_names:
                    names[square] = landmark.name
        _write_on_the_map(locked, {square: replace(state.place(square), name=name) for square, name in names.items()})
        set_naming(league, new)
        league.save(update_fields=["naming"])


def _write_on_the_map(locked: LockedLeague, places: Mapping[int, PlaceDetails]) -> None:
    if locked.league.game:
        for square, place in sorted(places.items()):
            locked.submit(DescribePlace(square, place.name, place.note))
    else:
        check_places(locked.state.board, places)
        set_places(locked.league, {**locked.state.places, **places})
        locked.league.save(update_fields=["place_details"])


def names_of(viewer: LeagueViewer, general: str) -> tuple[dict[int, str], dict[str, str]]:
    """All that the general may name, the cities and then the banners, with today's names. An army has none."""
    state = viewer.state
    banners = [] if state.rules.has_challenges else state.banners_of(general)
    return (
        {square: viewer.place_names.get(square, "") for square in cities_of(state, general)},
        {banner.id: viewer.banner_names.get(banner.id, "") for banner in banners},
    )


def names_version(viewer: LeagueViewer, general: str) -> str:
    return version_of(*(list(names.items()) for names in names_of(viewer, general)))


def give_names(actor: Actor, cities: Mapping[int, str], banners: Mapping[str, str], version: str | None = None) -> None:
    """A city keeps its name if it falls, until its new holder changes it. An empty name brings back the map's."""
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        require_version(version, names_version(locked, actor.general))
        held, raised = names_of(locked, actor.general)
        if cities.keys() - held.keys():
            raise ActionRejected(_("You can name only the cities that you hold."), code="not_your_city")
        if banners.keys() - raised.keys():
            raise ActionRejected(_("There is no such banner."), code="not_found")
        renamed = {square: tidy(name) for square, name in cities.items() if tidy(name) != held[square]}
        _require_unmistakable(locked, renamed)
        for square, name in renamed.items():
            _give_name(locked, name, square=square)
        for banner, name in banners.items():
            if tidy(name) != raised[banner]:
                _give_name(locked, tidy(name), banner=banner)


def _require_unmistakable(viewer: LeagueViewer, renamed: Mapping[int, str]) -> None:
    """A report gives a place's name without its number, so a player must not pass one place off as another."""
    others = {square: name for square, name in viewer.place_names.items() if square not in renamed}
    taken = {name_key(name): square for square, name in [*viewer.map_names.items(), *others.items()]}
    for square, name in renamed.items():
        if name.isdecimal():
            reason = _("“%(name)s” would be taken for a number on the map. Add a word to it.")
            raise ActionRejected(reason % {"name": name}, code="name_is_a_number", field=city_field(square))
        if name and taken.setdefault(name_key(name), square) != square:
            reason = _("There is already a place called “%(name)s”. Choose another name.")
            raise ActionRejected(reason % {"name": name}, code="name_taken", field=city_field(square))


def city_field(square: int) -> str:
    return f"city-{square}"


def _give_name(locked: LockedLeague, name: str, **named: int | str) -> None:
    if len(name) > MAX_NAME:
        raise ActionRejected(_("A name has at most %(limit)s characters.") % {"limit": MAX_NAME})
    GivenName.objects.filter(seat__league=locked.league, **named).delete()
    if name:
        GivenName.objects.create(seat=locked.seat_of[locked.acting.general], author=locked.user, name=name, **named)
