"""The way around a league: a bar of at most five destinations, the last of which lists every other page.

To add a page, give it a row in `PAGES`, or in `DESK_MENU` if it is for directors.
Rows name routes, so that they can point at any feature.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum

from django.urls import reverse
from django.utils.functional import Promise, cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.campaign.ruleset import Credit
from estandarte.web.league.viewer import LeagueViewer


class Group(Enum):
    """The headings of the More page, in order."""

    OWN = _("Your general")
    LEAGUE = _("The league")
    SITE = _("This site")


Condition = Callable[[LeagueViewer], object]


def _always(viewer: LeagueViewer) -> bool:
    return True


def _started(viewer: LeagueViewer) -> bool:
    return viewer.league.game_id is not None


def _in_season(viewer: LeagueViewer) -> bool:
    return _started(viewer) and not viewer.state.season_over


def _playing(viewer: LeagueViewer) -> bool:
    return _in_season(viewer) and bool(viewer.own_general)


@dataclass(frozen=True)
class Page:
    route: str  # in the namespace "league", unless the group is `SITE`
    label: Promise | str
    icon: str = ""
    group: Group = Group.LEAGUE
    shown: Condition = _always  # of two rows for one route, the first that is shown gives the label
    covers: tuple[str, ...] = ()  # other routes that count as this page, as do all addresses under its own
    of_general: bool = False  # its address ends in the reader's general


PAGES = (
    Page("home", _("Home"), "home"),
    Page("map", _("Territories"), "map", covers=("orders",), shown=lambda v: v.format and v.format.has_territories),
    Page("map", _("Map"), "map", covers=("orders",)),
    Page("direct", _("Direct"), "sliders", shown=lambda v: v.is_director),
    Page("plan", _("Claim land"), "banner", Group.OWN, lambda v: _playing(v) and v.state.rules.has_claims),
    Page("plan", _("Your works"), "tower", Group.OWN, lambda v: _playing(v) and v.state.rules.has_plans),
    Page("general", _("My realm"), "shield", Group.OWN, lambda v: _started(v) and v.me, of_general=True),
    Page("arms", _("Your arms"), "shield", Group.OWN, lambda v: v.seat and not v.me),  # later, on the realm's page
    Page("playoff", _("Play-off"), "crown", shown=lambda v: v.state.season_over and v.state.rules.has_playoff),
    Page("playoff", _("The title"), "crown", shown=lambda v: v.state.season_over),
    Page(
        "challenges",
        pgettext_lazy("rules", "Challenges"),
        "swords",
        shown=lambda v: _in_season(v) and v.state.rules.has_challenges,
    ),
    Page("round", _("History"), "scroll", shown=_started, covers=("chronicle", "log")),
    Page("battles", _("Battles"), "swords", shown=_started),
    Page(
        "extra_games",
        _("Extra games"),
        "die",
        shown=lambda v: _started(v) and (v.is_director or v.state.rules.extra_games is not Credit.NOTHING),
    ),
    Page("standings", _("Standings"), "podium", shown=_started),
    Page("company", _("Armies"), "cards", shown=lambda v: _started(v) and v.state.rules.has_lists),
    Page("company", _("Quests"), "compass", shown=lambda v: _started(v) and v.state.rules.has_quests),
    Page("teams", _("Teams"), "people", shown=lambda v: v.teams),
    Page("contacts", _("Contacts"), "people", shown=lambda v: v.seat or v.is_director),
    Page("replay", _("Season replay"), "hourglass", shown=_started),
    Page("renown_chart", _("Renown chart"), "chart", shown=_started),
    Page("notice_board", _("Notice board"), "scroll", shown=lambda v: v.has_notice_board),
    Page("seasons", _("Seasons and champions"), "crown", shown=lambda v: v.league.club or v.state.season_over),
    Page("share", _("Share"), "share", shown=_started),
    Page("rules", _("Rules"), "book", covers=("how_to_play",)),
    Page("guide", _("Guide"), "compass"),
    Page("account", _("Your account"), "person", Group.SITE, lambda v: v.user),
    Page("home", _("Other leagues and games"), "die", Group.SITE),
)

# The tabs of the director's desk that a phone keeps in a menu.
DESK_MENU = (
    Page("narrative", _("Narrative points"), shown=lambda v: _started(v) and v.state.rules.has_narrative),
    Page("corrections", _("Corrections"), shown=_started),
    Page("direct_board", _("Notice board")),
    Page("direct_teams", _("Teams"), shown=lambda v: v.teams),
    Page("discord", _("Discord")),
    Page("choose_map", _("Edit the map"), shown=lambda v: not _started(v), covers=("edit_map",)),
    Page("places", pgettext_lazy("on a map", "Places")),
    Page("edit_rules", _("Edit the rules")),
    Page("settings", _("Settings")),
)
DESK = (
    Page("direct", _("This round"), shown=_started),
    Page("direct", _("Getting ready")),
    Page("people", _("People")),
    *DESK_MENU,
)

# Each place in the bar goes to the first of its routes that the reader has. The fifth place is More.
BAR = (("home",), ("map",), ("playoff", "challenges", "battles", "direct"), ("standings", "rules"))
MORE = Page("more", _("More"), "more")
_BAR_PAGES = [page for page in PAGES if page.group is not Group.SITE and any(page.route in place for place in BAR)]


@dataclass(frozen=True)
class Link:
    page: Page
    url: str


class Navigation:
    """One reader's links, seen from the page at `path`."""

    def __init__(self, viewer: LeagueViewer, path: str) -> None:
        self.viewer, self.path = viewer, path
        self.more = self._link(MORE)

    def _links(self, pages: Iterable[Page]) -> list[Link]:
        by_url: dict[str, Link] = {}
        for link in (self._link(page) for page in pages if page.shown(self.viewer)):
            by_url.setdefault(link.url, link)
        return list(by_url.values())

    def _link(self, page: Page) -> Link:
        if page.group is Group.SITE:
            return Link(page, reverse(page.route))
        return Link(page, self.viewer.league.url(page.route, *([self.viewer.me] if page.of_general else [])))

    @cached_property
    def bar(self) -> list[Link]:
        by_route = {link.page.route: link for link in self._links(_BAR_PAGES)}
        places = ([by_route[route] for route in routes if route in by_route] for routes in BAR)
        return [*(candidates[0] for candidates in places if candidates), self.more]

    @property
    def groups(self) -> list[tuple[Promise, list[Link]]]:
        """What the bar has no place for."""
        others = [link for link in self._links(PAGES) if link not in self.bar]
        found = [[link for link in others if link.page.group is group] for group in Group]
        return [(group.value, links) for group, links in zip(Group, found, strict=True) if links]

    @property
    def destination(self) -> Link:
        """The place in the bar that leads here."""
        return self._nearest(self.bar) or self.more

    @property
    def desk(self) -> list[Link]:
        return self._links(DESK)

    @property
    def desk_tab(self) -> Link | None:
        return self._nearest(self.desk)

    def _nearest(self, links: list[Link]) -> Link | None:
        """The one that the path lies nearest under. Everything lies under Home, which counts only for itself."""
        home, matches = self.viewer.league.url(), {}
        for link in links:
            for url in (link.url, *map(self.viewer.league.url, link.page.covers)):
                if self.path == url or (self.path.startswith(url) and len(url) > len(home)):
                    matches[url] = link
        return matches[max(matches, key=len)] if matches else None
