"""Invented files in other programs' formats. SECRET stands wherever a publisher's profiles and rules would."""

import base64
import gzip
import io
import json
import struct
import zipfile
import zlib
from xml.etree.ElementTree import Element, SubElement, tostring

import openpyxl
import zstandard
from openpyxl.styles import PatternFill
from PIL import Image

SECRET = "Zarzaparrilla"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return stream.getvalue()


def workbook(*sheets, paint=None, at=(1, 1)):
    """Each sheet is a list of rows. `paint` maps the last sheet's cell references to colours."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Hoja{number}")
        for y, row in enumerate(rows, at[0]):
            for x, value in enumerate(row, at[1]):
                sheet.cell(y, x, value)
    for reference, colour in (paint or {}).items():
        sheet[reference].fill = PatternFill("solid", fgColor=colour)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def encoded(image, kind="JPEG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def half_red(size=(64, 32)):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    return image


SIGN_UPS = """Marca temporal,Nombre,Correo electrónico,Facción
01/09/2026 10:00:00,Ana Muñoz,ana@example.org,Reinos de la Montaña
01/09/2026 11:30:00,"Pérez, Beto",beto@example.org,Corsarios
02/09/2026 09:15:00,Íñigo,,Clanes del Río
"""


def selection(name, kind, number=1, points=None, *children, section=None):
    return {
        "name": name,
        "type": kind,
        "number": number,
        "costs": [] if points is None else [{"name": " PL", "value": 7}, {"name": "pts", "value": points}],
        "categories": [{"name": "Foot", "primary": False}, {"name": section, "primary": True}] if section else [],
        "profiles": [{"name": SECRET, "characteristics": [{"name": "Effect", "$text": SECRET}]}],
        "rules": [{"name": SECRET, "description": SECRET}],
        "selections": list(children),
    }


def roster(total=361):
    stag = selection("Stag", "mount", 1, 30, selection("Antlers", "upgrade"))
    captain = selection("Captain", "model", 1, 80, stag, selection("Lucky pebble", "upgrade", 2, 10))
    reeves = selection("Reeve", "model", 20, 160, selection("Pike", "upgrade", 20, 20))
    allies = {"selections": [selection("Mud cannon", "model", 1, 56, section="Rare")]}
    selections = [
        selection("Battle size", "upgrade", section="Configuration"),
        selection("Marsh Captain", "unit", 1, None, captain, section="Characters"),
        selection("Reeves", "unit", 1, 0, reeves, selection("Piper", "crew", 1, 5), section="Core"),
    ]
    return {"costs": [{"name": "pts", "value": total}], "forces": [{"selections": selections, "forces": [allies]}]}


def new_recruit(contents=None):
    return json.dumps({"roster": contents or roster()}, indent=1).encode()


def ros(contents=None):
    def fill(element, fields):
        for key, value in fields.items():
            if isinstance(value, list):
                group = SubElement(element, key)
                for child in value:
                    fill(SubElement(group, key.replace("ies", "ys")[:-1]), child)
            elif key == "$text":
                element.text = value
            else:
                element.set(key, value if isinstance(value, str) else json.dumps(value))
        return element

    root = Element("roster", xmlns="http://www.battlescribe.net/schema/rosterSchema")
    return tostring(fill(root, contents or roster()), encoding="UTF-8", xml_declaration=True)


def option(name, points=0, /, **more):
    return {"name_en": name, "points": points, "notes": {"name_en": SECRET}, **more}


def builder(**sections):
    return json.dumps({"game": "the-old-world", "army": "marsh", "points": 2000, **sections}, indent=1).encode()


BUILDER_JSON = builder(
    characters=[
        option(
            "Marsh Captain {marsh}",
            80,
            specialRules={"name_en": SECRET},
            mounts=[option("On foot"), option("Stag", 30, active=True)],
            items=[{"selected": [option("Lucky pebble", 5, amount=2)]}],
        )
    ],
    core=[
        option(
            "Reeves",
            8,
            strength=20,
            minimum=10,
            equipment=[option("Pike", 1, perModel=True, active=True), option("Flail", 2, perModel=True)],
            command=[option("Piper", 5, active=True)],
        )
    ],
)

STATS = f"[{SECRET}] M(4) WS(3) BS(3) S(3) T(3) W(1) I(3) A(1) Ld(7)".replace(" ", "\xa0")
BUILDER_TEXT = f"""===
Los del pantano [305 pts]
Un juego, Pantano
===

++ Personajes [120 pts] ++

Capitán [120 pts]
- Ciervo
- 2x Guijarro
Reglas Especiales: {SECRET}, {SECRET}

{STATS}

++ Unidades Básicas [185 pts] ++

20 Alguaciles [185 pts]
- Pica
- Gaitero
Special Rules (Perros): {SECRET}

---
Creado con "Old World Builder"
"""

CLASSES = {0: "plain", 1: "Montaña", 2: "water"}
GIDS = [1, 2, 3, 3, 1, 2]
TILED_ROWS = (".m~", "~.m")
PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": lambda raw: gzip.compress(raw, mtime=0),
    "zstd": zstandard.compress,
}


def packed(gids, compression=""):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def tmj(*layers, classes=CLASSES, **fields):
    tileset = {"firstgid": 1, "tiles": [{"id": local, "type": name} for local, name in classes.items()]}
    top = {"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilesets": [tileset]}
    return json.dumps({**top, "layers": list(layers or [tile_layer(GIDS)]), **fields}, indent=1).encode()


def tile_layer(data=None, **fields):
    return {"type": "tilelayer", "name": "Suelo", "data": data, **fields}


def tmx(body='<layer name="Suelo"><data encoding="csv">\n1,2,3,\n3,1,2\n</data></layer>', attributes="", prolog=""):
    return f"""<?xml version="1.0" encoding="UTF-8"?>{prolog}
<map orientation="orthogonal" width="3" height="2" {attributes}>
 <tileset firstgid="1"><tile id="0" type="plain"/><tile id="1" class="Montaña"/></tileset>
 <tileset firstgid="3"><tile id="0" type="water"/></tileset>
 {body}
</map>
""".encode()
