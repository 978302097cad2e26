"""What a report does to heroes as it is confirmed, amended, disputed and overruled."""

from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from estandarte.campaign.board import Board
from estandarte.campaign.bots import bot_season
from estandarte.campaign.close import Close
from estandarte.campaign.engine import AnyCommand, AnyEvent, Campaign, begin, fold
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.heroes.armies import ListArmy, reserve
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.quests import ChooseQuest
from estandarte.campaign.heroes.records import Challenge, Deed, Dice, Fall, Part, Recruit, Tally
from estandarte.campaign.heroes.rewards import MakePermanent, SpendFeats
from estandarte.campaign.heroes.tallies import FileTally, Reroll
from estandarte.campaign.heroes.wounds import passing_wounds
from estandarte.campaign.orders import parse_order
from estandarte.campaign.reports import AnswerReport, ReportResult, RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import BannerKind, Role, Ruleset
from estandarte.campaign.state import Ending, Result
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from tests.command_line import estandarte

BOARD = Board(("." * 10,) * 4)
ANA = Recruit("urraca", "Urraca", Role.COMMANDER), Recruit("nuno", "Nuño", Role.HERO), Recruit("spears", "Lanceros")
BETO = Recruit("grom", "Grom", Role.COMMANDER), Recruit("riders", "Jinetes")
PARTS = Part("Escarcha", "weapon", 30), Part("Brasas", "weapon", 45)
DRAW = Result(Ending.DRAWN)
ANA_BEATS_GROM = Challenge("ana", "nuno", "grom")
GROM_BEATS_NUNO = Challenge("beto", "grom", "nuno")


class League(Campaign):
    """Ana and Beto, each with a forged item and 1 resource left, about to play battle 1."""

    def __init__(self, **rules):
        super().__init__(Opening(BOARD, Ruleset(**rules)))
        self.submit(Start((Founder("ana", 1, 9), Founder("beto", 40, 9))))
        self.submit(ListArmy("ana.1", ANA))
        self.submit(ListArmy("beto.1", BETO))
        self.submit(ForgeItem("ana", "blade", "Hoja", "artisan", PARTS, "nuno"))
        self.submit(ForgeItem("beto", "axe", "Hacha", "artisan", PARTS, "grom"))
        self.submit(Resolve({}))

    def report(self, **tally):
        self.submit(ReportResult(1, "ana", DRAW))
        self.file("ana", **tally)

    def file(self, general, by_director=False, **tally):
        fought = tuple(one.id for one in (ANA if general == "ana" else BETO))
        return self.submit(FileTally(1, general, Tally(**{"fought": fought} | tally), by_director=by_director))

    def answer(self, agrees=True):
        self.submit(AnswerReport(1, "beto", self.state.battles[1].report.revision, agrees))

    def next_round(self):
        self.submit(Close())
        self.submit(Resolve({}))

    def play(self, **tally):
        self.report(**tally)
        self.answer()

    def __getitem__(self, key):
        return next(company.fighters[key] for company in self.state.companies.values() if key in company.fighters)

    def wounds(self, key):
        return passing_wounds(self.state.rules, self[key])


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


@pytest.fixture
def league():
    return League()


def test_nothing_applies_until_the_opponent_confirms_and_then_all_of_it_does(league):
    before = league.state
    league.report(
        feat="spears",
        deeds=(Deed("nuno", "duellist"),),
        fallen=(Fall("urraca", 2),),
        challenges=(ANA_BEATS_GROM,),
        quest_point=True,
    )
    league.file("beto", feat="riders")
    assert (league.state.companies, league.state.items) == (before.companies, before.items)
    league.answer()
    assert (league["spears"].feats, league["riders"].feats, league["nuno"].active_reward) == (1, 1, "duellist")
    assert (league.wounds("urraca"), league.state.items["axe"].bearer) == (["arm"], "nuno")
    assert league.state.companies["ana"].quest_points == 1


