"""A league as one person finds it. It needs no request, so the API and the notices use it too."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar, cast

# The standard `cached_property` shares a lock between requests in Python 3.11.
from django.utils.functional import SimpleLazyObject, cached_property

from estandarte.campaign import engine
from estandarte.campaign.calendar import deadline
from estandarte.campaign.places import cities
from estandarte.campaign.round_events import coming_events
from estandarte.campaign.ruleset import USUAL_RULES, Ruleset
from estandarte.campaign.state import General, State
from estandarte.cartography.place_names import name_cities
from estandarte.league_formats import LeagueFormat, league_formats
from estandarte.narration.campaign.voice import Voice
from estandarte.web import clock
from estandarte.web.league import stalls
from estandarte.web.league.store import journal, naming_of, opening_of
from estandarte.web.models import GivenName, League, RuleText, Seat, Team, User

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class Actor:
    """Who acts in a league, and for which general. A director may act for any, under their own name in the log."""

    league: League
    user: User | None
    general: str = ""
    is_site: bool = False
    on_request: bool = False  # a director, on the pages of the player whom they are acting for

    @classmethod
    def site(cls, league: League, general: str = "") -> "Actor":
        """A job or a bot, which needs nobody's permission."""
        return cls(league, None, general, is_site=True)


class LeagueViewer:
    """Each part is loaded once, when first asked for."""

    def __init__(self, league: League, user: User | None) -> None:
        self.league = league
        self.user = user
        self.acting_for = ""  # a general, on the pages that `league.acting` lists
        self._loaded: dict[object, Any] = {}

    def once(self, load: Callable[["LeagueViewer"], Loaded]) -> Loaded:
        """A part that only its own package may read."""
        if load not in self._loaded:
            self._loaded[load] = load(self)
        return cast(Loaded, self._loaded[load])

    def actor(self, general: str | None = None) -> Actor:
        """For their own general, unless another is named."""
        general = self.me if general is None else general
        return Actor(self.league, self.user, general, on_request=bool(general) and general == self.acting_for)

    @cached_property
    def state(self) -> State:
        """Before the start, the empty map and the rules of the set-up."""
        return journal.state(self.league.game) if self.league.game else engine.begin(opening_of(self.league))

    @cached_property
    def format(self) -> LeagueFormat | None:
        return league_formats().get(self.league.format)

    @property
    def is_science_fiction(self) -> bool:
        return bool(self.format and self.format.is_science_fiction)

    @property
    def usual_rules(self) -> Ruleset:
        """Those from which the league's own are said to differ."""
        return self.format.rules if self.format else USUAL_RULES

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.league.seats.all())

    @cached_property
    def seat_of(self) -> dict[str, Seat]:
        """By general."""
        return {seat.general: seat for seat in self.seats if seat.general}

    @cached_property
    def seat(self) -> Seat | None:
        return next((seat for seat in self.seats if self.user and seat.user_id == self.user.pk), None)

    @property
    def own_general(self) -> str:
        """Or an empty string. Secrets and a director's fitness to judge go by this, whoever they are acting for."""
        return self.seat.general if self.seat else ""

    @property
    def me(self) -> str:
        """The general whom the page addresses: the viewer's own, unless they are a director acting for another."""
        return self.acting_for or self.own_general

    @property
    def my_seat(self) -> Seat | None:
        """That of `me`. Before the start, and on the waiting list, it has no general."""
        return self.seat_of[self.acting_for] if self.acting_for else self.seat

    @property
    def general(self) -> General | None:
        return self.state.generals.get(self.me)

    @cached_property
    def director_ids(self) -> set[int]:
        return set(League.directors.through.objects.filter(league=self.league).values_list("user", flat=True))

    @property
    def is_director(self) -> bool:
        return self.user is not None and self.user.pk in self.director_ids

    @property
    def deadline(self) -> datetime | None:
        return None if self.league.archived_at else deadline(self.state)

    @property
    def close_due(self) -> datetime | None:
        return self.state.schedule.close_due if self.state.schedule and self.deadline else None

    @property
    def stalled(self) -> bool:
        """The deadline is well past, and it is not a ruling that the round waits for."""
        due, schedule = self.deadline, self.state.schedule
        return bool(due and schedule and not schedule.held and clock.now() > due + stalls.PATIENCE)

    @property
    def cause_of_stall(self) -> str:
        return stalls.cause_of_stall(self.league)

    @cached_property
    def names(self) -> dict[str, str]:
        """By general."""
        return {general: seat.name for general, seat in self.seat_of.items()}

    @cached_property
    def teams(self) -> dict[str, Team]:
        """By key. Most leagues have none."""
        return {team.key: team for team in self.league.teams.all()}

    @cached_property
    def given_names(self) -> list[GivenName]:
        return list(GivenName.objects.filter(seat__league=self.league).order_by("pk")) if self.league.game_id else []

    @cached_property
    def place_names(self) -> dict[int, str]:
        """By square: the cities' generated names, under the map's, under those that players gave."""
        return self.map_names | {given.square: given.name for given in self.given_names if given.square}

    @property
    def map_names(self) -> dict[int, str]:
        """What each place is called while no player names it. Before the start, the homes stand for the cities."""
        squares = cities(self.state) if self.league.game_id else self.league.homes
        written = {square: place.name for square, place in self.state.places.items() if place.name}
        return name_cities(self.state.board, squares, naming_of(self.league)) | written

    def place_names_at(self, state: State) -> dict[int, str]:
        """Today's, with those of the cities that have since been razed."""
        if state is self.state:
            return self.place_names
        return name_cities(state.board, cities(state), naming_of(self.league)) | self.place_names

    @cached_property
    def banner_names(self) -> dict[str, str]:
        return {given.banner: given.name for given in self.given_names if given.banner}

    @cached_property
    def rule_texts(self) -> dict[str, RuleText]:
        """The director's own, by rule."""
        return {each.rule: each for each in self.league.rule_texts.order_by("rule")} if self.league.pk else {}

    @cached_property
    def has_notice_board(self) -> bool:
        return bool(coming_events(self.state)) or self.league.board_items.exists()

    @cached_property
    def voice(self) -> Voice:
        return self.voice_at(self.state)

    def voice_at(self, state: State) -> Voice:
        return Voice(
            state,
            self.names,
            self.me or None,
            self.place_names_at(state),
            self.banner_names,
            team_names=_when_read(lambda: {key: team.name for key, team in self.teams.items()}),
            own_words=_when_read(lambda: {rule: written.replaces for rule, written in self.rule_texts.items()}),
        )


def _when_read(load: Callable[[], Loaded]) -> Loaded:
    """Most sentences name no team and cite no rule, and so need not cost a query."""
    return cast(Loaded, SimpleLazyObject(load))
