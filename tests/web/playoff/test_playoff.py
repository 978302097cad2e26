from functools import partial

import pytest
from django.urls import NoReverseMatch, get_resolver

from estandarte.campaign.state import Phase
from tests.league import words
from tests.playoff import TIED_FOR_FOURTH, Finalists


@pytest.fixture
def finalists(cast, clock, client_for):
    return partial(Finalists, cast, clock, client_for)


def record(club, *results, by=None, **fields):
    for winner, loser in map(str.split, results):
        page = club.post(by or club.cast.director, "record_match", winner=winner, loser=loser, **fields)
    return page


def steps(club):
    return [record.sequence for record, _ in club.get(None, "playoff").context["steps"]]


def test_the_table_names_the_tie_break_that_decides_and_leaves_out_narrative_points(finalists, cast):
    club = finalists(TIED_FOR_FOURTH, mains_defeated=(0, 0, 0, 0, 1, 0))
    club.post(cast.director, "narrative", 1, g4=3)
    page = words(club.get(None, "playoff"))
    assert "4 Nerea In a play-off place 13 1 1 0 0 Ahead of Pau on main banners defeated." in page
    assert "5 Pau 13 0 1 0 0 3 narrative points left out." in page
    assert club.state.playoff.semifinals[0].generals == ("g1", "g5")


def test_a_tie_for_the_last_place_waits_for_the_director(finalists, cast):
    club = finalists(TIED_FOR_FOURTH)
    assert "Settle the tie" in words(club.get(cast.director))
    assert "You are tied for a place" in words(club.get(cast.pau))
    assert "Choose exactly 1" in words(club.post(cast.director, "settle_tie", chosen="g6"))
    assert club.post(cast.pau, "settle_tie", chosen="g4").status_code == 403
    club.post(cast.director, "settle_tie", chosen="g4")
    assert "Semi-final 1: play against Marta, at 2000 points" in words(club.get(cast.pau))


def test_each_finalist_is_told_what_comes_next(finalists, cast):
    club = finalists()
    record(club, "g1 g4")
    assert "You are in the final" in words(club.get(cast.marta))
    assert "play against" not in words(club.get(cast.pau))
    record(club, "g3 g2", walkover="yes")
    assert "The final: record the result of Marta against Lucía" in words(club.get(cast.director))
    assert "Íñigo Núñez does not turn up" in words(club.get(None, "playoff"))


def test_a_result_sent_twice_counts_once(finalists):
    club = finalists()
    assert "no such game left" in words(record(club, "g1 g4", "g1 g4"))
    assert len(steps(club)) == 1


def test_undoing_a_semifinal_takes_the_final_with_it_and_keeps_the_rest_and_the_record(finalists, cast):
    club = finalists()
    record(club, "g1 g4", "g2 g3", "g1 g2")
    club.post(cast.director, "narrative", 1, g6=2)
    wrong = steps(club)[0]
    assert "undone too: Marta beats Íñigo Núñez in the final" in words(club.get(cast.director, "undo_playoff", wrong))
    club.post(cast.director, "undo_playoff", wrong, reason="")
    assert club.state.champion == "g1"

    club.post(cast.director, "undo_playoff", wrong, reason="Tapped the wrong name")
    state = club.state
    assert (state.phase, state.playoff.final) == (Phase.PLAYOFF, None)
    assert [match.winner for match in state.playoff.semifinals] == [None, "g2"]
    assert state.generals["g6"].narrative == {1: 2}
    log = words(club.get(None, "log"))
    assert "Tapped the wrong name" in log
    assert "Marta beats Pau" in log
    assert "nothing was undone" in words(club.post(cast.director, "undo_playoff", wrong, reason="Again"))


def test_only_a_step_of_the_playoff_can_be_undone_here(finalists, cast):
    club = finalists()
    record(club, "g1 g4")
    assert "nothing was undone" in words(club.post(cast.director, "undo_playoff", steps(club)[0] - 1, reason="No"))
    assert club.state.playoff.semifinals[0].winner == "g1"


def test_a_directors_own_place_is_a_codirectors_business(finalists, cast):
    club = finalists(TIED_FOR_FOURTH)
    club.league.directors.add(cast.pau)
    refused = "a co-director must rule on it"
    assert refused in words(club.post(cast.pau, "settle_tie", chosen="g4"))
    club.post(cast.director, "settle_tie", chosen="g4")
    assert refused in words(club.post(cast.pau, "replace_qualifier", absentee="g1", substitute="g5"))
    record(club, "g4 g1", by=cast.pau)
    assert len(steps(club)) == 1
    record(club, "g2 g3", by=cast.pau)
    record(club, "g4 g1", "g2 g4")
    # Undoing the other semi-final would also undo the final that Pau lost.
    assert refused in words(club.post(cast.pau, "undo_playoff", steps(club)[1], reason="Sour grapes"))
    assert club.state.champion == "g2"


def test_a_sole_director_records_their_own_game(finalists, cast):
    club = finalists()
    club.league.directors.set([cast.marta])
    record(club, "g1 g4", by=cast.marta)
    assert club.state.playoff.semifinals[0].winner == "g1"


@pytest.mark.heavy
def test_every_page_of_a_finished_league_opens_and_none_promises_another_round(finalists, cast):
    club = finalists()
    club.league.directors.add(cast.pau)
    record(club, "g1 g4", "g2 g3", "g2 g1")
    addresses = [club.url("general", "g4"), club.url("battle", 1, 1)]
    for name in get_resolver().namespace_dict["league"][1].reverse_dict:
        try:
            addresses += [club.url(name)] if isinstance(name, str) else []
        except NoReverseMatch:
            continue
    client = club.client_for(cast.pau, "en")
    pages = {address: client.get(address, follow=True) for address in addresses if address.startswith(club.url())}
    of_other_leagues = {club.url(page): 404 for page in ("challenges", "arrange_games", "plan", "proxy_plan", "teams")}
    failed = {address: page.status_code for address, page in pages.items() if page.status_code not in (200, 405)}
    assert failed == of_other_leagues
    for address in (club.url(), club.url("direct"), club.url("playoff")):
        assert "The league goes to Íñigo" in words(pages[address])
    for address, page in pages.items():
        if (
            page.status_code == 200
            and "html" in page["Content-Type"]
            and address not in map(club.url, ("log", "rules", "guide", "directors_guide"))
        ):
            assert not any(
                due in words(page) for due in ("Orders are due", "The round closes", "Give orders", "becomes inactive")
            ), address
