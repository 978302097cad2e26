"""The public log stays true after a handover, a change of name or a correction."""

import pytest

from estandarte.campaign.attendance import DeclareAbsence
from estandarte.campaign.banners import RequestBanner
from estandarte.campaign.ruleset import BannerKind
from estandarte.web.accounts.actions import save_profile
from estandarte.web.league import notes
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import actions, claims
from estandarte.web.models import LeagueNote, User
from estandarte.web.privacy.actions import delete_account
from estandarte.web.realms.actions import rename_general
from estandarte.web.signup.actions import join
from tests.forms.page_form import PageForm
from tests.league import words
from tests.web.corrections.test_corrections import adjust, correct, fought


@pytest.fixture
def nuria(db):
    return User.objects.create_user("Nuria")


def log(club, *round_number, **query):
    return words(club.get(None, "log", *round_number, **query))


def hand_over(club, successor=None):
    """Pau's faction."""
    club.clock.advance(hours=1)
    actions.hand_over(Actor(club.league, club.cast.director, "g4"), successor, reactivate=False)
    club.clock.advance(hours=1)


def claim_form(club, user):
    link = claims.link_for(club.league.seats.get(general="g4"))
    return PageForm(club.client_for(user, "en").get(link), "faction")


def rename(club, user, name):
    club.clock.advance(hours=1)
    rename_general(Actor(club.league, user, club.league.seats.get(user=user).general), name, "")
    club.clock.advance(hours=1)


@pytest.mark.parametrize("by_link", [True, False])
def test_each_player_of_a_faction_keeps_their_own_acts(club, cast, nuria, by_link):
    club.submit(RequestBanner("g4", BannerKind.SCOUT), cast.pau)
    actions.appoint(Actor(club.league, cast.director), club.league.seats.get(general="g4").pk)
    hand_over(club, None if by_link else join(club.league, nuria, "Nuria").pk)
    if by_link:
        claim_form(club, nuria).send()
    club.clock.advance(hours=1)
    club.submit(RequestBanner("g4", BannerKind.ARTILLERY), nuria)
    text = log(club)
    assert (text.count("Pau asks"), text.count("Nuria asks")) == (1, 1)
    assert "Diego makes Pau a director" in text
    assert "Diego takes the seat of Pau from its player" in text
    assert ("Nuria takes over the faction of Pau" if by_link else "hands a faction over to Nuria") in text


def test_a_handover_stored_without_the_former_name_uses_the_accounts(club, cast, nuria):
    club.submit(RequestBanner("g4", BannerKind.SCOUT), cast.pau)
    hand_over(club, join(club.league, nuria, "Nuria").pk)
    LeagueNote.objects.update(details={})
    assert "Pau asks" in log(club)


def test_a_successor_gets_neither_the_absences_to_come_nor_the_name(club, cast, nuria):
    for round_number in (1, 3):
        club.submit(DeclareAbsence("g4", round_number), cast.pau)
    club.reach_deadline()
    hand_over(club)
    assert club.state.generals["g4"].absences == (1,)
    assert claim_form(club, nuria).values["name"] == ["Nuria"]


def test_a_freed_name_is_not_taken_unseen(club, cast):
    club.submit(RequestBanner("g4", BannerKind.SCOUT), cast.pau)
    rename(club, cast.pau, "El Tuerto")
    rename(club, cast.marta, "Pau")
    rename(club, cast.marta, "Pau")
    save_profile(cast.director, "Don Diego", "")
    text = log(club)
    assert "Pau is now called El Tuerto" in text
    assert text.count("is now called Pau") == text.count("Marta is now called Pau") == 1
    assert "The account of Diego is now called Don Diego" in text
    assert "El Tuerto asks" not in text


@pytest.mark.parametrize("taken_over", [True, False])
def test_a_deleted_account_leaves_none_of_its_past_names(club, cast, nuria, taken_over):
    club.submit(RequestBanner("g4", BannerKind.SCOUT), cast.pau)
    rename(club, cast.pau, "El Tuerto")
    save_profile(cast.pau, "Pablo", "")
    hand_over(club)
    if taken_over:
        claim_form(club, nuria).send()
    delete_account(User.objects.get(pk=cast.pau.pk))
    kept = f"{log(club)} {list(LeagueNote.objects.values())} {list(club.league.seats.values())}"
    assert [name for name in ("Pau", "Pablo", "Tuerto") if name in kept] == []
    assert "Somebody asks" in kept


def test_a_successor_who_deletes_their_account_leaves_the_predecessors_name(club, cast, nuria):
    hand_over(club)
    claim_form(club, nuria).send()
    delete_account(nuria)
    assert ("Somebody takes over the faction of Pau" in log(club), "Nuria" in log(club)) == (True, False)


def test_a_correction_is_on_the_page_that_log_opens_and_repeats_nothing(club, cast, clock):
    fought(club, "g2").submit(RequestBanner("g3", BannerKind.SCOUT), cast.lucia)
    adjust(club, "scores", general="g4", count="resources", sign=1, amount=3)
    adjustments = log(club, decisions="").count("A slip")
    for result in ("won g1", "drawn"):
        clock.advance(hours=1)
        correct(club, result)
    text = log(club)
    assert text.count("Correction Wrong winner · Round 1") == 2
    assert "Victory for Marta" in text
    assert (text.count("Lucía asks"), "Put aside" in text) == (1, False)
    assert text.rindex("Wrong winner") < text.index("Lucía asks")
    assert log(club, decisions="").count("A slip") == adjustments > 0


def test_those_affected_see_a_correction_at_home_for_the_rest_of_the_round(club, cast):
    def told(text):
        return [user.name for user in (cast.marta, cast.inigo, cast.pau) if text in words(club.get(user))]

    correct(fought(club, "g2"), "won g1")
    adjust(club, "scores", general="g4", count="resources", sign=1, amount=3)
    assert told("A correction of round 1 affects you: Wrong winner") == ["Marta", "Íñigo Núñez"]
    assert told("A slip") == ["Pau"]
    club.reach_deadline()
    club.reach_deadline()
    assert told("affects you") == []


def test_a_restore_is_dated_with_the_name_of_the_month(club):
    notes.write(club.league, 1, "restored", None, None, moment="2026-10-03 09:05")
    assert "a backup of 3 October 2026 at 09:05" in log(club)
