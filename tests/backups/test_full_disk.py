"""The real server runs out of room: on a small filesystem of its own, or under a limit on its files' size."""

import errno
import os
import resource
import subprocess
from contextlib import contextmanager
from datetime import timedelta

import pytest

from estandarte.web.league.store import journal
from estandarte.web.models import League
from tests.backups.players import Player, orders_in, position
from tests.backups.sites import wait_until
from tests.backups.test_backups import LEAGUE


def succeeds(*command):
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except FileNotFoundError:
        return False


@pytest.fixture
def disk(tmp_path):
    """A folder that is a filesystem of 24 MB, if this user may mount one and TEST_NO_MOUNT is not set."""
    (folder := tmp_path / "disk").mkdir()
    mounted = "TEST_NO_MOUNT" not in os.environ and succeeds("mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", folder)
    yield folder
    if mounted:
        assert succeeds("umount", "--lazy", folder)


@contextmanager
def no_room(disk, node):
    if disk.is_mount():
        with (disk / "ballast").open("wb", buffering=0) as ballast, pytest.raises(OSError) as full:  # noqa: PT011, PT012
            while True:
                ballast.write(bytes(4096))
        assert full.value.errno == errno.ENOSPC
        yield
        (disk / "ballast").unlink()
    else:
        _soft, hard = usual = resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (1, hard))
        yield
        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, usual)


def test_a_full_disk_gives_errors_and_loses_nothing(home, saved, disk, serve, clock):
    site = home.copy(disk)
    with site.opened():
        league = League.objects.get(slug=LEAGUE)
        pau, node, before = Player(league.seats.get(name="Pau")), site.served(serve), position(league)
        assert pau.order(node, 3, "g4.1", "hold") == 302
        assert site.run("backup", disk / "earlier.zip").status == 0
        orders, earlier = orders_in(league), (disk / "earlier.zip").read_bytes()
        square = journal.state(league.game).banners["g4.1"].square

        with no_room(disk, node):
            move = f"move {square - 10 if square > 10 else square + 10}"
            assert pau.order(node, 3, "g4.1", move) == (507 if disk.is_mount() else 500)  # EFBIG is not “full”
            assert "Liga de prueba" in pau.visitor.get(node.url + league.url("standings")).text
            if disk.is_mount():
                assert "No space left on device" in site.run("backup", disk / "earlier.zip").err
                assert "nothing was restored" in site.run("restore", saved, "--league", LEAGUE).err
            told = len(node.log)
            site.set_clock(before[2])
            wait_until(lambda: "The deadlines worker cannot use the database" in node.log[told:])
            assert (position(league), orders_in(league)) == (before, orders)

        site.set_clock(before[2] + timedelta(minutes=2))
        wait_until(lambda: position(league)[:2] == (3, "battles"))
        assert (orders_in(league), (disk / "earlier.zip").read_bytes()) == (orders, earlier)
        assert (orders[3, "g4.1"], node.stop()) == ("hold", 0)
    assert site.run("verify").status == 0
