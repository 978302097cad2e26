"""A league before its first round: creation, sign-up, the waiting list and the start."""

import secrets
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.veterans import Veterans, for_a_new_season
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import MIN_GENERALS
from estandarte.cartography.heraldry import free_shields
from estandarte.cartography.teams import gather_homes
from estandarte.league_formats import LeagueFormat
from estandarte.league_formats.boards import Setup, league_squares
from estandarte.web.league import veterans
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.seats import fill_places, remove_seat, require_free_name, seated
from estandarte.web.league.slugs import free_slug
from estandarte.web.league.store import board_of, general_id, given_homes, set_map, set_naming, set_rules
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.maps.actions import save_map
from estandarte.web.maps.drafts import MapDraft
from estandarte.web.models import League, Seat, User
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.limits import require_league_creator
from estandarte.web.teams import lineup, naming
from estandarte.web.teams.actions import set_up_teams
from estandarte.web.versions import require_version, version_of


def create(league: League, director: User, rules: Ruleset, seed: int | None = None, *, is_site: bool = False) -> League:
    """Save a new league, with squares for its places. The site itself needs nobody's permission."""
    if not is_site:
        require_league_creator(director)
    return _save_new(league, director, rules, league_squares(league.places, _seed(seed)))


def create_in_format(
    league: League,
    director: User,
    league_format: LeagueFormat,
    rules: Ruleset | None = None,
    seed: int | None = None,
    *,
    is_site: bool = False,
) -> League:
    """As `create`, with the format's map and teams, and its rules unless others are given."""
    if not is_site:
        require_league_creator(director)
    league.format = league_format.id
    return _save_new(league, director, rules or league_format.rules, league_format.setup(league.places, _seed(seed)))


def _seed(given: int | None = None) -> int:
    return secrets.randbelow(10**6) if given is None else given


def _save_new(league: League, director: User, rules: Ruleset, setup: Setup) -> League:
    set_map(league, setup.board, setup.homes, setup.places, setup.layout)
    set_naming(league, setup.naming)
    set_rules(league, rules)
    with transaction.atomic():
        league.slug = free_slug(league.name)
        league.save()
        league.directors.add(director)
        if setup.teams:
            set_up_teams(Actor(league, director), naming.default_names(setup.teams))
    return league


def redraw_map(actor: Actor, *, fit: bool = False, version: str | None = None) -> None:
    """Another map of the league's format: for its places, or with `fit` for those who have one."""
    viewer = LeagueViewer(actor.league, actor.user)
    if viewer.format is None:
        raise ActionRejected(_("This league has no format to make a map from."))
    generals = max(MIN_GENERALS, sum(not seat.waiting for seat in viewer.seats)) if fit else viewer.league.places
    setup = viewer.format.setup(generals, _seed())
    save_map(actor, MapDraft(setup.board, setup.homes, places=setup.places, layout=setup.layout), version)


def join(league: League, user: User | None, name: str, faction: str = "", team: str = "") -> Seat:
    """Take a place, or a turn on the waiting list if there is none or the league has started."""
    with lock_league(Actor(league, user), Access.ANYONE, When.ANY_TIME) as locked:
        league, seats = locked.league, locked.seats
        if locked.seat:
            return locked.seat
        locked.require_unarchived()
        require_free_name(league, name)
        if team:
            naming.require_free_choice(locked, team)
        shields = {seat.shield for seat in seats} | veterans.reserved_shields(league)
        seat = league.seats.create(
            user=user,
            name=name,
            faction=faction,
            team=team,
            shield=next(free_shields(shields)),
            waiting=bool(league.game_id) or sum(not seat.waiting for seat in seats) >= league.places,
        )
        veterans.welcome_back(seat)
        return seat


def leave(actor: Actor) -> None:
    with lock_league(actor, Access.MEMBER, When.ANY_TIME) as locked:
        if locked.seat:
            remove_seat(locked.league, locked.seat.pk)


def settings_version(league: League) -> str:
    return version_of(
        league.name, league.description, league.public, league.game_id or (league.places, league.time_zone)
    )


def change_settings(
    actor: Actor,
    name: str,
    description: str,
    public: bool,
    places: int | None = None,
    time_zone: str | None = None,
    version: str | None = None,
    agreed_to_unseat: str | None = None,
) -> list[Seat]:
    """Gives those who lose their places. Places and the time zone are fixed once the league starts.

    `agreed_to_unseat` is the version of those whom the director was warned of.
    """
    when = When.BEFORE_THE_START if places or time_zone else When.ANY_TIME
    with lock_league(actor, Access.DIRECTOR, when) as locked:
        league = locked.league
        require_version(version, settings_version(league))
        unseated = without_a_place(locked, places) if places else []
        if unseated and agreed_to_unseat not in (None, unseating_version(unseated)):
            reason = _("That is fewer places than there are players. Tick the box below if you mean it.")
            raise ActionRejected(reason, field="places")
        league.name, league.description, league.public = name, description, public
        league.places, league.time_zone = places or league.places, time_zone or league.time_zone
        league.save()
        fill_places(league)
    return unseated


def without_a_place(viewer: LeagueViewer, places: int) -> list[Seat]:
    """Those who have one now, and would not with only that many."""
    return [seat for seat in viewer.seats[places:] if not seat.waiting]


def unseating_version(seats: list[Seat]) -> str:
    return version_of([seat.pk for seat in seats])


def start_version(viewer: LeagueViewer) -> str:
    """Who would play, where and by what rules."""
    league, placed = viewer.league, [seat.pk for seat in viewer.seats if not seat.waiting]
    return version_of(
        placed,
        board_of(league),
        league.place_details,
        league.homes,
        sorted(given_homes(league).items()),
        league.ruleset,
        lineup.lineup_version(viewer),
    )


def start(
    actor: Actor, version: str | None = None, first_day: date | None = None, weekday: int | None = None
) -> League:
    """Draw the seats, and the teams and homes that were not given, by lot, and open the first round."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        changed = _("The players, the map or the rules have changed since you looked. Check them, then start.")
        require_version(version, start_version(locked), changed)
        league = locked.league
        seats, lots = seated(league), secrets.SystemRandom()
        if len(league.homes) < len(seats):
            text = _("The map has %(homes)s homes for %(generals)s generals. Make a map for them all first.")
            raise ActionRejected(text % {"homes": len(league.homes), "generals": len(seats)})
        lots.shuffle(seats)
        given = given_homes(league)
        taken = {given.get(seat.pk) for seat in seats}
        drawn = [home for home in lots.sample(league.homes, len(league.homes)) if home not in taken]
        homes = [given.get(seat.pk) or drawn.pop() for seat in seats]
        team_of = lineup.at_the_start(locked)
        teams = [team_of[seat.pk] for seat in seats]
        homes = gather_homes(locked.state.board, homes, teams, fixed=set(given.values()))
        brought = veterans.by_seat(league)
        founders = [
            Founder(
                general_id(at + 1),
                homes[at],
                team=teams[at],
                veterans=for_a_new_season(brought.get(seat.pk, Veterans())),
            )
            for at, seat in enumerate(seats)
        ]
        locked.start(list(zip(seats, founders, strict=True)), first_day=first_day, weekday=weekday)
    return league
