"""Challenges as they are made live. What a file can say is in tests/cases/campaign-challenges.yaml."""

from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from estandarte.campaign import calendar, engine
from estandarte.campaign.adjustments.land import AssignSquares, GrantBanner
from estandarte.campaign.amendments import AmendRules
from estandarte.campaign.attendance import DeclareAbsence
from estandarte.campaign.banners import RequestBanner
from estandarte.campaign.calendar import Extend, Step
from estandarte.campaign.challenges import options
from estandarte.campaign.challenges.games import (
    AcceptChallenge,
    ArrangeGame,
    CancelGame,
    DeclineChallenge,
    IssueChallenge,
    OfferGame,
    ReportPlayedGame,
    TakeOffer,
    WithdrawChallenge,
)
from estandarte.campaign.challenges.plans import NewSite, Plan, PlanOpened, plan_receipt, visible_events
from estandarte.campaign.challenges.steps import CheckChallenges, ForfeitUnanswered
from estandarte.campaign.close import Close, played_since_close
from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.armies import ListArmy, fielded
from estandarte.campaign.heroes.records import Recruit
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.pairing import Pair
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import ConstructionKind, Mode, Role, Ruleset, Stakes
from estandarte.campaign.state import NO_HOME, ChallengeStatus, Ending, Result
from estandarte.narration.campaign import ruleset_labels
from estandarte.narration.campaign.deadlines import coming_deadlines
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.general_reports import general_reports
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.rulebook import rulebook
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from tests.campaign.positions import SCOUT, started

START = datetime(2026, 3, 1, 23, tzinfo=UTC)
ANA_WINS = Result(Ending.WON, "ana")


def league(at=None, **rules):
    """Ana on 1, Beto on 3 and Carla on 21, in that initiative. 12 is next to all three."""
    founders = Founder("ana", 1), Founder("beto", 3), Founder("carla", 21)
    return started(*founders, at=at, **{"mode": Mode.CHALLENGES, "challenge_days": 0} | rules)


def play(campaign, *commands):
    """Gives the last one's events. Every event on the way must have words."""
    for command in commands:
        voice, events = Voice(campaign.state), campaign.submit(command)
        assert all(describe_event(event, voice) for event in events)
    return events


def refusal(campaign, command):
    with pytest.raises(Refusal) as raised:
        campaign.submit(command)
    assert explain_refusal(raised.value, Voice(campaign.state))
    return raised.value.code


def missed(campaign):
    return {name for name, general in campaign.state.generals.items() if general.missed}


def test_only_the_challenged_answers_only_the_challenger_withdraws_and_an_accepted_game_stands():
    campaign = league()
    play(campaign, IssueChallenge(1, "ana", "beto", 2))
    assert campaign.state.battles == {}
    assert refusal(campaign, AcceptChallenge(1, "ana")) == "not_challenged"
    assert refusal(campaign, WithdrawChallenge(1, "beto")) == "not_challenger"
    play(campaign, AcceptChallenge(1, "beto"))
    assert play(campaign, AcceptChallenge(1, "beto")) == []
    battle = campaign.state.battles[1]
    assert (battle.generals, battle.stake, battle.sides[1].points) == (("ana", "beto"), 2, 2000)
    assert refusal(campaign, WithdrawChallenge(1, "ana")) == "challenge_closed"
    assert refusal(campaign, DeclineChallenge(1, "beto")) == "challenge_closed"


def test_an_open_challenge_holds_its_stake_and_a_game_against_everyone_even_the_director():
    campaign = league(games_per_round=1)
    play(campaign, IssueChallenge(1, "ana", "beto", 12))
    assert refusal(campaign, IssueChallenge(2, "carla", "beto")) == "too_many_games"
    assert refusal(campaign, AssignSquares((12,), "carla", reason="A gift")) == "square_contested"
    assert refusal(campaign, JoinLate("dani", 12)) == "home_not_free"


def test_a_game_keeps_its_number_whatever_happens_to_the_others():
    campaign = league(games_per_round=0)
    play(campaign, IssueChallenge(1, "ana", "beto"), IssueChallenge(3, "ana", "carla"), ArrangeGame(4, "beto", "carla"))
    play(campaign, AcceptChallenge(3, "carla"), CancelGame(4), AcceptChallenge(1, "beto"), CancelGame(1))
    assert refusal(campaign, IssueChallenge(4, "ana", "beto")) == "number_taken"
    assert {number: battle.generals for number, battle in campaign.state.battles.items()} == {3: ("ana", "carla")}


