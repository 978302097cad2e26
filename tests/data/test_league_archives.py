import io
import json
import re
from datetime import timedelta
from random import Random

import pytest
from django.apps import apps

from estandarte.campaign.calendar import deadline
from estandarte.campaign.founding import Founder
from estandarte.campaign.ruleset import Ruleset
from estandarte.formats import exports
from estandarte.formats.errors import BadInput
from estandarte.web import jobs, models
from estandarte.web.archives import uploads
from estandarte.web.archives.league_tables import LEFT_OUT, TABLES
from estandarte.web.half_played import positions
from estandarte.web.league.store import journal
from estandarte.web.membership import claims
from estandarte.web.signup import actions as signup
from tests.access.picture_routes import picture_in_use
from tests.data.season import edited, exported, fill, import_archive, members, packed
from tests.league import words
from tests.teams import in_teams

PAGES = ["home", "map", "standings", "round", "battles", "log", "rules", "direct", "people"]


@pytest.fixture
def season(club):
    picture_in_use(club)
    in_teams(club)
    club.league.refresh_from_db()
    return fill(club)


def row_counts():
    return {model: model._base_manager.count() for model in apps.get_app_config("estandarte").get_models()}


def hanging_off(*roots):
    found = set(roots)
    everything = list(apps.get_models(include_auto_created=True))
    while more := {m for m in everything if any(f.related_model in found for f in m._meta.fields)} - found:
        found |= more
    return found


def test_every_model_and_field_of_a_league_is_exported_or_left_out_on_purpose():
    other_games = hanging_off(models.Encounter, models.GeneralsTable)
    ours = hanging_off(models.League, models.Seat, models.Game) - other_games - {models.Game}
    assert ours == {table.model for table in TABLES} | set(LEFT_OUT)
    for table in TABLES:
        fields = [field for field in table.model._meta.fields if field.related_model is not models.League]
        named = f"id {table.fields} {table.left_out}".split()
        assert sorted(named) == sorted(field.name for field in fields), table.name
        assert not any(field.related_model is models.User for field in table.columns), table.name


def test_an_imported_league_has_the_same_history_and_exports_the_same_file(season, cast):
    first = exported(season.league)
    league = import_archive(first, cast.admin)

    def entries(game):
        columns = "sequence", "at", "actor_label", "chapter", "body", "superseded_by"
        return list(game.entries.order_by("sequence").values_list(*columns))

    assert entries(league.game) == entries(season.league.game)
    assert any(entry[-1] for entry in entries(league.game))
    journal.states.forget()
    assert journal.state(league.game) == season.state
    files, again = members(first), members(exported(league))
    assert all(json.loads(files["estandarte.json"])["lists"].values()), "a table of the sample is empty"
    assert again.pop("league.jsonl") == files.pop("league.jsonl").replace(b"-prueba", b"-prueba-2")
    assert again == files


def test_an_imported_league_is_claimed_by_link_and_plays_on(season, cast, client_for, clock):
    league = import_archive(exported(season.league), cast.admin)
    assert list(league.directors.all()) == [cast.admin]
    assert not league.seats.exclude(user=None).exists()
    assert league.invitation != season.league.invitation
    client_for(cast.pau).post(claims.link_for(league.seats.get(general="g1")), {"name": "Marta"})
    assert league.seats.get(general="g1").user == cast.pau
    season.reach_deadline()
    assert journal.state(league.game).phase == "battles"
    for page in PAGES:
        assert client_for(cast.admin).get(league.url(page)).status_code == 200


def test_a_directors_export_holds_no_secret_and_does_not_depend_on_orders(season, cast):
    league = season.league
    models.User.objects.filter(pk=cast.marta.pk).update(email="marta@example.org")
    empty = league.seats.create(name="Nerea", contact="nerea@example.org", waiting=True, shield=9)
    feed = models.CalendarFeed.objects.create(seat=league.seats.get(user=cast.marta), user=cast.marta)
    salt = models.SavedOrder.objects.get(round=3).salt
    secrets = ["@example", "secreto", league.invitation, feed.token, cast.marta.password, salt]
    secrets.append(claims.link_for(empty).split("/")[-2])

    def download():
        return members(io.BytesIO(season.get(cast.director, "export").getvalue()))

    files = download()
    assert [secret for secret in secrets if secret.encode() in b"".join(files.values())] == []
    models.SavedOrder.objects.all().delete()
    assert download() == files


