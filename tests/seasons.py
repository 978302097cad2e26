"""A finished season whose heroes have a past, and the season after it."""

from estandarte.campaign.adjustments.heroes import AdjustFighter, Trait
from estandarte.campaign.heroes.records import Deed, Fall, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.playoff import RecordMatch
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.seasons.actions import NextSeason, open_next_season
from estandarte.web.signup import actions as signup
from tests.heroes import armed_club, to_battle

EVERYONE = ("g1", "g2", "g3", "g4")
HEROES_SHEET = (
    "General,Héroe o unidad,Papel,Puntos,Partidas,Gestas,Logros,Recompensa permanente,Heridas,Heridas permanentes,"
    "Objeto,Calidad,Categoría,Componentes,Empresa,Puntos de empresa\n"
    "Marta,Urraca la Roja,comandante,400,6,2,Matarreyes; Matagigantes,Duelista,Pierna quebrada,Ojo malherido,"
    "Hoja del Alba,Artesanal,Arma,Escarcha 30; Brasas 45,Sangre y hierro,2\n"
    "Marta,Lanceros del Vado,unidad,600,4,,,,,,,,,,,\n"
    "Pau,,,,,,,,,,,,,,Buscar la reliquia,1\n"
)


def finished_season(cast, clock, client_for):
    """Marta wins it. Her Nuño has a permanent reward, a scar and a blade, and is wounded as she takes Íñigo's city."""
    club = armed_club(cast, clock, client_for, name="Liga 2030", rounds=1)
    club.submit(AdjustFighter("g1", "nuno", Trait.PERMANENT, "duellist", True, reason="Duelo"))
    club.submit(AdjustFighter("g1", "nuno", Trait.SCAR, "eye", True, reason="Duelo"))
    club.league.seats.get(general="g1").fighter_notes.create(fighter="nuno", kind="Capitán", equipment="Lanza")
    to_battle(club).submit(ReportResult(1, "g1", Result(Ending.WON, "g1")))
    tally = Tally(("nuno", "spears"), "nuno", (Deed("spears", "unbroken"),), (Fall("nuno", 1),))
    club.submit(FileTally(1, "g1", tally))
    club.reach_deadline()
    while not club.state.champion:
        match = next(match for match in club.state.playoff.matches if not match.winner)
        club.submit(RecordMatch(*sorted(match.generals)))
    return club


def follow(league, director, name="Liga 2031", invited=EVERYONE, **choices):
    return open_next_season(Actor(league, director), NextSeason(name, 4, invited, **choices))


def begin(league, director, *players):
    """The players come by the invitation link, and it starts. Gives the director's view of it."""
    for player in players:
        signup.join(league, player, player.name)
    return LeagueViewer(signup.start(Actor(league, director)), director)


def general_of(season, user):
    return next(seat.general for seat in season.seats if seat.user_id == user.pk)
