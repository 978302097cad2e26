"""The people who try each route, and the moments of a league at which they do."""

from django.utils.html import escape

from estandarte.campaign.heroes.records import Deed, Dice, Fall, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Ending, Result
from estandarte.narration.timing.samples import sample_crews
from estandarte.timing import encounter as malifaux
from estandarte.web import models
from estandarte.web.api.actions import issue_token
from estandarte.web.league.viewer import Actor
from estandarte.web.signup import actions as signup
from tests.challenges import ChallengeClub
from tests.conftest import PASSWORD
from tests.data.season import add_photo
from tests.forms.page_form import PageForm
from tests.generals.stored import stored_game
from tests.heroes import armed_club
from tests.playoff import TIED_FOR_FOURTH, Finalists
from tests.timing.stored import play_command, start_encounter

VISITOR, RIVAL, OWNER, DIRECTOR, STRANGER, ADMINISTRATOR = ROLES = (
    "visitor",
    "rival",
    "owner",
    "director",
    "director of another league",
    "administrator",
)


class World:
    """Marta (g1) is the owner of whatever a route names. Her rival is Pau (g4), who is not in her battle."""

    def __init__(self, cast, clock, client_for, moment, public):
        self.cast, self.clock = cast, clock
        stranger = models.User.objects.create_user("Olalla", PASSWORD)
        self.users = dict(zip(ROLES, (None, cast.pau, cast.marta, cast.director, stranger, cast.admin), strict=True))
        self.clients = {role: client_for(user, "en") for role, user in self.users.items()}
        self.tokens = {role: issue_token(user, "bot") for role, user in self.users.items() if user}
        self.other_league = self._mustered(stranger, "Otra", cast.lucia, cast.inigo)
        if moment == "muster":
            self.league = self._mustered(cast.director, "Liga de prueba", cast.marta, cast.pau)
        elif moment == "challenges":
            self.club = ChallengeClub(cast, clock, client_for)
            self.league = self.club.league
        else:
            tied = moment == "playoff"
            self.club = (
                Finalists(cast, clock, client_for, TIED_FOR_FOURTH) if tied else armed_club(cast, clock, client_for)
            )
            self.league = self.club.league
            self._play_until(moment)
        self.other_league = signup.start(Actor(self.other_league, stranger))
        models.League.objects.filter(pk=self.league.pk).update(public=public)
        self.seat = self.league.seats.get(user=cast.marta)

    def _mustered(self, director, name, *players):
        league = signup.create(models.League(name=name, places=4), director, Ruleset(), seed=1)
        for player in players:
            signup.join(league, player, player.name)
        return league

    def take_a_format(self):
        models.League.objects.filter(pk=self.league.pk).update(format="martillo")

    def _play_until(self, moment):
        """Marta assaults Íñigo's city, reports a win, and the round closes."""
        if moment in ("battle", "reported", "closed"):
            self.club.order(self.cast.marta, "charge 23 24 25")
            self.club.reach_deadline()
        if moment in ("reported", "closed"):
            self.club.submit(ReportResult(1, "g1", Result(Ending.WON, "g1")))
            deeds = Deed("spears", "unbroken"), Deed("spears", "spearhead")
            self.club.submit(
                FileTally(1, "g1", Tally(("spears", "nuno"), deeds=deeds, fallen=(Fall("nuno", 1, Dice.REAL),)))
            )
        if moment == "closed":
            self.club.reach_deadline()

    def form(self, role, page, having, **changes):
        """The fields that a page shows to that role."""
        return PageForm(self.clients[role].get(self.league.url(*page), follow=True), having).values | changes

    def is_named_in(self, response):
        return escape(self.league.name).encode() in response.getvalue()

    def photo(self):
        return add_photo(self.league, self.seat).pk

    def story(self):
        return self.league.stories.create(round=1, battle=1, seat=self.seat, author=self.cast.marta, text="Llovía.").pk

    def empty_seat(self, **fields):
        return self.league.seats.create(name="Nadie", shield=99, **{"waiting": True} | fields)

    def encounter(self, *commands):
        entrants = tuple(map(malifaux.Entrant, ("Ana", "Blas"), sample_crews().values()))
        encounter = start_encounter(malifaux.Opening(entrants), one_phone=True)
        for command in commands:
            play_command(encounter.game, command)
        return encounter

    def table(self, *others):
        return stored_game(models.GeneralsSeat(user=self.cast.marta), *others)
