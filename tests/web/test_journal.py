import threading
from dataclasses import replace

import msgspec
import pytest
from django.db import IntegrityError, connection

from estandarte.refusal import Refusal
from estandarte.web.journal import Correction, DamagedJournal, Engine, Journal, NewerFormat
from estandarte.web.journal.lock import lock_game
from estandarte.web.models import Entry, Game, Snapshot
from estandarte.web.rejections import StaleVersion


class Opening(msgspec.Struct, frozen=True):
    gold: int


class Purse(msgspec.Struct, frozen=True):
    gold: int


class Earn(msgspec.Struct, frozen=True, tag="earn"):
    gold: int


class Spend(msgspec.Struct, frozen=True, tag="spend"):
    gold: int


class Changed(msgspec.Struct, frozen=True, tag="changed"):
    by: int


def decide(purse, command):
    if isinstance(command, Earn):
        return [Changed(command.gold)]
    if command.gold > purse.gold:
        raise Refusal("too_poor")
    return [Changed(-command.gold)]


ENGINE = Engine(
    opening=Opening,
    state=Purse,
    command=Earn | Spend,
    event=Changed,
    begin=lambda opening: Purse(opening.gold),
    decide=decide,
    fold=lambda purse, events: Purse(purse.gold + sum(event.by for event in events)),
)
journal = Journal("purse", ENGINE)


@pytest.fixture
def game(db):
    return journal.create(Opening(10))


def play(game, *commands, **details):
    with lock_game(journal, game) as session:
        return [session.submit(command, **details) for command in commands]


def another_node(**changes):
    return Journal("purse", replace(ENGINE, **changes))


def test_a_command_is_recorded_with_its_events_time_and_actor(game, cast, clock):
    assert play(game, Spend(3), author=cast.inigo, chapter=2) == [(Changed(-3),)]
    [record] = journal.entries(game)
    assert (record.sequence, record.at, record.actor, record.chapter) == (1, clock.now, "Íñigo Núñez", 2)
    assert (record.command, record.events) == (Spend(3), (Changed(-3),))
    assert (journal.opening(game), journal.head(game)) == (Opening(10), (1, Purse(7)))


def test_entries_are_versioned_tagged_text(game):
    play(game, Spend(3))
    assert [entry.body for entry in game.entries.order_by("sequence")] == [
        '{"format":1,"opening":{"gold":10}}',
        '{"format":1,"command":{"type":"spend","gold":3},"events":[{"type":"changed","by":-3}]}',
    ]


def test_the_actor_outlives_the_account(game, cast):
    play(game, Earn(1), author=cast.marta)
    cast.marta.delete()
    assert [(record.actor, record.actor_id) for record in journal.entries(game)] == [("Marta", None)]


def test_a_refused_command_changes_nothing(game):
    with lock_game(journal, game) as session:
        session.submit(Earn(1))
        with pytest.raises(Refusal):
            session.submit(Spend(99))
    assert journal.head(game) == (1, Purse(11))


def test_what_could_not_be_read_back_is_never_stored(game):
    with pytest.raises(DamagedJournal):
        play(game, Earn("five"))
    assert journal.sequence(game) == 0


def test_a_rolled_back_state_is_never_seen_again(game):
    def fail_after_reading():
        with lock_game(journal, game) as session:
            session.submit(Earn(100))
            assert journal.state(game) == Purse(110)
            raise OSError

    with pytest.raises(OSError):  # noqa: PT011
        fail_after_reading()
    assert journal.state(game) == Purse(10)
    with lock_game(another_node(), game) as session:
        session.submit(Earn(1))
    assert journal.head(game) == (1, Purse(11))


def test_the_snapshot_spares_the_fold(game):
    play(game, Earn(1), Earn(2))
    assert another_node(fold=None, begin=None).state(game) == Purse(13)


@pytest.mark.parametrize(
    "damage", [{"body": "{"}, {"body": '{"gold":"x"}'}, {"body": '{"gold":0}', "shape": "older"}, {"stamp": "other"}]
)
def test_a_bad_snapshot_is_refolded(game, damage):
    play(game, Earn(1), Earn(2))
    Snapshot.objects.update(**damage)
    assert another_node().state(game) == Purse(13)


