"""A director who sits in a game, as a general or as its volunteer, leaves every ruling on it to a co-director."""

import pytest

from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import Ending, Result
from estandarte.campaign.volunteers import NameVolunteer
from estandarte.web.battles import actions as battles
from estandarte.web.challenges.actions import cancel_game
from estandarte.web.corrections import actions as corrections
from estandarte.web.corrections.redo_close import BattleCorrection
from estandarte.web.directing.actions import set_pairings
from estandarte.web.extra_games import actions as extra_games
from estandarte.web.extra_games.rulings import GameRuling
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.rejections import ActionRejected
from tests.challenges import ChallengeClub
from tests.league import Club
from tests.teams import close_round

WON = Result(Ending.WON, "g1")


@pytest.fixture(autouse=True)
def in_english(speak):
    speak("en")


def martas_game(make, cast, clock, client_for):
    """Marta (g1) against Íñigo (g2), who has become inactive. Pau (g4) plays his army."""
    club = make(cast, clock, client_for, extra_games=Credit.VICTORY)
    if make is Club:
        club.reach_deadline()
        set_pairings(Actor(club.league, cast.director), 1, (("g1", "g2"),))
    else:
        club.answer("g2", club.challenge("g1", "g2"))
    club.submit(SetActivity("g2", active=False))
    club.submit(NameVolunteer(number := club.battle_of("g1").number, "g4"))
    assert club.state.battles[number].players == ("g1", "g2", "g4")
    return club, number


def strike_out(actor, number):
    if LeagueViewer(actor.league, None).state.rules.has_challenges:
        cancel_game(actor, 1, number)
    else:
        set_pairings(actor, 1, ())


def as_inigo(actor):
    return Actor(actor.league, actor.user, "g2")


def told_late(number):
    return BattleCorrection.by_ruling(1, RuleOnBattle(number, WON, "Told late"))


# Each with the number of rounds to close first.
RULINGS = {
    "striking it out": (0, strike_out),
    "its result": (0, lambda actor, number: battles.rule_on_battle(actor, 1, number, WON, "I saw it")),
    "the other side's report": (0, lambda actor, number: battles.report_result(as_inigo(actor), 1, number, WON)),
    "postponing it": (0, lambda actor, number: battles.rule_on_postponement(actor, 1, number, wanted=True)),
    "the other side's request": (0, lambda actor, number: battles.seek_postponement(as_inigo(actor), 1, number, True)),
    "its volunteer": (0, lambda actor, number: extra_games.name_volunteer(actor, 1, number, None)),
    "redoing its close": (1, lambda actor, number: corrections.correct_battle(actor, told_late(number))),
    "a late result": (2, lambda actor, number: corrections.enter_late_result(actor, told_late(number))),
}


@pytest.mark.parametrize("make", [Club, ChallengeClub])
@pytest.mark.parametrize("ruling", RULINGS)
def test_a_ruling_on_a_battle(ruling, make, cast, clock, client_for):
    (club, number), (closes, rule) = martas_game(make, cast, clock, client_for), RULINGS[ruling]
    club.league.directors.add(cast.marta, cast.pau)
    for _close in range(closes):
        close_round(club)
    before = club.state
    for sitting in (cast.marta, cast.pau):
        with pytest.raises(ActionRejected, match="co-director"):
            rule(Actor(club.league, sitting), number)
    assert club.state == before
    rule(Actor(club.league, cast.director), number)
    assert club.state != before


@pytest.mark.parametrize("rule", [extra_games.rule_on_game, extra_games.rule_on_past_game])
def test_a_ruling_on_an_extra_game(rule, club, cast):
    club.league.directors.add(cast.pau)
    if rule is extra_games.rule_on_past_game:
        close_round(club)
    doubles = GameRuling(1, None, (("g1", "g4"), ("g2", "g3")), 0, Credit.VICTORY, "At the shop")
    with pytest.raises(ActionRejected, match="co-director"):
        rule(Actor(club.league, cast.pau), doubles)
    assert rule(Actor(club.league, cast.director), doubles).winner == 0


def test_the_desk_offers_the_volunteer_no_button_to_cancel(cast, clock, client_for):
    club, number = martas_game(ChallengeClub, cast, clock, client_for)
    club.league.directors.add(cast.pau)
    offered = [
        club.url("cancel_game", 1, number) in club.get(user, "arrange_games").text for user in (cast.director, cast.pau)
    ]
    assert offered == [True, False]