def test_an_unanswered_report_applies_at_the_close_in_time_to_pay_a_quest():
    league = League(quest_points=1)
    league.report(feat="spears", quest_point=True, challenges=(ANA_BEATS_GROM,))
    league.submit(Close())
    assert (league["spears"].feats, len(league["riders"].games)) == (1, 1)
    assert (league.state.companies["ana"].forge_discount, league.state.items["axe"].general) == (8, "ana")


def test_a_disputed_report_applies_nothing_until_it_is_ruled_on(league):
    league.report(feat="spears")
    league.answer(agrees=False)
    assert league["spears"].feats == 0
    league.submit(RuleOnBattle(1, Result(Ending.WON, "beto")))
    assert league["spears"].feats == 1


def test_a_report_whose_side_was_amended_must_be_read_again(league):
    league.report()
    read = league.state.battles[1].report.revision
    league.file("ana", challenges=(ANA_BEATS_GROM,))
    with refused("report_changed"):
        league.submit(AnswerReport(1, "beto", read, True))


def test_a_side_left_empty_can_be_filled_in_once_however_often_it_is_sent(league):
    league.play()
    league.file("beto", feat="riders")
    assert league.file("beto", feat="riders") == []
    assert league["riders"].feats == 1


def test_a_final_side_can_be_added_to_and_only_the_director_changes_it(league):
    league.play(feat="spears")
    league.file("ana", feat="spears", quest_point=True)
    with refused("tally_is_final"):
        league.file("ana", feat="nuno", quest_point=True)
    league.file("ana", feat="nuno", by_director=True)
    assert (league["spears"].feats, league["nuno"].feats, league.state.companies["ana"].quest_points) == (0, 1, 0)


def test_a_late_side_gives_a_reward_back_to_a_unit_that_stayed_at_home(league):
    league.play()
    league.file("beto", deeds=(Deed("riders", "unbroken"),))
    league.next_round()
    league.play()
    assert league["riders"].active_reward is None
    league.file("beto", fought=("grom",))
    assert league["riders"].active_reward == "unbroken"


def test_a_ruling_that_changes_only_the_winner_leaves_heroes_alone(league):
    league.play(feat="spears", fallen=(Fall("nuno", 1),))
    assert len(league.submit(RuleOnBattle(1, Result(Ending.WON, "ana")))) == 1


def test_ruling_a_game_unplayed_undoes_it_and_the_choices_that_rested_on_it():
    league = League(feats_per_achievement=1)
    league.play(deeds=(Deed("spears", "unbroken"),), fallen=(Fall("nuno", 3),))
    league.next_round()
    before = league.state
    league.play(feat="spears", deeds=(Deed("spears", "spearhead"),), challenges=(ANA_BEATS_GROM,), quest_point=True)
    league.submit(SpendFeats("ana", "spears", "dead_eye"))
    league.submit(MakePermanent("ana", "spears", "unbroken"))
    league.submit(RuleOnBattle(1, Result(Ending.FORFEITED, "ana")))
    assert league.state.companies == before.companies
    assert (league["spears"].active_reward, league.wounds("nuno")) == ("unbroken", ["leg"])
    assert league.state.items["axe"].bearer == "grom"


@pytest.mark.parametrize("again", [Fall("nuno", 6, Dice.SITE), Fall("nuno", 6, Dice.REAL)])
def test_amending_a_report_never_rolls_the_sites_dice_again(league, again):
    league.report(fallen=(Fall("nuno", 1, Dice.SITE),))
    with refused("roll_stands"):
        league.file("ana")
    league.submit(ReportResult(1, "ana", Result(Ending.UNPLAYED)))
    league.submit(ReportResult(1, "ana", DRAW))
    league.file("ana", by_director=True)
    league.file("ana", fallen=(again,))
    league.answer()
    assert league.wounds("nuno") == ["skull"]


