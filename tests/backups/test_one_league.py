"""`restore --league`."""

from datetime import timedelta

from estandarte.campaign.calendar import deadline
from estandarte.campaign.founding import Founder
from estandarte.campaign.ruleset import Ruleset
from estandarte.web import jobs, models, outbox
from estandarte.web.accounts import actions as accounts
from estandarte.web.backups import reading, saving, schema
from estandarte.web.half_played import positions
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import actions as membership
from estandarte.web.membership import claims
from estandarte.web.orders import secret_orders
from estandarte.web.signup import actions as signup
from tests.backups.sites import Site, client_for
from tests.backups.test_backups import LEAGUE


def league(slug=LEAGUE):
    return models.League.objects.get(slug=slug)


def rows(site, slug):
    """All of a league but what a restore renews: stamps, ids, notices, its snapshot and a line of its log."""
    with site.opened():
        chosen = saving.league_rows(schema.tables(schema.known()), league(slug).pk)
        chosen["estandarte.leaguenote"] = chosen["estandarte.leaguenote"].exclude(code="restored")
        del chosen["estandarte.snapshot"], chosen["estandarte.notice"]
        return {
            name: [row | {"stamp": "", "id": 0} for row in found.order_by("pk").values()]
            for name, found in chosen.items()
        }


def orders_of(name):
    seat = league().seats.get(name=name)
    return secret_orders.readable(secret_orders.own_orders(seat, journal.state(league().game)))


def test_one_league_goes_back_with_its_seats_and_orders_and_the_rest_stays(home, saved, clock):
    then = rows(home, LEAGUE)
    with home.opened():
        due = deadline(journal.state(league().game))
        clock.set(due)
        jobs.run_due("deadlines")
        league().stories.update(text="Otra historia")
        league().rule_texts.all().delete()
        league().board_items.all().delete()
        models.User.objects.create_user("Nueva")
    later, other = rows(home, LEAGUE), rows(home, "otra-liga")
    clock.set(due - timedelta(hours=1))

    answer = home.run("restore", saved, "--league", "liga de PRUEBA")
    assert (answer.status, "has passed" in answer.out) == (0, False)
    assert rows(home, LEAGUE) == then
    assert rows(home, "otra-liga") == other
    with home.opened():
        assert (str(orders_of("Marta")["g1.1"]), models.User.objects.count()) == ("hold", 7)
        assert (league().rule_texts.get().text, league().board_items.get().text) == ("Nadie **huye**.", "Una *copa*.")
        assert models.Job.objects.get(kind="league.deadline", key=str(league().pk)).due == due

    [replaced] = home.backups()
    assert home.run("restore", replaced).status == 0
    assert rows(home, LEAGUE) == later != then


def test_a_seat_follows_its_account_and_never_a_stranger_with_its_name(home, saved, clock):
    with home.opened():
        pau = models.User.objects.get(name="Pau")
        pau.name = "Pablo"
        pau.save()
        models.User.objects.get(name="Marta").delete()
        models.User.objects.create_user("Marta")
    answer = home.run("restore", saved, "--league", LEAGUE)
    with home.opened():
        assert dict(league().seats.values_list("name", "user__name")) == {
            "Marta": None,
            "Íñigo Núñez": "Íñigo Núñez",
            "Lucía": "Lucía",
            "Pau": "Pablo",
        }
        assert claims.link_for(league().seats.get(name="Marta")) in answer.out
        assert secret_orders.who_has_ordered(league(), journal.state(league().game)) == {"g1"}


def test_a_league_joins_another_site_beside_one_with_its_address(home, saved, empty, tmp_path):
    away = empty.copy(tmp_path / "away")
    with away.opened():
        owner = models.User.objects.create_user("Diego")
        signup.create(models.League(name="Liga de prueba", places=2), owner, signup.Ruleset(), 1)
    theirs = rows(away, LEAGUE)
    answer = away.run("restore", saved, "--league", LEAGUE)
    assert (answer.status, rows(away, LEAGUE)) == (0, theirs)
    with home.opened():
        state = journal.state(league().game)
    with away.opened():
        arrived = league(f"{LEAGUE}-2")
        assert (journal.state(arrived.game), arrived.photos.count(), models.Game.objects.count()) == (state, 1, 1)
        assert list(models.User.objects.all()) == [owner]
        link = arrived.claims.get(seat=None).path
        client_for(owner).post(link)
        assert (link in answer.out, list(arrived.directors.all())) == (True, [owner])
    assert away.run("restore", saved, "--league", LEAGUE).status == 0
    assert away.sql("SELECT slug FROM estandarte_league ORDER BY slug") == [(LEAGUE,), (f"{LEAGUE}-2",)]