def test_the_directors_pairing_is_checked_at_once_and_cannot_be_declined():
    campaign = league(challenge_days=3)
    assert refusal(campaign, ArrangeGame(1, "ana", "beto", 40)) == "out_of_reach"
    play(campaign, ArrangeGame(1, "ana", "beto", 2), RuleOnBattle(1, ANA_WINS))
    assert refusal(campaign, DeclineChallenge(1, "beto")) == "no_such_challenge"
    assert refusal(campaign, CancelGame(1)) == "already_reported"
    assert refusal(campaign, Close()) == "early_days_open"
    play(campaign, CheckChallenges(), Close())
    assert campaign.state.owners[2] == "ana"


def test_an_offer_holds_nothing_and_is_checked_when_it_is_taken():
    campaign = league()
    play(campaign, OfferGame(1, "ana", 12), OfferGame(2, "beto", 12))
    assert refusal(campaign, OfferGame(3, "ana")) == "already_offered"
    assert refusal(campaign, TakeOffer(1, "ana")) == "allied"
    play(campaign, TakeOffer(1, "carla"))
    assert campaign.state.battles[1].generals == ("ana", "carla")
    assert refusal(campaign, TakeOffer(1, "beto")) == "challenge_closed"
    assert refusal(campaign, TakeOffer(2, "carla")) == "already_staked"
    play(campaign, Close())
    assert missed(campaign) == {"ana", "carla"}


def test_a_declined_challenge_excuses_its_author_but_a_withdrawn_one_or_an_invented_game_does_not():
    campaign = league()
    play(campaign, IssueChallenge(1, "ana", "beto"), DeclineChallenge(1, "beto"))
    play(campaign, OfferGame(2, "beto"), WithdrawChallenge(2, "beto"))
    play(campaign, ReportPlayedGame(3, "carla", "beto", Result(Ending.WON, "carla"), 12), Close())
    assert missed(campaign) == {"beto", "carla"}
    assert 12 not in campaign.state.owners


def test_a_game_already_played_is_confirmed_or_disputed_in_one_step():
    campaign = league()
    assert refusal(campaign, ReportPlayedGame(1, "ana", "beto", Result(Ending.FORFEITED, "ana"))) == "game_not_played"
    assert refusal(campaign, ReportPlayedGame(1, "ana", "beto", Result(Ending.WON, "carla"))) == "impossible_result"
    play(campaign, ReportPlayedGame(1, "ana", "beto", ANA_WINS, 2), ReportPlayedGame(2, "ana", "carla", ANA_WINS, 12))
    play(campaign, AcceptChallenge(1, "beto"), AcceptChallenge(2, "carla", dispute="I won"))
    assert campaign.state.battles[1].report.final
    assert refusal(campaign, Close()) == "dispute_open"
    play(campaign, RuleOnBattle(2, Result(Ending.WON, "carla")), Close())
    assert (campaign.state.owners[2], campaign.state.owners[12]) == ("ana", "carla")


def test_a_game_played_in_the_early_days_waits_its_turn_and_its_result_is_ignored_if_it_is_refused():
    campaign = league(challenge_days=3)
    play(campaign, ReportPlayedGame(1, "carla", "beto", Result(Ending.WON, "carla"), 12), AcceptChallenge(1, "beto"))
    play(campaign, IssueChallenge(2, "ana", "beto", 12), CheckChallenges())
    assert [each.status for each in campaign.state.challenges.values()] == ["refused", "open"]
    play(campaign, Close())
    assert campaign.state.generals["carla"].victories == 0


def test_the_calendar_runs_from_the_early_days_through_72_hours_of_silence_to_the_close():
    campaign = league(START, challenge_days=3, declining_forfeits=True)

    def coming():
        due = calendar.deadline(campaign.state)
        assert coming_deadlines(campaign.state, START)[0].due == due
        return calendar.next_step(campaign.state), (due - START).days

    play(campaign, IssueChallenge(1, "carla", "beto"), IssueChallenge(2, "ana", "beto", 2))
    assert refusal(campaign, DeclineChallenge(2, "beto")) == "decline_after_check"
    assert coming() == (Step.CHECK_CHALLENGES, 3)
    play(campaign, Extend(1), CheckChallenges(START + timedelta(days=4)))
    assert coming() == (Step.FORFEIT_UNANSWERED, 7)
    assert refusal(campaign, ForfeitUnanswered(START + timedelta(days=6))) == "answers_not_due"
    play(campaign, ForfeitUnanswered(START + timedelta(days=7)))
    assert {number: one.result for number, one in campaign.state.battles.items()} == {
        2: Result(Ending.FORFEITED, "ana")
    }
    assert campaign.state.challenges[1].status is ChallengeStatus.OPEN
    assert coming() == (Step.CLOSE, 15)
    play(campaign, Close(START + timedelta(days=15)))
    assert (coming(), campaign.state.owners[2]) == ((Step.CHECK_CHALLENGES, 18), "ana")


