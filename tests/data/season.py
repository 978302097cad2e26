"""A league with something in every table, and ways to take its archive apart."""

import hashlib
import io
import json
import zipfile
from random import Random

from PIL import Image

from estandarte.campaign.calendar import Extend
from estandarte.formats.photos import read_photo
from estandarte.web import models
from estandarte.web.archives import actions as archives
from estandarte.web.archives.leagues import export_league
from estandarte.web.demo.actions import play_for
from estandarte.web.league import notes
from estandarte.web.league.viewer import Actor
from tests.league import locking


def add_photo(league, seat, colour="red"):
    upload = io.BytesIO()
    Image.new("RGB", (60, 40), colour).save(upload, "PNG")
    photo = read_photo(upload.getvalue())
    return league.photos.create(
        round=1,
        battle=1,
        seat=seat,
        author=seat.user,
        image=photo.web.content,
        thumbnail=photo.thumbnail.content,
        width=60,
        height=40,
        digest=hashlib.sha256(photo.web.content).hexdigest(),
    )


def play(club, phases, dice=None):
    dice = dice or Random(3)
    for _phase in range(phases):
        play_for(Actor(club.league, club.cast.marta, is_site=True), club.state.seats, dice)  # under her name
        club.reach_deadline()


def fill(club, phases=4):
    """Two rounds, an extension that was corrected, and Marta's secret order for the third."""
    league, cast = club.league, club.cast
    play(club, phases)
    with locking(league, cast.director) as locked:
        locked.submit(Extend(1))
        locked.supersede(locked.sequence, [Extend(2)], round_number=3, reason="Eran dos")
    with locking(league, cast.director) as locked:
        locked.submit(Extend(1))
    marta = league.seats.get(user=cast.marta)
    notes.write(league, 1, "director_added", marta, cast.director)
    league.comments.create(round=1, battle=1, generals="g1", seat=marta, author=cast.marta, text="Llovía, ¿no?")
    league.seats.filter(pk=marta.pk).update(contact_line="marta#1")
    marta.army_notes.create(banner="g1.1", link="https://example.org/lista", text="Lanceros")
    marta.fighter_notes.create(fighter="f1", kind="Capitana", equipment="Lanza")
    marta.battle_fighter_notes.create(fighter="f1", kind="Capitana", equipment="Maza", round=1, battle=1)
    marta.former_fighter_notes.create(fighter="f1", kind="Capitana", equipment="Daga", round=1, sequence=3)
    marta.given_names.create(author=cast.marta, square=22, name="Torre Alta")
    league.stories.create(round=1, battle=1, seat=marta, author=cast.marta, text="Llovía sobre el vado.")
    league.chronicles.create(round=1, language="es", headline="El vado", body="Empezó así.", close_sequence=3)
    league.rule_texts.create(rule="R-41", text="Nadie **huye**.", replaces=True)
    league.board_items.create(number=1, kind="page", title="Premios", text="Una *copa*.")
    league.battle_dates.create(round=1, battle=1, generals="g1 g2", start=club.clock.now, place="El club")
    models.DiscordChannel.objects.create(league=league, webhook="https://discord.invalid/secreto", language="es")
    models.Footing.objects.create(seat=marta, home=22)
    add_photo(league, marta)
    club.order(cast.marta, "hold")
    return club


def exported(league):
    stream = io.BytesIO()
    export_league(league, stream)
    return stream


def import_archive(stream, user):
    """With no break in the calendar, so that a league comes back just as it left."""
    return archives.save_import(user, archives.read_archive(user, stream), pause=False)


def members(stream):
    with zipfile.ZipFile(stream) as bundle:
        return {name: bundle.read(name) for name in bundle.namelist()}


def packed(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, content in files.items():
            bundle.writestr(name, content)
    stream.name = "liga.zip"
    stream.seek(0)
    return stream


def edited(files, name, change):
    """`change` alters a list's records in place. The manifest is kept in step, as a forger would keep it."""
    records = [json.loads(line) for line in files[f"{name}.jsonl"].splitlines()]
    change(records)
    manifest = json.loads(files["estandarte.json"])
    manifest["lists"][name] = len(records)
    text = "".join(json.dumps(record) + "\n" for record in records)
    return files | {f"{name}.jsonl": text.encode(), "estandarte.json": json.dumps(manifest).encode()}
