import os
import threading
from datetime import timedelta

import pytest

from estandarte.campaign.calendar import deadline
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web import jobs
from estandarte.web.backups import actions, automatic, reading, retention, saving, verifying
from estandarte.web.league.calendar_versions import advance_version
from estandarte.web.league.store import DEADLINE_JOB
from tests.data.season import add_photo, play
from tests.league import Club, words

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _on(settings, tmp_path):
    settings.AUTOMATIC_BACKUPS, settings.DATA_DIR = True, tmp_path


def occasions(league=None):
    return [backup.occasion for backup in retention.listed(retention.subject_of(league))]


def test_each_resolution_and_close_is_preceded_by_a_backup_that_undoes_it(club, cast):
    club.order(cast.marta, "move 23")
    before, order = club.state, club.saved(cast.marta)
    club.post(cast.director, "advance", version=advance_version(before))
    club.reach_deadline()
    assert occasions(club.league) == ["round-1-close", "round-1-resolution"]
    with reading.opened(retention.listed("league-*")[-1].file) as backup:
        assert verifying.verify_backup(backup).damage == []
        actions.restore(backup)
    assert (club.state, club.saved(cast.marta)) == (before, order)


def test_no_backup_is_made_for_a_step_that_is_not_taken(club, cast):
    club.post(cast.director, "advance", version="of an old page")
    jobs.schedule(DEADLINE_JOB, str(club.league.pk), club.clock.now)
    jobs.run_due()
    assert retention.listed() == []
    club.reach_deadline()
    battle = club.battle_of("g1")
    club.submit(ReportResult(battle.number, "g1", Result(Ending.WON, "g1")))
    club.submit(AnswerReport(battle.number, battle.opponent_of("g1"), club.battle_of("g1").report.revision, False))
    club.reach_deadline()
    assert (club.state.schedule.held, occasions(club.league)) == (True, ["round-1-resolution"])


def test_a_busy_league_pushes_out_only_its_own_backups(club, cast, clock, client_for):
    quiet = Club(cast, clock, client_for, "Liga")
    jobs.cancel(DEADLINE_JOB, str(quiet.league.pk))
    retention.add("round-1-resolution", quiet.league)
    retention.add(retention.RESTORE, club.league)
    (mine := retention.folder() / "league-liga-de-prueba.mine.zip").touch()
    play(club, 12)
    steps = [f"round-{number}-{step}" for number in (6, 5, 4, 3, 2) for step in ("close", "resolution")]
    assert occasions(club.league) == [*steps, retention.RESTORE]
    assert (occasions(quiet.league), mine.exists()) == (["round-1-resolution"], True)


def test_a_step_that_keeps_failing_keeps_one_backup(club):
    play(club, 1)
    for _try in range(12):
        automatic.before_advancing(club.league)
    assert occasions(club.league) == ["round-1-close", "round-1-resolution"]


def test_the_whole_site_is_backed_up_after_the_rush_and_once_a_day(club, clock):
    for _step in range(2):
        automatic.before_advancing(club.league)
        jobs.run_due()
        made = occasions()
        clock.advance(minutes=10)
        jobs.run_due()
    assert made == occasions() == [retention.DAILY]
    with reading.opened(retention.listed(retention.SITE)[0].file) as backup:
        assert backup.manifest.tables["estandarte.user"].rows == 6


def test_a_photo_is_read_and_stored_once_and_goes_when_no_backup_holds_it(club, monkeypatch):
    read, content = [], saving._BackupWriter._content
    monkeypatch.setattr(
        saving._BackupWriter, "_content", lambda writer, name: read.append(name) or content(writer, name)
    )
    seat = club.league.seats.first()
    first, _second = add_photo(club.league, seat), add_photo(club.league, seat, "blue")
    play(club, 2)
    first.delete()
    newest = retention.add(retention.RESTORE)
    (abandoned := retention.folder() / ".crash.unfinished").touch()
    stored = list((retention.folder() / "photos").iterdir())
    for file in [*stored, abandoned]:
        os.utime(file, (0, 0))
    retention.delete_leftovers()
    assert (len(read), sum(file.exists() for file in stored), abandoned.exists()) == (4, 4, False)
    for backup in retention.listed():
        if backup.file != newest:
            backup.file.unlink()
    retention.delete_leftovers()
    assert sum(file.exists() for file in stored) == 2
    with reading.opened(newest) as backup:
        backup.check()
        next(file for file in stored if file.exists()).unlink()
        with pytest.raises(reading.BadInput, match="needs the folder “photos”"):
            backup.check()


def test_a_failure_holds_up_no_deadline_and_is_shown_to_the_administrator(club, cast, client_for, tmp_path, caplog):
    def home_page(user):
        return words(client_for(user, "en").get("/"))

    (tmp_path / "backups").touch()
    club.reach_deadline()
    assert club.state.phase == "battles"
    assert "The automatic backup of liga-de-prueba failed: File exists" in caplog.text
    assert "Automatic backups are failing" in home_page(cast.admin)
    assert "backups" not in home_page(cast.director)
    (tmp_path / "backups").unlink()
    club.reach_deadline()
    assert "backups" not in home_page(cast.admin)


def test_a_disk_that_hangs_is_waited_for_only_a_few_times(cast, clock, client_for, monkeypatch):
    clubs = [Club(cast, clock, client_for, f"Liga {number}") for number in range(automatic.MOST_AT_ONCE + 2)]
    freed, begun = threading.Event(), []
    monkeypatch.setattr(automatic, "PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(retention, "add", lambda *_: begun.append(threading.current_thread()) or freed.wait(60))
    clock.set(deadline(clubs[0].state) + timedelta(seconds=1))
    try:
        jobs.run_due()
        assert {club.state.phase for club in clubs} == {"battles"}
        assert [failure.cause for failure in automatic.failures()] == ["earlier backups have not finished"] * 2
    finally:
        freed.set()
        for thread in begun:
            thread.join()