def test_a_close_before_the_time_to_answer_is_up_forfeits_nothing():
    campaign = league(START, challenge_days=3, declining_forfeits=True)
    play(campaign, IssueChallenge(1, "ana", "beto", 2), CheckChallenges(START), Close(START + timedelta(hours=71)))
    assert 2 not in campaign.state.owners


def test_after_downtime_the_rest_of_the_round_keeps_its_length():
    campaign = league(START, challenge_days=3)
    play(campaign, CheckChallenges(START + timedelta(days=5)))
    assert calendar.deadline(campaign.state) == START + timedelta(days=16)


def test_an_absentee_cannot_be_challenged_and_an_absence_is_declared_before_the_check():
    campaign = league(challenge_days=3)
    play(campaign, IssueChallenge(1, "ana", "beto"), DeclareAbsence("beto", 1), CheckChallenges())
    assert campaign.state.challenges[1].status is ChallengeStatus.REFUSED
    assert refusal(campaign, IssueChallenge(2, "carla", "beto")) == "absent"
    assert refusal(campaign, ArrangeGame(2, "beto", "carla")) == "absent"
    assert refusal(campaign, DeclareAbsence("carla", 1)) == "absence_too_late"


def test_a_season_has_phases_by_amendment_but_keeps_its_mode():
    campaign = league(stakes=Stakes.NEUTRAL)
    rules = campaign.state.rules
    assert refusal(campaign, AmendRules(2, replace(rules, mode=Mode.MARCHING))) == "mode_is_fixed"
    play(campaign, AmendRules(2, replace(rules, stakes=Stakes.HELD)), Close())
    assert refusal(campaign, IssueChallenge(1, "ana", "beto", 2)) == "stake_not_held"


def test_held_places_are_staked_once_the_neutral_ones_in_reach_are_gone():
    campaign = league(stakes=Stakes.NEUTRAL_FIRST, home_truce=0)
    board = campaign.state.board
    play(campaign, AssignSquares((2,), "beto", reason="A gift"))
    assert refusal(campaign, IssueChallenge(1, "ana", "beto", 2)) == "stake_not_neutral"
    play(campaign, AssignSquares(tuple(sorted(set(board.neighbours[1]) - {2})), "carla", reason="A gift"))
    play(campaign, IssueChallenge(1, "ana", "beto", 2))
    assert campaign.state.staked_squares() == {2}


def test_neither_mode_takes_the_others_commands():
    campaign, marching = league(), started(Founder("ana", 1), Founder("beto", 3))
    for command in (Pair((("ana",),)), RequestBanner("ana", SCOUT), GrantBanner("ana", SCOUT, 5, reason="A gift")):
        assert refusal(campaign, command) == "no_marching"
    assert refusal(campaign, Resolve({})) == "wrong_phase"
    marching.submit(Resolve({}))
    assert refusal(marching, IssueChallenge(5, "ana", "beto")) == "no_challenges"
    assert refusal(marching, Close(plans={"ana": Plan((2,))})) == "no_challenges"


def test_a_latecomer_needs_no_home_and_then_reaches_anywhere():
    campaign = league()
    play(
        campaign, JoinLate("dani", NO_HOME), IssueChallenge(1, "dani", "ana", 50), WithdrawChallenge(1, "dani"), Close()
    )
    assert "dani" not in missed(campaign)


def test_a_general_has_one_army_at_the_points_of_a_pairing():
    campaign, commander = league(pairing_points=1000), Recruit("lord", "Lord", Role.COMMANDER, 900)
    assert refusal(campaign, ListArmy("ana.1", (replace(commander, points=1001),))) == "over_points"
    assert refusal(campaign, ListArmy("ana.2", (commander,))) == "no_such_banner"
    play(campaign, ListArmy("ana.1", (commander,)), ReportPlayedGame(1, "ana", "beto", ANA_WINS))
    play(campaign, AcceptChallenge(1, "beto"))
    assert [(one.id, one.games) for one in fielded(campaign.state, campaign.state.battles[1], "ana")] == [
        ("lord", (1,))
    ]


