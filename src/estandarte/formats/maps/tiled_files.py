"""The parts of a Tiled map that we use, from its JSON form or its XML form."""

from typing import Annotated
from xml.etree.ElementTree import Element

from msgspec import Meta, Struct, field

from estandarte.formats.errors import BadInput
from estandarte.formats.xml_and_json import pick
from estandarte.i18n import _

Number = Annotated[int, Meta(ge=0, le=0xFFFFFFFF)]
Coordinate = Annotated[int, Meta(ge=-(2**31), le=2**31)]

_LAYER_TYPES = {"layer": "tilelayer", "group": "group", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}


class Chunk(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    width: Number
    height: Number
    data: list[Number] | str = ""


class Layer(Struct, frozen=True):
    type: str = "tilelayer"
    name: str = ""
    visible: bool = True
    opacity: float = 1
    encoding: str = "csv"
    compression: str = ""
    data: list[Number] | str = ""
    chunks: list[Chunk] = []
    layers: "list[Layer]" = []


class Tile(Struct, frozen=True):
    id: Number = 0
    type: str = ""
    class_: str = field(default="", name="class")  # what Tiled 1.9 alone called `type`


class Tileset(Struct, frozen=True):
    firstgid: Number = 1
    source: str = ""
    tiles: list[Tile] | dict[str, Tile] = []  # keyed by id before Tiled 1.2


class TiledMap(Struct, frozen=True):
    width: Number = 0
    height: Number = 0
    orientation: str = "orthogonal"
    staggeraxis: str = "y"
    staggerindex: str = "odd"
    infinite: bool = False
    layers: list[Layer] = []
    tilesets: list[Tileset] = []


def from_json(value: object) -> TiledMap:
    fields = value if isinstance(value, dict) else {}
    if "layers" not in fields:
        raise _not_a_map("tileset" if "tilecount" in fields else "world" if "maps" in fields else fields.get("type"))
    return pick(fields, TiledMap)


def from_xml(root: Element) -> TiledMap:
    if root.tag != "map":
        raise _not_a_map(root.tag)
    tilesets = [
        {**tileset.attrib, "tiles": [tile.attrib for tile in tileset.findall("tile")]}
        for tileset in root.findall("tileset")
    ]
    return pick({**root.attrib, "layers": _layers(root), "tilesets": tilesets}, TiledMap)


def _not_a_map(kind: object) -> BadInput:
    if kind in ("tileset", "world", "template"):
        return BadInput(_("This is a Tiled tileset, template or world, not a map. Send the map's .tmx or .tmj file."))
    return BadInput(_("This is not a Tiled map. Send a .tmx or .tmj file, a spreadsheet, or a grid of letters."))


def _layers(parent: Element) -> list[dict[str, object]]:
    layers = []
    for element in parent:
        if element.tag not in _LAYER_TYPES and element.find("data") is None:
            continue
        layer: dict[str, object] = {**element.attrib, "type": _LAYER_TYPES.get(element.tag, element.tag)}
        if (data := element.find("data")) is not None:
            chunks = [{**chunk.attrib, "data": _data(chunk)} for chunk in data.findall("chunk")]
            layer |= {**data.attrib, "data": _data(data), "chunks": chunks}
        layers.append(layer | {"layers": _layers(element)})
    return layers


def _data(element: Element) -> list[str] | str:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""