def test_a_reroll_stands_against_a_later_amendment(league):
    league.report(fallen=(Fall("nuno", 4),))
    league.submit(Reroll(1, "ana", Fall("nuno", 1)))
    league.file("ana", fallen=(Fall("nuno", 6),))
    league.answer()
    assert league.wounds("nuno") == ["skull"]


def test_the_sites_roll_cannot_be_repeated_with_a_typed_one(league):
    league.report(fallen=(Fall("nuno", 1, Dice.SITE),))
    with refused("same_dice"):
        league.submit(Reroll(1, "ana", Fall("nuno", 6)))


@pytest.mark.parametrize("order", [1, -1])
def test_one_resource_cannot_pay_for_a_reroll_and_a_forging(league, order):
    league.next_round()  # 5 resources
    league.next_round()  # 9
    league.report(fallen=(Fall("nuno", 1),))
    league.state = msgspec.structs.replace(league.state, rules=Ruleset(reroll_cost=2))
    spending = Reroll(1, "ana", Fall("nuno", 6)), ForgeItem("ana", "sun", "Sol", "artisan", PARTS, "urraca")
    first, second = spending[::order]
    league.submit(first)
    with refused("too_few_resources"):
        league.submit(second)


def test_a_reroll_in_a_game_that_does_not_count_is_refunded_at_the_close(league):
    league.report(fallen=(Fall("nuno", 1),))
    league.submit(Reroll(1, "ana", Fall("nuno", 6)))
    league.submit(RuleOnBattle(1, Result(Ending.UNPLAYED)))
    league.submit(Close())
    assert league.state.generals["ana"].resources == league.state.generals["beto"].resources


def test_an_item_claimed_where_the_loser_could_not_dispute_it_waits_for_them_to_admit_it(league):
    league.report()
    league.file("beto", challenges=(GROM_BEATS_NUNO,))
    league.answer()
    assert league.state.items["blade"].general == "ana"
    league.file("ana", challenges=(GROM_BEATS_NUNO,))
    assert league.state.items["blade"].general == "beto"


def test_the_reporter_cannot_slip_in_a_capture_after_the_confirmation(league):
    league.play()
    league.file("ana", challenges=(ANA_BEATS_GROM,))
    league.submit(Close())
    assert league.state.items["axe"].general == "beto"


def test_both_sides_cannot_have_won_one_challenge_and_the_director_decides(league):
    league.play(challenges=(ANA_BEATS_GROM,))
    with refused("challenges_conflict"):
        league.file("beto", challenges=(GROM_BEATS_NUNO,))
    league.file("beto", challenges=(GROM_BEATS_NUNO,), by_director=True)
    assert [item.id for item in league.state.items_of("beto", "grom")] == ["axe", "blade"]


def test_what_is_bought_or_forged_after_a_game_is_reported_is_not_spent_or_lost_in_it():
    league = League(feats_per_achievement=1)
    league.play(feat="nuno")
    league.next_round()
    league.report(challenges=(GROM_BEATS_NUNO,))
    league.submit(SpendFeats("ana", "nuno", "duellist"))
    league.submit(ForgeItem("ana", "sun", "Sol", "artisan", PARTS, "nuno"))
    league.answer()
    assert league["nuno"].active_reward == "duellist"
    assert [item.id for item in league.state.items_of("ana", "nuno")] == ["sun"]


def test_a_quest_cannot_be_swapped_to_suit_a_game_already_played(league):
    league.report(quest_point=True)
    league.submit(ChooseQuest("ana", "blood"))
    league.answer()
    assert league.state.companies["ana"].quest == "relic"


def test_a_renamed_hero_keeps_their_history_and_only_veterans_go_into_reserve(league):
    league.play(feat="urraca", fought=("urraca",))
    league.next_round()
    league.submit(ListArmy("ana.1", (Recruit("urraca", "Urraca la Temeraria", Role.COMMANDER),)))
    assert (league["urraca"].name, league["urraca"].feats) == ("Urraca la Temeraria", 1)
    assert [fighter.id for fighter in reserve(league.state, "ana")] == ["nuno"]  # for the item that he bears


