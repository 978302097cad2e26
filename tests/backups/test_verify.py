from random import Random

import pytest

from estandarte.web import models
from estandarte.web.league.store import journal
from estandarte.web.membership import claims
from estandarte.web.models.journal import checksum
from tests.backups.test_backups import LEAGUE
from tests.data.season import exported, import_archive
from tests.league import locking

GAMES = {1: f"league {LEAGUE}", 3: "Malifaux encounter 3 (begun 2030-", 4: "Generals game 4 (/generals/"}


def damage(site):
    answer = site.run("verify")
    found = [line.removeprefix("Damaged: ") for line in answer.out.splitlines() if line.startswith("Damaged: ")]
    assert (answer.status, answer.err) == (1 if found else 0, "")
    return found


def entry_with(site, text):
    query = "SELECT sequence, chapter, body FROM estandarte_entry WHERE game_id = 1 AND instr(body, ?) ORDER BY 1"
    return site.sql(query, text)[0]


def forge(site, sequence, chapter, body):
    """Change an entry as a faulty program would, checksum and all."""
    change = "UPDATE estandarte_entry SET body = ?, checksum = ? WHERE game_id = 1 AND sequence = ?"
    site.sql(change, body, checksum(sequence, chapter, body), sequence)


def test_sound_data_passes_and_is_counted_and_left_as_it_was(home):
    before = home.file.read_bytes()
    [(entries,)] = home.sql("SELECT COUNT(*) FROM estandarte_entry")
    [(resolved,)] = home.sql("SELECT COUNT(*) FROM estandarte_savedorder WHERE round < 3")
    counts = f"2 leagues, 1 Malifaux encounter, 1 Generals game, {entries} journal entries, {resolved} receipts"
    assert home.run("verify") == (0, f"Checked {counts}.\nNo damage found.\n", "")
    assert (resolved > 8, home.file.read_bytes()) == (True, before)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ("DELETE FROM estandarte_entry WHERE sequence = 0", "entry 0 is missing"),
        ("DELETE FROM estandarte_entry WHERE sequence IN (3, 4)", "entries 3 to 4 are missing"),
        ("DELETE FROM estandarte_entry WHERE sequence > 4", "entries after 4 are missing"),
        ("DELETE FROM estandarte_entry WHERE sequence >= 0", "the journal has no entries"),
        ("UPDATE estandarte_entry SET body = substr(body, 1, 20) WHERE sequence = 3", "entry 3 cannot be read"),
        ("UPDATE estandarte_entry SET body = CAST(x'7bff' AS TEXT) WHERE sequence = 3", "entry 3 cannot be read"),
        ("UPDATE estandarte_entry SET body = body || ' ' WHERE sequence = 3", "entry 3 has been altered"),
        ("UPDATE estandarte_entry SET chapter = 9 WHERE sequence = 3", "entry 3 has been altered"),
        (
            "UPDATE estandarte_entry SET body = '{\"format\":9}' WHERE sequence = 3",
            "entry 3 comes from a newer release",
        ),
        ("UPDATE estandarte_entry SET superseded_by = 4 WHERE sequence = 3", "entry 3 is marked as put aside"),
        ("UPDATE estandarte_snapshot SET body = '{' WHERE true", "the snapshot after entry"),
    ],
)
def test_damage_to_any_journal_is_named_by_game_and_entry(home, game, change, fault):
    home.sql(f"{change} AND game_id = {game}")
    [found] = damage(home)
    assert found.startswith(GAMES[game])
    assert f": {fault}" in found


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ("UPDATE estandarte_savedorder SET text = 'move 1' WHERE {one}", "g1.1 that does not match its receipt"),
        ("UPDATE estandarte_savedorder SET salt = 'other' WHERE {one}", "g1.1 that does not match its receipt"),
        ("DELETE FROM estandarte_savedorder WHERE {one}", "g1.1 that is not among those saved"),
        ("UPDATE estandarte_savedorder SET text = 'mo' WHERE round = 3", "round 3: the saved order of banner g1.1"),
        ("UPDATE estandarte_savedorder SET round = 1, banner = 'g1.9' WHERE round = 3", "leaves out the saved order"),
        ("UPDATE estandarte_entry SET superseded_by = NULL", "is not marked as put aside by the correction"),
        ("UPDATE estandarte_snapshot SET body = json_set(body, '$.round', 7) WHERE game_id = 1", "journal in: round"),
        ("UPDATE estandarte_battlephoto SET image = thumbnail || x'00'", "photo 1 has been altered"),
        ("UPDATE estandarte_seat SET general = '' WHERE id = 2", "general g2 is in the journal and has no seat"),
        ("DELETE FROM estandarte_job WHERE key = '1'", "round 3: nothing is scheduled to meet the deadline"),
    ],
)
def test_a_league_is_held_to_its_receipts_snapshot_and_tables(home, change, fault):
    home.sql(change.format(one="seat_id = 1 AND round = 2 AND banner = 'g1.1'"))
    [found] = damage(home)
    assert found.startswith(f"league {LEAGUE}: ")
    assert fault in found


