"""When a claim list changes in what it fails to win, nothing that anyone else can fetch or be told changes."""

from math import inf

import pytest
from django.db import transaction

from estandarte.campaign.challenges.plans import NewSite, Plan
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import Ending, Result
from estandarte.web.accounts import actions as accounts
from estandarte.web.backups.verifying import verify_league
from estandarte.web.corrections.actions import correct_battle
from estandarte.web.corrections.redo_close import BattleCorrection, CloseToRedo
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.membership import claims
from tests.challenges import ChallengeClub
from tests.crawling import crawl
from tests.data.bot import Bot
from tests.data.season import exported, import_archive
from tests.league import locking, words

# Marta has points for two places. Each of her lists wins 23 and 12, and nothing else.
PLANS = [Plan((23, 12)), Plan((55, 23, 12, 21), NewSite(ConstructionKind.CITY, 48))]
READINGS = ["/challenges", "/position", "/rounds/1", "/rounds/1/battles", "/rounds/1/plan"]


@pytest.fixture
def club(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    club.win("g1", "g2")
    return club


def in_each_world(club, observe):
    seen, began = [], club.clock.now
    for plan in PLANS:
        with transaction.atomic():
            club.plan("g1", *plan.claims, site=plan.site)
            seen.append(observe())
            transaction.set_rollback(True)
        club.clock.set(began)
        club.cast.marta.refresh_from_db()
    return seen


@pytest.mark.heavy
@pytest.mark.parametrize("closed", [False, True], ids=["before the close", "after it"])
def test_no_page_export_or_api_answer_shows_a_list_to_a_director_who_plays(club, cast, scale, closed):
    club.league.directors.add(cast.inigo)

    def everything():
        if closed:
            club.reach_deadline()
        bot = Bot(club.league, cast.inigo)
        pages = crawl(club.client_for(cast.inigo), club.url(), rules=scale(2, inf))
        return pages | {path: bot.get(path) for path in READINGS}

    first, second = in_each_world(club, everything)
    assert {club.url("plan"), club.url("round"), club.url("log"), club.url("export")} <= first.keys()
    assert [address for address in first if first[address] != second.get(address)] == []


def test_that_would_be_noticed_because_the_authors_own_report_does_change(club, cast):
    def report():
        club.reach_deadline()
        return "The claim on 55 fails" in words(club.get(cast.marta, "round"))

    assert in_each_world(club, report) == [False, True]


def test_an_export_keeps_only_what_was_won_and_plays_on(club, cast):
    def moved():
        club.reach_deadline()
        league = import_archive(exported(club.league), cast.admin)
        assert journal.state(league.game).owners == club.state.owners
        assert verify_league(league).damage == []
        return journal.entries(league.game)[-1].command.plans

    assert in_each_world(club, moved) == [{"g1": Plan((23, 12))}] * 2


def test_a_corrections_preview_hides_the_lists_that_it_then_tries_again(club, cast):
    correction = BattleCorrection.by_ruling(1, RuleOnBattle(2, Result(Ending.WON, "g1"), note="Wrong winner"))
    club.win("g3", "g1")

    def corrected():
        club.reach_deadline()
        version = CloseToRedo(LeagueViewer(club.league, cast.director), correction).preview().version()
        correct_battle(Actor(club.league, cast.director), correction, version)
        return version, club.state.owners.get(21)

    (first, without), (second, with_a_spare) = in_each_world(club, corrected)
    assert first == second
    assert (without, with_a_spare) == (None, "g1")


@pytest.mark.parametrize("closed", [False, True], ids=["before the close", "after it"])
def test_whoever_uses_a_reset_link_cannot_read_the_list_which_still_counts(club, cast, closed):
    def take_over():
        if closed:
            club.reach_deadline()
        club.client_for().post(accounts.issue_reset_link(cast.marta, cast.admin), {"password": "una-clave-nueva-9"})
        cast.marta.refresh_from_db()
        seen = [words(club.get(cast.marta, page)) for page in ("home", "plan", "round")]
        seen.append(Bot(club.league, cast.marta).get("/rounds/1/plan") | {"version": ""})
        if not closed:
            club.reach_deadline()
        assert club.state.owners[12] == "g1"
        return seen

    first, second = in_each_world(club, take_over)
    assert first == second


def test_a_list_goes_with_the_player_who_loses_the_seat(club, cast):
    club.plan("g1", 23)
    with locking(club.league, cast.director) as locked:
        claims.vacate(locked, locked.seat_of["g1"])
    club.reach_deadline()
    assert 23 not in club.state.owners