def test_a_unit_in_two_games_of_one_round_spends_its_reward_in_the_second_whichever_is_confirmed_first():
    league = Campaign(Opening(BOARD, Ruleset()))
    ana = Founder("ana", 1, banners=((BannerKind.MAIN, 3), (BannerKind.SECONDARY, 23)))
    rivals = (Founder(name, home, banners=((BannerKind.MAIN, at),)) for name, home, at in (("b", 10, 4), ("c", 40, 24)))
    league.submit(Start((ana, *rivals)))
    league.submit(ListArmy("ana.1", ANA))
    league.submit(Resolve({"ana.1": parse_order("charge 4"), "c.1": parse_order("charge 23")}))
    for number, tally in ((1, Tally(("spears",), deeds=(Deed("spears", "unbroken"),))), (2, Tally(("spears",)))):
        league.submit(ReportResult(number, "ana", DRAW))
        league.submit(FileTally(number, "ana", tally))
    league.submit(RuleOnBattle(2, DRAW))
    league.submit(RuleOnBattle(1, DRAW))
    spears = league.state.companies["ana"].fighters["spears"]
    assert (spears.different_achievements, spears.rewards) == (["unbroken"], [])


TALLIES = st.fixed_dictionaries(
    {
        "feat": st.sampled_from([None, "nuno", "spears"]),
        "deeds": st.sets(st.builds(Deed, st.sampled_from(["nuno", "spears"]), st.just("unbroken"))).map(tuple),
        "fallen": st.lists(st.builds(Fall, st.just("nuno"), st.integers(1, 6)), max_size=1).map(tuple),
        "challenges": st.sampled_from([(), (ANA_BEATS_GROM,), (GROM_BEATS_NUNO,)]),
        "quest_point": st.booleans(),
    }
)


@settings(max_examples=60, deadline=None)
@given(st.lists(TALLIES, min_size=2, max_size=4))
def test_a_side_corrected_any_number_of_times_ends_as_if_it_had_been_right(versions):
    def outcome(tallies):
        league = League(wounds_for_permanent=1)
        league.play(**tallies[0])
        for tally in tallies[1:]:
            league.file("ana", by_director=True, **tally)
        return league.state.companies, {item.id: item.bearer for item in league.state.items.values()}

    assert outcome(versions) == outcome(versions[-1:])


def test_a_bot_season_uses_every_choice_and_survives_being_stored_and_told():
    season = bot_season(Board(("." * 12,) * 9), Random(1).sample(range(1, 109), 7), Ruleset(), seed=1)
    commands = msgspec.json.decode(msgspec.json.encode([each for each, _ in season.history]), type=list[AnyCommand])
    events = msgspec.json.decode(msgspec.json.encode(season.events), type=list[AnyEvent])
    used = {type(command).__name__ for command in commands}
    assert used >= {"ListArmy", "ForgeItem", "ChooseQuest", "ActivateReward", "MakePermanent", "SpendFeats", "Reroll"}
    assert fold(begin(season.opening), events) == season.state
    assert all("%(" not in describe_event(event, Voice(season.state)) for event in events)

    again = Campaign(season.opening)
    for command in commands:
        again.submit(command)
    assert again.state == season.state


def test_the_manuals_example_plays_as_written(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/developing/heroes.md").read_text()
    (tmp_path / "example.yaml").write_text(manual.split("```yaml")[1].split("```")[0])
    answer = estandarte("campaign", "play", tmp_path / "example.yaml", "--json").json
    assert answer["items"]["Hoja del Alba"]["bearer"] == "Grom"
    assert answer["companies"]["ana"]["fighters"]["Jinetes"]["permanent"] == "spearhead"
