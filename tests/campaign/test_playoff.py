import pytest

from estandarte.campaign.board import Board
from estandarte.campaign.close import Close
from estandarte.campaign.engine import Campaign
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.playoff import RecordMatch, ReplaceQualifier, SettleTie, next_in_line
from estandarte.campaign.renown import AwardNarrative
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Phase
from estandarte.refusal import Refusal


def season(*before_the_close, **victories):
    campaign = Campaign(Opening(Board(("." * 40,)), Ruleset(rounds=1)))
    founders = (Founder(name, 1 + 5 * seat, victories=won) for seat, (name, won) in enumerate(victories.items()))
    for command in (Start(tuple(founders)), Resolve({}), *before_the_close, Close()):
        campaign.submit(command)
    return campaign


@pytest.fixture
def six():
    return season(a=6, b=5, c=4, d=3, e=2, f=1)


def semifinals(campaign):
    return [match.generals for match in campaign.state.playoff.semifinals]


def test_r120_the_top_four_play_off_and_the_winner_of_the_final_wins_the_league(six):
    assert semifinals(six) == [("a", "d"), ("b", "c")]
    for winner, loser in ("da", "bc", "db"):
        assert six.state.champion is None
        six.submit(RecordMatch(winner, loser))
    assert (six.state.champion, six.state.phase) == ("d", Phase.FINISHED)


def test_narrative_points_buy_no_place():
    campaign = season(AwardNarrative(1, {"d": 3}), a=6, b=5, c=4, d=3, e=3)
    assert campaign.state.playoff is None
    campaign.submit(SettleTie(("e",)))
    assert semifinals(campaign) == [("a", "e"), ("b", "c")]


def test_the_next_in_line_replaces_a_semifinalist_and_can_be_replaced_in_turn(six):
    with pytest.raises(Refusal, match="not_next_in_line"):
        six.submit(ReplaceQualifier("a", "f"))
    six.submit(ReplaceQualifier("a", "e"))
    six.submit(ReplaceQualifier("e", "f"))
    assert semifinals(six) == [("f", "d"), ("b", "c")]
    assert next_in_line(six.state, "f") == []


def test_generals_who_tie_are_all_next_in_line():
    assert next_in_line(season(a=6, b=5, c=4, d=3, e=1, f=1).state, "b") == ["e", "f"]


def test_an_absent_finalist_gives_way_to_their_own_opponent_then_the_other_semifinalist_then_the_table(six):
    six.submit(RecordMatch("a", "d"))
    six.submit(RecordMatch("c", "b"))
    assert next_in_line(six.state, "c") == ["b"]
    for absentee, substitute in ("ad", "db", "be"):
        assert next_in_line(six.state, absentee) == [substitute]
        six.submit(ReplaceQualifier(absentee, substitute))
    six.submit(RecordMatch("e", "c"))
    assert (six.state.phase, six.state.champion) == (Phase.FINISHED, "e")


def test_nobody_takes_both_places_in_the_final(six):
    for command in (RecordMatch("a", "d"), RecordMatch("b", "c"), ReplaceQualifier("a", "d")):
        six.submit(command)
    six.submit(ReplaceQualifier("b", "c"))
    assert next_in_line(six.state, "c") == ["e"]


def test_a_semifinalist_who_did_not_turn_up_is_not_in_line_for_the_final(six):
    six.submit(RecordMatch("a", "d", walkover=True))
    six.submit(RecordMatch("b", "c"))
    assert next_in_line(six.state, "a") == ["c"]


def test_a_beaten_general_is_not_replaced(six):
    six.submit(RecordMatch("a", "d"))
    with pytest.raises(Refusal, match="no_match_to_play"):
        six.submit(ReplaceQualifier("d", "e"))


def test_a_league_of_three_plays_only_a_final_with_the_third_in_reserve():
    campaign = season(a=3, b=2, c=1)
    campaign.submit(ReplaceQualifier("b", "c"))
    assert (semifinals(campaign), campaign.state.playoff.final.generals) == ([], ("a", "c"))
