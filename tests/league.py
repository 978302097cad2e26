"""A small started league for the site's tests, driven through its pages."""

import html
import re

from estandarte.campaign.board import Board
from estandarte.campaign.calendar import deadline
from estandarte.campaign.founding import Founder
from estandarte.campaign.ruleset import Ruleset
from estandarte.web import jobs
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.slugs import free_slug
from estandarte.web.league.store import general_id, journal, set_map, set_rules
from estandarte.web.league.viewer import Actor
from estandarte.web.models import League
from estandarte.web.orders import secret_orders
from estandarte.web.signup import actions as signup

# Ten wide. Marta (g1) lives on 22, Íñigo (g2) on 25, Lucía (g3) on 28 and Pau (g4) on 55. There is no truce.
ROWS = ("....f...m.", "..........", "..........", "......h...", "~~........", "~~~.......")
BOARD = Board(ROWS)
HOMES = {"marta": 22, "inigo": 25, "lucia": 28, "pau": 55}


def words(response):
    """A page's text, without its tags."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.content.decode())).split())


def has_error(page, classes="notice error|errorlist"):
    """Toasts and the parts for a script to use are on every page, unseen."""
    shown = "" if page.streaming else re.sub(r"(?s)<template.*?</template>", "", page.content.decode(errors="replace"))
    return bool(re.search(rf'class="({classes})(?! toast|[^>]*(?:data-when| hidden))', shown))


def locking(league, user=None):
    """The league's lock with no check of who or when, for arranging what a test needs. `user` signs the log."""
    return lock_league(Actor(league, user), Access.ANYONE, When.ANY_TIME)


def start_with(league, director, positions, round_number=1):
    with locking(league, director) as locked:
        locked.start(positions, round_number)
    return locked.league


class Club:
    """Diego directs and does not play. `founders` changes starting positions, by role."""

    def __init__(
        self, cast, clock, client_for, name="Liga de prueba", founders=None, board=BOARD, layout=None, **rules
    ):
        self.cast, self.clock, self.client_for = cast, clock, client_for
        league = League(name=name, slug=free_slug(name), places=len(HOMES))
        set_map(league, board, tuple(HOMES.values()), layout=layout)
        set_rules(league, Ruleset(**{"home_truce": 0} | rules))
        league.save()
        league.directors.add(cast.director)
        positions = []
        for number, (role, home) in enumerate(HOMES.items(), 1):
            user = getattr(cast, role)
            founder = Founder(general_id(number), home, **(founders or {}).get(role, {}))
            positions.append((signup.join(league, user, user.name), founder))
        self.league = start_with(league, cast.director, positions)

    @property
    def state(self):
        return journal.state(self.league.game)

    def url(self, page="home", *arguments):
        return self.league.url(page, *arguments)

    def get(self, user, page="home", *arguments, **query):
        return self.client_for(user, "en").get(self.url(page, *arguments), query, follow=True)

    def post(self, user, page, *arguments, **data):
        return self.client_for(user, "en").post(self.url(page, *arguments), data, follow=True)

    def saved(self, user):
        return secret_orders.own_orders(self.league.seats.get(user=user), self.state)

    def order(self, user, text, number=1, **fields):
        """Save an order from a page that is up to date, unless `fields` say otherwise."""
        banner = f"{self.league.seats.get(user=user).general}.{number}"
        earlier = self.saved(user).get(banner)
        fresh = {"round": self.state.round, "banner": banner, "version": earlier.version if earlier else ""}
        return self.post(user, "orders", order=text, **fresh | fields)

    def submit(self, command, actor=None):
        with locking(self.league, actor) as locked:
            return locked.submit(command)

    def reach_deadline(self):
        self.clock.set(deadline(self.state))
        jobs.run_due()

    def battle_of(self, general):
        return next(battle for battle in self.state.battles_in_order() if general in battle.generals)
