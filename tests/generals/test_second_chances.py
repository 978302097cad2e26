"""Taking a move back, cancelling a challenge, the rematch and the record of wins."""

import io

import pytest

from estandarte.generals.commands import ChooseSide, EndTurn, March, Resign
from estandarte.generals.game import to_act
from estandarte.web.archives.games import export_generals
from estandarte.web.generals import actions
from estandarte.web.generals.games import journal
from estandarte.web.generals.seats import GeneralsVisitor
from estandarte.web.generals.win_record import win_record
from estandarte.web.models import GeneralsSeat, GeneralsTable
from estandarte.web.rejections import ActionRejected, NotAllowed
from tests.data.season import import_archive
from tests.forms.cases_games import FIRST_ORDERS, UNTIL_A_BATTLE
from tests.generals.stored import LoadedDice, play_action, stored_game

MARTA, PAU = {0}, {1}


@pytest.fixture(autouse=True)
def _loaded_dice_in_english(monkeypatch, speak):
    speak("en")
    monkeypatch.setattr(actions, "dice", LoadedDice(1))


@pytest.fixture
def table(cast):
    return stored_game(GeneralsSeat(user=cast.marta), GeneralsSeat(user=cast.pau))


def play_on(table, moves):
    for move in moves:
        play_action(table, move(to_act(journal.state(table.game))))
    return journal.state(table.game)


def record_of(user):
    return [(score.label, score.won, score.drawn, score.lost) for score in win_record(GeneralsVisitor(user, {}))]


def test_moves_are_taken_back_last_first_to_the_start_of_the_turn_and_no_further(table):
    turn_began = play_on(table, UNTIL_A_BATTLE[: FIRST_ORDERS - 1])
    reinforced = play_on(table, [UNTIL_A_BATTLE[FIRST_ORDERS - 1]])
    play_action(table, March(0, 1, "La Dehesa"))
    for earlier in (reinforced, turn_began):
        actions.take_back(MARTA, table)
        assert journal.state(table.game) == earlier
    with pytest.raises(ActionRejected, match="no move to take back"):
        actions.take_back(MARTA, table)


@pytest.mark.parametrize("played", [0, 2, 3, 7, len(UNTIL_A_BATTLE)], ids=["coin", "opening", "swap", "turn", "dice"])
def test_a_move_stands_once_chance_has_acted_or_the_other_player_is_to_play(table, played):
    state = play_on(table, UNTIL_A_BATTLE[:played])
    for held in (MARTA, PAU) if played != 3 else (MARTA,):
        with pytest.raises(ActionRejected):
            actions.take_back(held, table)
    assert journal.state(table.game) == state


def test_only_its_player_takes_a_move_back_and_only_the_one_that_their_page_showed(table):
    shown = str(journal.sequence(table.game))
    moved = play_on(table, UNTIL_A_BATTLE[:1])
    for held, version in ((PAU, None), (set(), None), (MARTA, shown)):
        with pytest.raises(ActionRejected):
            actions.take_back(held, table, version)
    assert journal.state(table.game) == moved


def test_a_game_with_moves_taken_back_is_replayed_without_them_and_travels_whole(table, client_for, cast):
    play_action(table, March(0, 1, "La Granja"))
    actions.take_back(MARTA, table)
    play_on(table, [*UNTIL_A_BATTLE[:FIRST_ORDERS], EndTurn, Resign])
    export_generals(table, stream := io.BytesIO())
    copy = import_archive(stream, cast.lucia)
    assert journal.state(copy.game) == journal.state(table.game)
    for game in (table, copy):
        page = client_for(None, language="en").get(f"{game.get_absolute_url()}replay/", {"step": 2})
        assert "Red general 1 marches from Torrebermeja to La Venta" in page.text


def test_a_cancelled_challenge_leaves_the_lobby_and_tells_whoever_opens_its_link(cast, client_for):
    table, late = stored_game(GeneralsSeat(user=cast.marta)), client_for(cast.pau, language="en")
    actions.cancel_challenge(MARTA, table)
    assert table.address not in client_for(cast.marta).get("/generals/").text
    assert "Marta has cancelled this challenge" in late.get(table.get_absolute_url()).text
    assert "cancelled before you accepted" in late.post(f"{table.get_absolute_url()}sit/", follow=True).text
    assert table.seats.count() == 1


def test_a_challenge_that_was_accepted_cannot_be_cancelled(table):
    with pytest.raises(ActionRejected, match="already been accepted"):
        actions.cancel_challenge(MARTA, table)


def test_a_rematch_needs_both_players_begins_once_and_is_opened_by_whoever_played_blue(table):
    play_on(table, [*UNTIL_A_BATTLE[:2], lambda seat: ChooseSide(seat, True), Resign])  # Marta ends up with Blue
    assert actions.offer_rematch(MARTA, table) == actions.offer_rematch(MARTA, table) == table
    rematch = actions.offer_rematch(PAU, table)
    assert actions.offer_rematch(MARTA, table) == rematch != table
    assert journal.opening(rematch.game) == journal.opening(table.game)
    assert journal.state(rematch.game).seat_of("red") == 0
    play_action(rematch, Resign(1))
    actions.offer_rematch(PAU, rematch)
    assert journal.state(actions.offer_rematch(MARTA, rematch).game).seat_of("red") == 1


@pytest.mark.parametrize("who", [MARTA, PAU], ids=["withdrawn", "declined"])
def test_an_offer_that_was_withdrawn_or_declined_starts_nothing(table, who):
    play_action(table, Resign(0))
    actions.offer_rematch(MARTA, table)
    actions.decline_rematch(who, table)
    assert actions.offer_rematch(PAU, table) == table
    assert GeneralsTable.objects.count() == 1


def test_there_is_no_rematch_before_the_end_for_a_watcher_or_against_a_deleted_account(table, cast):
    with pytest.raises(ActionRejected, match="Finish this game"):
        actions.offer_rematch(MARTA, table)
    play_action(table, Resign(0))
    with pytest.raises(NotAllowed):
        actions.offer_rematch(set(), table)
    cast.pau.delete()
    with pytest.raises(ActionRejected, match="has no player"):
        actions.offer_rematch(MARTA, table)


def test_the_record_counts_finished_games_by_opponent_whatever_side_each_had(table, cast):
    play_on(table, [*UNTIL_A_BATTLE[:2], lambda seat: ChooseSide(seat, True), lambda _seat: Resign(1)])
    for loser in (0, 1):
        play_action(stored_game(GeneralsSeat(user=cast.pau), GeneralsSeat(user=cast.marta)), Resign(loser))
    stored_game(GeneralsSeat(user=cast.marta), GeneralsSeat(user=cast.pau))
    play_action(against_bot := stored_game(GeneralsSeat(user=cast.marta), GeneralsSeat(bot="search")), Resign(0))
    assert actions.offer_rematch(MARTA, against_bot) != against_bot
    assert record_of(cast.marta) == [("The computer (Marshal)", 0, 0, 1), ("Pau", 2, 0, 1)]
    assert record_of(cast.pau) == [("Marta", 1, 0, 2)]
