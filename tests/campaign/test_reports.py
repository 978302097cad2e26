"""A report after its answer: amending it, reopening its battle, and what nobody may then claim alone."""

import pytest

from estandarte.campaign.close import Close
from estandarte.campaign.heroes.records import Deed, Fall, Tally
from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.pairing import Pair
from estandarte.campaign.reports import AnswerReport, ReopenBattle, ReportResult, RuleOnBattle
from estandarte.campaign.state import Ending, Result
from tests.campaign.test_aftermath import ANA_BEATS_GROM, DRAW, League, refused

BETO_WON = Result(Ending.WON, "beto")


@pytest.fixture
def league():
    return League()


@pytest.mark.parametrize("amendment", [ReportResult(1, "ana", BETO_WON), FileTally(1, "ana", Tally(("nuno",)))])
def test_an_amended_report_stays_disputed_until_the_opponent_answers_it(league, amendment):
    league.report()
    league.answer(agrees=False)
    read = league.state.battles[1].report.revision
    league.submit(amendment)
    assert league.state.battles[1].report.awaits_answer
    with refused("dispute_open"):
        league.submit(Close())
    with refused("report_changed"):
        league.submit(AnswerReport(1, "beto", read, agrees=True))
    league.answer()
    assert (league.state.battles[1].report.final, league.state.battles[1].report.awaits_answer) == (True, False)


def test_an_amended_report_can_be_disputed_again_and_only_its_author_amends_it(league):
    league.report()
    league.answer(agrees=False)
    with refused("already_reported"):
        league.submit(ReportResult(1, "beto", BETO_WON))
    league.submit(ReportResult(1, "ana", Result(Ending.WON, "ana")))
    league.answer(agrees=False)
    assert (league.state.battles[1].disputed, league.state.battles[1].report.awaits_answer) == (True, False)


def test_reopening_undoes_all_that_the_report_did_and_either_general_reports_afresh(league):
    before = league.state
    deeds, fallen = (Deed("nuno", "duellist"),), (Fall("urraca", 1),)
    league.play(feat="spears", deeds=deeds, fallen=fallen, challenges=(ANA_BEATS_GROM,), quest_point=True)
    league.submit(Reroll(1, "ana", Fall("urraca", 2)))
    league.submit(ReopenBattle(1))
    assert (league.state.companies, league.state.generals) == (before.companies, before.generals)
    assert (league.state.battles[1].report, league.state.items["axe"].bearer) == (None, "grom")
    league.submit(ReportResult(1, "beto", BETO_WON))
    with refused("report_changed"):
        league.submit(AnswerReport(1, "ana", 1, agrees=True))
    league.submit(Close())
    assert (league.state.generals["beto"].victories, league["spears"].feats, len(league["spears"].games)) == (1, 0, 1)


def test_a_reopened_pairing_can_be_paired_again(league):
    league.play(feat="spears")
    league.submit(ReopenBattle(1))
    with refused("nothing_to_reopen"):
        league.submit(ReopenBattle(1))
    league.submit(Pair((("ana",), ("beto",))))
    league.submit(Close())
    assert league["spears"].games == ()


@pytest.mark.parametrize("general", ["ana", "beto"])
@pytest.mark.parametrize("ending", [AnswerReport(1, "beto", 1, agrees=True), RuleOnBattle(1, DRAW)])
def test_only_the_director_adds_a_survivor_to_a_final_result(league, general, ending):
    league.submit(ReportResult(1, "ana", DRAW))
    league.submit(ending)
    with refused("survival_is_settled"):
        league.submit(FileTally(1, general, Tally(), survived=True))
    league.submit(FileTally(1, general, Tally(), survived=True, by_director=True))
    league.submit(FileTally(1, general, Tally(quest_point=True), survived=True))
    assert league.state.battles[1].result.survivors == (general,)


def test_a_raider_has_nobody_to_ask_and_may_add_their_commander(league):
    league.submit(Pair((("ana",), ("beto",))))
    raid = next(battle.number for battle in league.state.battles_in_order() if battle.generals == ("ana",))
    league.submit(ReportResult(raid, "ana", DRAW))
    league.submit(FileTally(raid, "ana", Tally(), survived=True))
    assert league.state.battles[raid].result.survivors == ("ana",)