def test_a_league_that_has_not_started_travels_too(cast):
    league = signup.create(models.League(name="Otoño", places=4), cast.director, Ruleset(rounds=6), seed=1)
    marta, pau = (signup.join(league, user, user.name, "Alba") for user in (cast.marta, cast.pau))
    positions.store(league, {str(marta.pk): Founder(str(marta.pk), league.homes[0], 9, allies=(str(pau.pk),))})
    copy = import_archive(exported(league), cast.pau)
    assert (copy.game, copy.terrain, copy.homes, copy.ruleset) == (None, league.terrain, league.homes, league.ruleset)
    assert list(copy.seats.values_list("name", "faction", "user")) == [("Marta", "Alba", None), ("Pau", "Alba", None)]
    first, second = (str(seat.pk) for seat in copy.seats.all())
    assert positions.entered(copy) == {first: Founder(first, league.homes[0], 9, allies=(second,))}


def preview(client, stream):
    stream.name = "liga.zip"
    stream.seek(0)
    return client.post("/import/", {"archive": stream})


def upload_in(response):
    return re.search(r'name="upload" value="(\w+)"', response.content.decode())[1]


def test_the_page_shows_a_league_first_and_imports_it_once_with_time_to_come_over(season, cast, client_for, clock):
    stream, client = exported(season.league), client_for(cast.pau, "en")
    clock.set(deadline(season.state) + timedelta(days=400))
    models.Job.objects.all().delete()
    before = row_counts()
    shown = preview(client, stream)
    assert "Liga de prueba Round 3 of 20" in words(shown)
    assert "takes a break of 403 days" in words(shown)
    grown = {model for model, count in row_counts().items() if count != before[model]}
    assert grown == {models.UploadPart, models.Job, models.Allowance}

    confirmation = {"upload": upload_in(shown)}
    assert "already been imported" in words(client_for(cast.marta, "en").post("/import/", confirmation, follow=True))
    assert "Send each player the link" in words(client.post("/import/", confirmation, follow=True))
    assert "already been imported" in words(client.post("/import/", confirmation, follow=True))
    [league] = cast.pau.directed_leagues.all()
    jobs.run_due()
    state = journal.state(league.game)
    assert (state.round, state.phase) == (3, "orders")
    assert abs(deadline(state) - clock.now - timedelta(days=3)) <= timedelta(hours=1)
    assert models.Job.objects.get(kind="league.deadline", key=league.pk).due == deadline(state)


def test_an_upload_that_is_never_confirmed_is_forgotten(club, cast, client_for, clock):
    preview(client_for(cast.pau), exported(club.league))
    assert models.UploadPart.objects.exists()
    clock.advance(hours=1)
    jobs.run_due()
    assert not models.UploadPart.objects.exists()


def test_only_the_import_page_takes_more_than_the_usual_limit(club, cast, client_for, settings, monkeypatch):
    stream = exported(club.league)
    settings.MAX_REQUEST_BYTES = 1000
    monkeypatch.setattr(uploads, "PART_BYTES", 700)
    client = client_for(cast.pau)
    assert client.post("/import/", {"upload": upload_in(preview(client, stream))}).status_code == 302
    assert client.post("/leagues/new/", {"name": "x" * 2000}).status_code == 413
    assert preview(client_for(None), stream).status_code == 413
    monkeypatch.setattr(uploads, "MAX_MEMBER_BYTES", 2000)
    assert preview(client, stream).status_code == 413
    assert preview(client_for(cast.admin), stream).status_code == 200


def test_an_archive_that_was_unpacked_and_packed_again_still_opens(club, cast):
    files = {
        f"liga/{name}": b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n")
        for name, text in members(exported(club.league)).items()
    }
    league = import_archive(packed(files | {"__MACOSX/liga/._estandarte.json": b"\0\5"}), cast.pau)
    assert journal.state(league.game) == club.state


def setting(line, **fields):
    return lambda records: records[line].update(fields)


def with_manifest(files, **fields):
    return files | {"estandarte.json": json.dumps(json.loads(files["estandarte.json"]) | fields).encode()}