def test_a_restore_reopens_no_link_and_unseals_no_order(home, clock, tmp_path):
    with home.opened():
        membership.set_director_link(Actor.site(league()), wanted=True)
    home.run("backup", tmp_path / "b.zip")
    clock.advance(minutes=1)
    with home.opened():
        league().claims.all().delete()
        models.League.objects.filter(slug=LEAGUE).update(invitation="renewed")
        link = accounts.issue_reset_link(models.User.objects.get(name="Marta"), None)
        assert accounts.use_reset_link(link.split("/")[-2], "otra-contraseña-larga")
    assert home.run("restore", tmp_path / "b.zip", "--league", LEAGUE).status == 0
    with home.opened():
        assert (league().invitation, league().claims.count(), orders_of("Marta")) == ("renewed", 0, {})


def test_a_deadline_that_has_passed_is_announced_or_put_off(home, saved, clock):
    clock.advance(days=40)
    assert "A running server meets it at once" in home.run("restore", saved, "--league", LEAGUE).out
    for scope in (["--league", LEAGUE], []):
        assert "has been put off" in home.run("restore", saved, "--pause", *scope).out
        with home.opened():
            wait = deadline(journal.state(league().game)) - clock.now
            assert (wait.days, list(orders_of("Marta"))) in [(2, ["g1.1"]), (3, ["g1.1"])]


def test_a_league_whose_journal_is_damaged_is_mended_by_its_backup(home, saved):
    home.sql("UPDATE estandarte_entry SET body = CAST(x'7bff' AS TEXT) WHERE game_id = 1 AND sequence = 3")
    home.sql("DELETE FROM estandarte_snapshot")
    assert home.run("verify").status == 1
    assert home.run("restore", saved, "--league", LEAGUE).status == 0
    assert "damaged in it too" in home.run("restore", *home.backups()).err
    assert home.run("verify").status == 0


def test_an_unknown_league_is_answered_with_those_that_there_are(saved, tmp_path):
    answer = Site(tmp_path / "away").run("restore", saved, "--league", "tercera")
    assert (answer.status, "Give one of these: liga-de-prueba, otra-liga." in answer.err) == (2, True)


def test_a_league_s_tables_refer_only_to_each_other_and_to_accounts():
    """Anything else would have no counterpart on the site that a league is restored to."""
    tables = schema.tables(schema.known())
    owned = schema.league_tables(tables.values())
    assert {"estandarte.savedorder", "estandarte.entry", "estandarte.league_directors"} < owned.keys()
    for name in owned.keys() - {"estandarte.generalstable"}:  # it belongs to a game, and never to a league's
        left_behind = {"estandarte.pushdevice"} if name == "estandarte.notice" else set()  # with the rows that name it
        assert set(schema.references(tables[name]).values()) <= {schema.USER, *owned, *left_behind} - {name}, name


def test_a_leagues_backup_leaves_out_pushes_and_restores_every_contact_line_but_a_deleted_accounts(home, tmp_path):
    with home.opened():
        device = models.PushDevice.objects.create(user=models.User.objects.get(name="Pau"), endpoint="x")
        outbox.push(league(), [device], outbox.Kind.RESOLUTION)
        league().seats.filter(name="Pau").update(user=None, contact_line="600 111 222")
        league().seats.filter(name="Marta").update(contact_line="600 333 444")
        saving.save(file := tmp_path / "league.zip", league=league().pk)
        with reading.opened(file) as backup:
            assert {row["device_id"] for row in backup.rows("estandarte.notice")} <= {None}
        models.User.objects.get(name="Marta").delete()
    assert home.run("restore", file).status == 0
    with home.opened():
        assert [league().seats.get(name=name).contact_line for name in ("Pau", "Marta")] == ["600 111 222", ""]


def test_a_half_played_position_follows_its_seats_to_their_new_ids(home, tmp_path):
    with home.opened():
        draft = signup.create(models.League(name="A medias", places=2), models.User.objects.first(), Ruleset())
        one, other = (positions.key_of(signup.join(draft, None, name)) for name in ("Ana", "Beto"))
        positions.store(draft, {one: Founder(one, 1, allies=(other,)), other: Founder(other, 2)})
    assert home.run("backup", tmp_path / "before.zip").status == 0
    with home.opened():
        league("a-medias").delete()
    assert home.run("restore", tmp_path / "before.zip", "--league", "a-medias").status == 0
    with home.opened():
        ana, beto = map(positions.key_of, league("a-medias").seats.all())
        assert ana != one
        assert positions.entered(league("a-medias")) == {ana: Founder(ana, 1, allies=(beto,)), beto: Founder(beto, 2)}


def test_a_push_that_was_waiting_at_the_backup_is_not_sent_again(home, tmp_path):
    with home.opened():
        device = models.User.objects.get(name="Marta").push_devices.create(endpoint="https://push.example/a")
        outbox.push(league(), [device], outbox.Kind.RESOLUTION, 1)
    assert home.run("backup", tmp_path / "pushed.zip").status == 0
    assert home.run("restore", tmp_path / "pushed.zip", "--league", LEAGUE).status == 0
    with home.opened():
        assert league().notices.get(kind="resolution", user__name="Marta").done_at
