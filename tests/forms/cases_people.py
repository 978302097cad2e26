"""Signing up, membership, the director's dashboard and the demo."""

from estandarte.campaign.calendar import Extend
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import actions as membership
from estandarte.web.membership import claims
from estandarte.web.signup import actions as signup
from tests.access.world import DIRECTOR, OWNER, STRANGER, VISITOR, World
from tests.forms.case import Case, Unversioned, league_page, site_page

DASHBOARD, PEOPLE = league_page("direct"), league_page("people")
MARTA = league_page("person", lambda world: world.seat.pk)
NEWCOMER = league_page("person", lambda world: world.league.seats.get(name="Nadie").pk)
ONE_USE = Unversioned("the link works once")
ENDS_A_LINK = Unversioned("it only ends the old link")
ABSENCE = Unversioned("it names the round, and says whether they are away")


def as_director(world, general=""):
    return Actor(world.league, world.cast.director, general)


def empty_seat(world):
    claims.link_for(world.empty_seat())


def director_link(world):
    membership.set_director_link(as_director(world), wanted=True)


def the_link(world):
    return world.league.claims.get().token


def seat_is_claimed(world):
    membership.use_link(world.league.claims.get(), world.cast.admin)


def marta_is_replaced(world):
    waiting = signup.join(world.league, world.cast.admin, "Nerea")
    membership.hand_over(as_director(world, "g1"), waiting.pk, reactivate=False)


def marta_is_away(world):
    membership.declare_absence(as_director(world, "g1"), 2, away=True)


def extended(world):
    world.club.submit(Extend(1))


def result_reported(world):
    world.club.submit(ReportResult(1, "g1", Result(Ending.DRAWN)))


_SIGNUP = [
    Case(
        "league:create",
        OWNER,
        site_page("league:create", format="hex-empires"),
        Unversioned("it only adds"),
        {"name": "Liga del Vado", "places": 2},
        typed="Liga del Vado",
    ),
    Case(
        "league:join",
        STRANGER,
        site_page("league:join", lambda world: world.league.invitation),
        Unversioned("it only adds"),
        {"faction": "Marea Gris"},
        typed="Marea Gris",
        at="muster",
    ),
    Case("league:leave", OWNER, league_page("home"), Unversioned("one can only leave once"), at="muster"),
    Case(
        "league:settings",
        DIRECTOR,
        league_page("settings"),
        {"name": "Liga de otoño"},
        {"description": "Los jueves en el club"},
        typed="Los jueves en el club",
        now="Liga de otoño",
        at="muster",
    ),
    Case("league:redraw_map", DIRECTOR, DASHBOARD, {}, nth=-1, at="muster", after=World.take_a_format),
    Case(
        "league:start",
        DIRECTOR,
        DASHBOARD,
        lambda world: signup.join(world.league, world.cast.lucia, "Lucía"),
        now="Places taken: 3 of 4",
        at="muster",
    ),
]

_MEMBERSHIP = [
    Case("league:new_invitation", DIRECTOR, PEOPLE, ENDS_A_LINK),
    Case("league:renew_link", DIRECTOR, NEWCOMER, ENDS_A_LINK, after=empty_seat),
    Case(
        "league:claim",
        STRANGER,
        site_page("league:claim", the_link),
        ONE_USE,
        {"name": "Olalla del Vado"},
        having="name",
        typed="Olalla del Vado",
        after=empty_seat,
    ),
    Case("league:claim", STRANGER, site_page("league:claim", the_link), ONE_USE, after=director_link),
    Case("league:invite_director", DIRECTOR, PEOPLE, director_link, now="Withdraw the link"),
    Case("league:invite_director", DIRECTOR, PEOPLE, director_link, {"withdraw": ""}, "withdraw", after=director_link),
    Case("league:appoint", DIRECTOR, MARTA, marta_is_replaced, now="Nerea"),
    Case(
        "league:dismiss_director",
        DIRECTOR,
        PEOPLE,
        Unversioned("it names the person"),
        lambda world: {"director": world.cast.marta.pk},
        nth=1,
        after=lambda world: world.league.directors.add(world.cast.marta),
    ),
    Case("league:remove_seat", DIRECTOR, NEWCOMER, seat_is_claimed, now="Signs in as", after=empty_seat),
    Case("league:hand_over", DIRECTOR, MARTA, marta_is_replaced, {"successor": "None"}, now="Nerea"),
    Case(
        "league:seat_latecomer",
        DIRECTOR,
        NEWCOMER,
        Unversioned("it only adds, and the engine checks that the home is free"),
        {"home": 59},
        after=empty_seat,
    ),
    Case("league:set_activity", DIRECTOR, MARTA, {}, now="The faction is inactive"),
    Case("league:absence_of", DIRECTOR, MARTA, ABSENCE, having="away"),
    Case("league:own_absence", OWNER, league_page("general", "g1"), ABSENCE, having="away"),
    Case(
        "league:own_absence", OWNER, league_page("general", "g1"), ABSENCE, {"round": 2}, "round=2", after=marta_is_away
    ),
]

_DIRECTING = [
    Case("league:extend", DIRECTOR, league_page("extend", days=2), extended, now="Until now"),
    Case(
        "league:take_break",
        DIRECTOR,
        league_page("take_break", days=7),
        extended,
        {"note": "Semana Santa"},
        typed="Semana Santa",
    ),
    Case("league:advance", DIRECTOR, DASHBOARD, extended),
    Case("league:advance", DIRECTOR, DASHBOARD, result_reported, now="not yet confirmed", at="battle"),
    Case("league:advance", DIRECTOR, league_page("preview_close"), result_reported, at="battle"),
    Case(
        "league:pairings",
        DIRECTOR,
        league_page("pairings"),
        {"one0": "g4", "other0": "neutral"},
        {"one0": "g3", "other0": "neutral"},
        now="Pau against the neutral force",
        at="battle",
    ),
]

_DEMO = [
    Case(
        "league:demo",
        VISITOR,
        site_page("league:demo"),
        Unversioned("it only signs in"),
        {"name": "Lucía"},
        settings={"DEMO": True},
    ),
]

CASES = [*_SIGNUP, *_MEMBERSHIP, *_DIRECTING, *_DEMO]