def test_what_fails_in_a_plan_is_for_its_author_alone_and_a_correction_tries_it_again():
    campaign = league(claim_win=2)
    play(campaign, ArrangeGame(1, "ana", "beto"), RuleOnBattle(1, ANA_WINS))
    before, secret = campaign.state, Plan((47, 14), NewSite(ConstructionKind.CITY, 38))
    close = Close(plans={"ana": Plan((2,)), "beto": secret}, salts={"beto": "pepper"})
    events = play(campaign, close)
    for reader in ("ana", None):
        voice = Voice(before, listener=reader)
        shown = [visible_events(events, reader), close.as_seen_by(reader), general_reports(voice, [], events)]
        shown += [describe_event(event, voice) for event in events]
        assert not any(word in repr(shown) for word in ("47", "14", "38", "pepper"))
    assert engine.fold(before, visible_events(events, None)) == campaign.state
    own = visible_events(events, "beto")
    assert "47 is out of reach" in " ".join(describe_event(event, Voice(before, listener="beto")) for event in own)
    [opened] = [event for event in own if isinstance(event, PlanOpened)]
    assert plan_receipt(opened.salt, 1, "beto", opened.plan) == plan_receipt("pepper", 1, "beto", secret)
    assert plan_receipt("pepper", 1, "beto", secret) != plan_receipt("pepper", 1, "beto", Plan((47, 14)))

    play(campaign, ArrangeGame(1, "ana", "beto"))
    assert not played_since_close(campaign.state)
    play(campaign, RuleOnBattle(1, ANA_WINS))
    assert played_since_close(campaign.state)
    campaign.state = before
    play(campaign, RuleOnBattle(1, Result(Ending.WON, "beto")), close)
    assert (campaign.state.owners.get(2), campaign.state.owners[14]) == (None, "beto")


def test_the_options_say_what_may_be_staked_claimed_and_built_and_why_not():
    campaign = league(claim_win=3)

    def allowed(found):
        return {key for key, objection in found.items() if objection is None}

    assert allowed(options.stake_options(campaign.state, "ana")) == {2, 11, 12}
    play(campaign, ArrangeGame(1, "ana", "beto", 2), RuleOnBattle(1, ANA_WINS), ArrangeGame(2, "beto", "carla"))
    assert options.stake_options(campaign.state, "ana", "carla")[2].code == "already_staked"
    assert allowed(options.opponent_options(campaign.state, "ana")) == {"carla"}
    preview = options.PlanPreview(campaign.state, "ana")
    assert (allowed(preview.claim_options()), preview.claim_options()[3].code) == ({11, 12, 13}, "truce")
    preview = options.PlanPreview(campaign.state, "ana", Plan((13, 11), NewSite(ConstructionKind.CITY, 13)))
    assert (preview.points, preview.points_left) == (3, 1)
    assert [one and one.code for one in (*preview.outcome.claims, preview.outcome.site)] == [
        None,
        *["cannot_afford"] * 2,
    ]
    assert preview.site_options(2)[ConstructionKind.PASS].code == "wrong_terrain"


def test_each_rulebook_has_only_what_its_league_uses():
    def text(**rules):
        articles = [article for chapter in rulebook(Ruleset(**rules)) for article in chapter.articles]
        return " ".join(f"{article.title} {article.text}" for article in articles).lower()

    plain, full = text(mode=Mode.CHALLENGES), text(mode=Mode.CHALLENGES, claim_win=3, declining_forfeits=True)
    assert [word for word in ("banner", "orders", "raid", "march", "charge", "flight") if word in full] == []
    assert [word for word in ("claim points", "72 hours") if word in plain or word not in full] == []
    assert "stake" not in text()


def test_every_setting_has_a_label_and_every_new_one_has_help():
    optional = ruleset_labels.main_topics().values()
    fields = Ruleset.__struct_fields__
    helped = {name for topic in optional for name in topic.labels if topic.help[name]}
    assert helped >= set(fields[fields.index("team_renown") : fields.index("claim_garrison") + 1]) - {"pair_allies"}
    [difference] = ruleset_labels.differences(Ruleset(), Ruleset(mode=Mode.CHALLENGES))
    assert difference == ("How land is won", "By marching", "By challenges")
