"""Armies for the small league of `tests.league`."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.records import Part, Recruit
from estandarte.campaign.ruleset import Role
from tests.league import Club

MARTA = (
    Recruit("urraca", "Urraca la Roja", Role.COMMANDER, 400),
    Recruit("nuno", "Nuño", Role.HERO, 200),
    Recruit("spears", "Lanceros del Vado", Role.UNIT, 600),
)
INIGO = Recruit("grom", "Grom", Role.COMMANDER, 500), Recruit("riders", "Jinetes Grises", Role.UNIT, 700)
PARTS = Part("Escarcha", "weapon", 30), Part("Brasas", "weapon", 45)


def armed_club(cast, clock, client_for, **rules):
    """Marta and Íñigo have lists and 20 resources, less the 8 that each spent on a forged item."""
    club = Club(cast, clock, client_for, founders={"marta": {"resources": 20}, "inigo": {"resources": 20}}, **rules)
    club.submit(ListArmy("g1.1", MARTA))
    club.submit(ListArmy("g2.1", INIGO))
    club.submit(ForgeItem("g1", "blade", "Hoja del Alba", "artisan", PARTS, "nuno"))
    club.submit(ForgeItem("g2", "axe", "Hacha de Ceniza", "artisan", PARTS, "grom"))
    return club


def to_battle(club):
    """Marta assaults Íñigo's city: battle 1 of round 1."""
    club.order(club.cast.marta, "charge 23 24 25")
    club.reach_deadline()
    return club


def located_photo(colour="red"):
    exif, stream = Image.Exif(), io.BytesIO()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (40.0, 25.0, 0.0)}
    Image.new("RGB", (2400, 1600), colour).save(stream, "JPEG", exif=exif)
    return SimpleUploadedFile("mesa.jpg", stream.getvalue())
