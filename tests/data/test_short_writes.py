"""Importing and deleting a league take many short transactions, and still happen at one moment or not at all."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db import connection

from estandarte.formats.errors import BadInput
from estandarte.web import hidden_rows, jobs, short_writes
from estandarte.web.archives import actions, uploads
from estandarte.web.backups import reading, retention, saving, verifying
from estandarte.web.hosting import housekeeping
from estandarte.web.league.viewer import Actor
from estandarte.web.models import BattlePhoto, Entry, Game, League, SavedOrder, Seat, UploadPart
from estandarte.web.rejections import ActionRejected
from estandarte.web.retirement import actions as retirement
from tests.data.season import add_photo, exported, fill, import_archive

pytestmark = pytest.mark.django_db(transaction=True)


class Crash(BaseException):
    pass


@pytest.fixture
def season(club, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    fill(club, phases=4)
    add_photo(club.league, club.league.seats.first(), "blue")
    return club


@pytest.fixture
def between_turns(monkeypatch):
    """`between_turns(look)` has `look` called after every write, when its transaction has ended."""
    take_a_turn = short_writes._take_a_turn
    monkeypatch.setattr(short_writes, "WRITING_SECONDS", -1)
    monkeypatch.setattr(short_writes, "LONGEST_PAUSE", 0)

    def install(look):
        def looking(writes):
            if more := take_a_turn(writes):
                look()
            return more

        monkeypatch.setattr(short_writes, "_take_a_turn", looking)

    return install


def elsewhere(action):
    """On another connection, which sees only what is committed and waits for any lock."""

    def run():
        try:
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as other:
        return other.submit(run).result()


def stored():
    return [table._base_manager.count() for table in (League, Game, Entry, Seat, BattlePhoto)]


def test_orders_are_saved_all_through_an_import_that_nobody_sees_until_it_is_whole(season, cast, between_turns):
    stream, saves, seen = exported(season.league), set(), []

    def order_and_look():
        SavedOrder.objects.all().delete()
        season.order(cast.marta, "hold")
        saves.add(SavedOrder.objects.get().salt)
        seen.append((League.objects.count(), Game.objects.count(), BattlePhoto.objects.count()))

    between_turns(lambda: elsewhere(order_and_look))
    league = import_archive(stream, cast.pau)
    assert set(seen) == {(1, 1, 2), (1, 1, 3), (1, 1, 4)}
    assert len(saves) == len(seen)
    assert list(cast.pau.directed_leagues.all()) == [league]
    assert league.slug.startswith(season.league.slug)


def test_a_preview_writes_no_picture_and_one_entry_and_keeps_nothing(season, cast, between_turns):
    before, most = stored(), []
    pictures = BattlePhoto.objects.exclude(image=b"")
    between_turns(lambda: most.append((Entry.objects.count(), pictures.count())))
    actions.preview_import(cast.pau, exported(season.league))
    assert max(most) == (before[2] + 1, 2)
    assert stored() == before


def test_what_a_crash_leaves_of_an_import_harms_nothing_and_is_erased(
    season, cast, clock, between_turns, monkeypatch, tmp_path
):
    before = stored()

    def crash_after_a_photo():
        if BattlePhoto.objects.count() == 3:
            raise Crash

    between_turns(crash_after_a_photo)
    with monkeypatch.context() as dead:
        dead.setattr(hidden_rows, "delete_in_turns", lambda rows: None)
        with pytest.raises(Crash):
            import_archive(exported(season.league), cast.pau)
    between_turns(lambda: None)
    assert not verifying.verify().damage
    saving.save(file := tmp_path / "site.zip")
    with reading.opened(file) as backup:
        assert [row["slug"] for row in backup.leagues()] == [season.league.slug]

    housekeeping.begin()
    jobs.run_due("slow")
    assert stored()[0] == 2  # it might still be under way, on another node
    clock.advance(days=1)
    jobs.run_due("slow")
    assert stored() == before


def test_of_two_taps_under_way_at_once_one_imports_and_the_other_leaves_nothing(season, cast, between_turns):
    before, second = stored(), [lambda: actions.import_upload(cast.pau, "token")]
    uploads.keep(cast.pau, exported(season.league), "token")
    between_turns(lambda: second and elsewhere(second.pop()))
    with pytest.raises(ActionRejected, match="already been imported"):
        actions.import_upload(cast.pau, "token")
    assert stored() == [2 * count for count in before]
    assert not UploadPart.objects.exists()


def test_an_upload_that_is_half_written_or_half_deleted_cannot_be_opened(season, cast, between_turns, monkeypatch):
    monkeypatch.setattr(uploads, "PART_BYTES", 2000)
    opens = []

    def try_to_open():
        try:
            with uploads.opened(cast.pau, "token") as stream:
                opens.append(stream.tell())
        except BadInput:
            opens.append(None)

    between_turns(try_to_open)
    uploads.keep(cast.pau, stream := exported(season.league), "token")
    uploads.forget(cast.pau, "token")
    around = [None] * -(-len(stream.getvalue()) // 2000)
    assert opens == [*around, len(stream.getvalue()), None, *around]


def test_a_deleted_league_is_gone_at_once_and_its_photos_follow_one_by_one(season, cast, client_for, between_turns):
    address, seen = season.url(), []

    def look():
        assert client_for(cast.marta).get(address).status_code == 404
        assert season.league.name not in client_for(cast.marta).get("/").text
        seen.append(BattlePhoto.objects.count())

    between_turns(lambda: elsewhere(look))
    retirement.delete(Actor(season.league, cast.director))
    assert seen[:2] == [1, 0]
    assert not any(stored())


@pytest.mark.parametrize("retire", [retirement.archive, retirement.delete])
def test_photos_are_backed_up_before_the_lock_is_taken(season, cast, monkeypatch, retire):
    add, copied_under_the_lock = retention.add, []

    def watching(*arguments):
        before = set(retention.folder().glob("photos/*"))
        file = add(*arguments)
        copied_under_the_lock.extend(set(retention.folder().glob("photos/*")) - before)
        return file

    monkeypatch.setattr(retention, "add", watching)
    retire(Actor(season.league, cast.director))
    assert not copied_under_the_lock
    [kept] = filter(Path.is_file, retention.folder().iterdir())
    with reading.opened(kept) as backup:
        assert len(backup.manifest.photos) == 4
        backup.check()
