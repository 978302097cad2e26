from estandarte.campaign.calendar import Extend
from estandarte.campaign.postponements import Postpone
from tests.access.calendar_routes import in_ten_days, on_a_break
from tests.access.world import DIRECTOR, OWNER
from tests.forms.case import Case, league_page

BATTLE = league_page("battle", 1, 1)


def confirmation(page):
    return lambda world, client: client.get(world.league.url(page), in_ten_days(world), follow=True)


def extended(world):
    world.club.submit(Extend(1))


def postponed(world):
    world.club.submit(Postpone(1))


CASES = [
    Case("league:reschedule", DIRECTOR, confirmation("reschedule"), extended, {"note": "Puente"}, typed="Puente"),
    Case("league:end_break", DIRECTOR, confirmation("end_break"), extended, after=on_a_break),
    Case("league:postpone", OWNER, BATTLE, postponed, at="battle"),
    Case(
        "league:rule_on_postponement",
        DIRECTOR,
        BATTLE,
        postponed,
        {"postponement-note": "Está de viaje"},
        typed="Está de viaje",
        at="battle",
    ),
]