def test_history_is_folded_and_never_decided_again(game):
    play(game, Earn(1), Spend(4))
    Snapshot.objects.all().delete()
    assert another_node(decide=None).state(game) == Purse(7)


def test_a_newer_format_is_refused_untouched(game):
    play(game, Earn(1))
    game.entries.filter(sequence=1).update(body='{"format":2,"command":[]}')
    Snapshot.objects.update(shape="a later release")
    with pytest.raises(NewerFormat), lock_game(another_node(), game) as session:
        session.submit(Earn(1))
    assert game.entries.count() == 2


def test_a_sequence_number_is_used_once(game):
    with pytest.raises(IntegrityError):
        Entry.objects.create(game=game, sequence=0, at=game.created_at)


def test_a_journal_reads_only_its_own_kind(db):
    with pytest.raises(ValueError, match="not purse"):
        journal.state(Game.objects.create(kind="chess"))


def test_a_page_can_read_one_chapter_and_the_states_around_it(game):
    play(game, Earn(1), chapter=1)
    play(game, Earn(2), Earn(3), chapter=2)
    assert [record.sequence for record in journal.entries(game, chapter=2)] == [2, 3]
    assert [record.sequence for record in journal.entries(game, since=3)] == [3]
    fresh = another_node()
    assert [fresh.state_before(game, n).gold for n in (1, 2, 3)] == [10, 11, 13]
    assert fresh.state_after(game, 3) == Purse(16)


def test_a_correction_replays_later_commands_and_lists_the_refused(game, cast):
    play(game, Earn(20), Spend(25), Spend(2), author=cast.marta, chapter=4)
    later = journal.entries(game, since=2)
    rehearsal = journal.rehearse(game, 1, [Earn(2), *later])
    assert journal.head(game) == (3, Purse(3))

    with lock_game(journal, game) as session:
        refused = session.supersede(1, [Earn(2), *later], author=cast.director, chapter=5, reason="A slip")

    for answer in (refused, rehearsal.refused):
        assert [(one.command, one.refusal.code, one.record) for one in answer] == [(Spend(25), "too_poor", later[0])]
    assert rehearsal.events == [Changed(2), Changed(-2)]
    assert journal.state(game) == journal.states.fold(game, 6) == rehearsal.state == Purse(10)
    live = [(record.command, record.actor, record.chapter) for record in journal.entries(game)]
    assert live == [(Earn(2), "Diego", 5), (Spend(2), "Marta", 4)]
    log = journal.log(game)
    assert [record.superseded_by for record in log[:3]] == [4, 4, 4]
    assert log[3] == Correction(4, session.now, "Diego", 5, first=1, reason="A slip")
    assert another_node().state_after(game, 2) == Purse(5)


def test_a_correction_can_be_corrected_and_revives_nothing(game):
    play(game, Earn(1), Earn(10))
    with lock_game(journal, game) as session:
        session.supersede(2, [Earn(100)])
        session.supersede(4, [Earn(1000)])
        with pytest.raises(StaleVersion):
            session.supersede(2)
        with pytest.raises(StaleVersion):
            session.supersede(0)
    assert journal.states.fold(game, 6) == journal.state(game) == Purse(1011)
    with lock_game(journal, game) as session:
        session.supersede(1)
    assert (journal.states.fold(game, 7), journal.entries(game)) == (Purse(10), [])


def test_threads_racing_for_the_last_coins_spend_each_once(transactional_db):
    game, refusals, start = journal.create(Opening(30)), [], threading.Barrier(5)

    def spend():
        node = another_node()
        start.wait()
        for _ in range(8):
            try:
                with lock_game(node, game) as session:
                    session.submit(Spend(1))
            except Refusal as refusal:
                refusals.append(refusal)
        connection.close()

    threads = [threading.Thread(target=spend) for _ in range(5)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (journal.head(game), len(refusals)) == ((30, Purse(0)), 10)
    times = [record.at for record in journal.entries(game)]
    assert times == sorted(times)