def test_a_forged_resolution_is_caught_by_the_receipts(home):
    sequence, chapter, body = entry_with(home, "orders_revealed")
    [(salt,)] = home.sql("SELECT salt FROM estandarte_savedorder WHERE seat_id = 2 AND round = 1")
    forge(home, sequence, chapter, body.replace(salt, "0" * 32))
    place = f"league {LEAGUE}: entry {sequence}, the resolution of round 1,"
    assert damage(home) == [f"{place} reveals an order of banner g2.1 that does not match its receipt"]


def test_an_entry_that_cannot_have_happened_is_named(home):
    sequence, chapter, body = entry_with(home, "round_closed")
    forge(home, sequence, chapter, body.replace('"general":"g1"', '"general":"g9"'))
    assert damage(home)[0].startswith(f"league {LEAGUE}: entry {sequence} does not follow from those before it")


def test_a_round_closed_twice_is_named(home):
    sequence, chapter, body = entry_with(home, "round_closed")
    forge(home, sequence + 1, chapter + 1, body)
    assert f"league {LEAGUE}: entry {sequence + 1} closes round {chapter}, as entry {sequence} already did" in damage(
        home
    )


def test_rows_whose_owner_has_gone_are_named(home):
    home.sql("DELETE FROM estandarte_generalstable")
    assert damage(home) == [
        "table estandarte_generalsseat: what it refers to is missing from estandarte_generalstable, in 2 of its rows"
    ]


def test_a_database_with_garbled_bytes_gets_a_verdict_and_can_be_restored_over(home, saved, scale):
    good, dice, statuses = home.file.read_bytes(), Random(1), set()
    for _ in range(scale(3, 30)):
        spoilt = bytearray(good)
        for _ in range(12):
            spoilt[dice.randrange(len(good))] = dice.randrange(256)
        home.file.write_bytes(spoilt)
        statuses.add(home.run("verify").status)
        answer = home.run("restore", saved)
        assert answer.status == 0 or "it has the migration" in answer.err, answer  # a garbled name is an unknown one
    assert 1 in statuses


def test_an_import_a_handover_and_a_discarded_snapshot_are_not_damage(home):
    with home.opened():
        import_archive(exported(models.League.objects.get(slug=LEAGUE)), models.User.objects.get(name="Marta"))
        other = models.League.objects.get(slug="otra-liga")
        assert journal.state(other.game).phase == "battles"
        with locking(other) as locked:
            claims.vacate(locked, other.seats.get(general="g1"))
    home.sql("DELETE FROM estandarte_snapshot WHERE game_id = 3")
    home.sql("UPDATE estandarte_snapshot SET shape = 'of another release', body = '{}' WHERE game_id = 4")
    assert damage(home) == []


def test_a_backup_is_checked_without_being_restored(home, saved, tmp_path):
    home.sql("DELETE FROM estandarte_entry WHERE game_id = 1 AND sequence = 3")
    home.run("backup", tmp_path / "damaged.zip")
    assert home.run("verify", saved).status == 0
    assert f"league {LEAGUE}: entry 3 is missing" in home.run("verify", tmp_path / "damaged.zip").out
    assert home.backups("*") == []