def faults(files):
    def opening(**fields):
        return edited(files, "journal", lambda lines: lines[0]["body"]["opening"].update(fields))

    def event(**fields):
        return edited(files, "journal", lambda lines: lines[-1]["body"]["events"].append(fields | {"rule": "R-04"}))

    yield "not an export", {"notes.txt": b"hello"}
    yield "newer version", with_manifest(files, format=2, lists=None)
    yield "newer version", with_manifest(files, lists={"dragons": 1})
    yield "newer version", edited(files, "seats", setting(0, motto="x"))
    yield "newer version", edited(files, "journal", lambda lines: lines[2]["body"].update(format=2))
    yield "newer version", edited(files, "seats", setting(0, user=1))
    yield "newer version", with_manifest(files, kind="generals")
    yield "stories.jsonl", {name: content for name, content in files.items() if name != "stories.jsonl"}
    yield "journal.jsonl", files | {"journal.jsonl": b"\n".join(files["journal.jsonl"].splitlines()[:-1])}
    yield "estandarte.json", files | {"estandarte.json": b"[" * 100_000}
    yield "entry 2", edited(files, "journal", lambda lines: lines.pop(2))
    yield "entry 2", edited(files, "journal", setting(2, superseded_by=5))
    yield "entry 0", edited(files, "journal", list.clear)
    yield "entry 0", opening(time_zone="../../nowhere")
    yield "entry 0", opening(board={"rows": ["..", "."]})
    yield "does not add up", event(type="booked", general="g9", amount=1, cause="aid")
    yield "does not add up", event(type="squares_taken", general="g1", squares=[9999])
    yield "seats.jsonl", edited(files, "seats", list.pop)
    yield "seats.jsonl, line 5", edited(files, "seats", lambda seats: seats.append(seats[0]))
    yield "seats.jsonl, line 1", edited(files, "seats", setting(0, name="x" * 41))
    yield "seats.jsonl, line 1", edited(files, "seats", setting(0, name="a\0b"))
    yield "league.jsonl, line 1", edited(files, "league", setting(0, ruleset='{"rounds": 0}'))
    yield "league.jsonl", edited(files, "league", lambda rows: rows.append(rows[0]))
    yield "notes.jsonl, line 1", edited(files, "notes", setting(0, code="nothing"))
    yield "stories.jsonl, line 1", edited(files, "stories", setting(0, seat=0))
    yield "armies.jsonl, line 1", edited(files, "armies", setting(0, link="javascript:void(0)"))
    yield "photos.jsonl, line 1", files | {"photos/1-thumbnail.jpg": b"<svg/>"}
    yield "photos.jsonl, line 2", edited(files, "photos", lambda photos: photos.append(photos[0]))
    yield "../elsewhere", edited(files, "photos", setting(0, image="../elsewhere"))


def test_a_faulty_archive_is_refused_with_its_cause_and_changes_nothing(season, cast, speak, monkeypatch):
    speak("en")
    whole = exported(season.league)
    files, before = members(whole), row_counts()
    for cause, faulty in faults(files):
        with pytest.raises(BadInput, match=cause):
            import_archive(packed(faulty), cast.pau)
    with pytest.raises(BadInput, match="cut short"):
        import_archive(io.BytesIO(whole.getvalue()[:-40]), cast.pau)
    monkeypatch.setattr(exports, "MAX_TEXT_BYTES", 1 << 20)
    with pytest.raises(BadInput, match="over the limit of 1 MB"):
        import_archive(packed(files | {"stories.jsonl": b" " * (2 << 20)}), cast.pau)
    assert row_counts() == before


def mutate(value, dice):
    """Change one thing, somewhere inside a record."""
    while True:
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if not (isinstance(value[key], dict | list) and value[key] and dice.random() < 0.95):
            break
        value = value[key]
    same_kind = [0, -1, 7, 61, 10**12] if isinstance(value[key], int) else ["", "g2", "g7", "g1.9", "<b>"]
    value[key] = dice.choice(same_kind if dice.random() < 0.8 else [None, [], {}])


def test_a_forged_archive_is_either_refused_or_a_league_whose_pages_open(season, cast, client_for):
    files, dice, client, outcomes = members(exported(season.league)), Random(5), client_for(cast.pau), set()
    names = ["journal"] * 12 + list(json.loads(files["estandarte.json"])["lists"])
    for _attempt in range(30):
        forged = edited(files, dice.choice(names), lambda records: mutate(records, dice))
        try:
            league = import_archive(packed(forged), cast.pau)
        except BadInput:
            outcomes.add("refused")
        else:
            outcomes |= {client.get(league.url(page)).status_code for page in PAGES}
    assert outcomes == {"refused", 200}
