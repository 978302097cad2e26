"""A Tiled map flattened to the tile that shows on each square."""

import base64
import struct
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress

import zstandard

from estandarte.campaign.board import Shape, Terrain
from estandarte.formats.errors import BadInput
from estandarte.formats.maps.legend import Matcher, RawMap, RawSquare, check_squares
from estandarte.formats.maps.tiled_files import Chunk, Layer, TiledMap
from estandarte.formats.text import excerpt
from estandarte.formats.zips import check_unpacked_size
from estandarte.i18n import _, ngettext

_WITHOUT_FLAGS = 0x0FFFFFFF  # the top bits flip and rotate a tile
_BYTES_PER_TILE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_NO_TILE = RawSquare("blank", "0", "blank", Terrain.WATER)


def map_in_tiled(tiled: TiledMap, matcher: Matcher) -> RawMap:
    warnings = _check_grid(tiled)
    shown = _top_tiles(tiled, list(_visible(tiled.layers, warnings)), matcher)
    if not shown:
        raise BadInput(_("The map has no visible tiles. Terrain must be painted on a tile layer."))
    columns, rows = range(tiled.width), range(tiled.height)
    if tiled.infinite:
        xs, ys = zip(*shown, strict=True)
        columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    empty = len(columns) * len(rows) - len(shown)
    if empty and not (matcher.knows(_NO_TILE.id) or matcher.knows(_NO_TILE.name)):
        message = ngettext(
            "%(count)d square has no tile, and was made water.",
            "%(count)d squares have no tile, and were made water.",
            empty,
        )
        warnings.append(message % {"count": empty})
    if any(tileset.source for tileset in tiled.tilesets) and not all(map(matcher.terrain, set(shown.values()))):
        warnings.append(_("The tileset is in another file, so its tiles have no names here. Match them by number."))
    squares = [[shown.get((x, y), _NO_TILE) for x in columns] for y in rows]
    return RawMap("tiled", squares, warnings, _shape(tiled, columns[0], rows[0]))


def _shape(tiled: TiledMap, left: int, top: int) -> Shape:
    """Tiled counts its odd and even lines from its own origin, and we from the first that is kept."""
    if tiled.orientation != "hexagonal":
        return Shape.SQUARE
    even = tiled.staggerindex == "even"
    if tiled.staggeraxis == "x":
        return Shape.HEX_COLUMNS_EVEN if (left + even) % 2 else Shape.HEX_COLUMNS_ODD
    return Shape.HEX_ROWS_EVEN if (top + even) % 2 else Shape.HEX_ROWS_ODD


def _check_grid(tiled: TiledMap) -> list[str]:
    if tiled.orientation == "staggered":
        raise BadInput(_("This map is of staggered diamonds. In Tiled, make it orthogonal or hexagonal."))
    if not tiled.infinite:
        check_squares(tiled.width, tiled.height)
    if tiled.orientation not in ("orthogonal", "hexagonal"):
        return [_("This map is drawn at a slant in Tiled. Here it is seen from above.")]
    return []


def _visible(layers: Sequence[Layer], warnings: list[str]) -> Iterator[Layer]:
    """The tile layers that show, from the top down."""
    for layer in reversed(layers):
        if layer.type in ("objectgroup", "imagelayer"):
            continue
        if not layer.visible or layer.opacity == 0:
            warnings.append(_("The hidden layer “%(name)s” was left out.") % {"name": excerpt(layer.name)})
        elif layer.type == "group":
            yield from _visible(layer.layers, warnings)
        elif layer.type == "tilelayer":
            yield layer
        else:
            raise _in_layer(layer, _("its type, “%(type)s”, is not one of Tiled's.") % {"type": excerpt(layer.type)})


def _in_layer(layer: Layer, cause: str) -> BadInput:
    return BadInput(_("Layer “%(name)s”: %(cause)s") % {"name": excerpt(layer.name), "cause": cause})


def _top_tiles(tiled: TiledMap, layers: Sequence[Layer], matcher: Matcher) -> dict[tuple[int, int], RawSquare]:
    classes = _classes(tiled)

    @cache
    def square_of(gid: int) -> RawSquare | None:
        square = RawSquare("tile", str(gid), classes.get(gid, ""))
        return None if gid == 0 or matcher.looks_through(square) else square

    patches = [
        (layer, chunk)
        for layer in layers
        for chunk in (layer.chunks if tiled.infinite else [Chunk(0, 0, tiled.width, tiled.height, layer.data)])
    ]
    check_unpacked_size(sum(chunk.width * chunk.height for _layer, chunk in patches) * _BYTES_PER_TILE)
    shown: dict[tuple[int, int], RawSquare] = {}
    left = top = 2**32
    right = bottom = -(2**32)
    for layer, chunk in patches:
        check_squares(chunk.width, chunk.height)
        gids = _gids(layer, chunk)
        for index in compress(range(len(gids)), gids):
            x, y = chunk.x + index % chunk.width, chunk.y + index // chunk.width
            if (x, y) not in shown and (square := square_of(gids[index] & _WITHOUT_FLAGS)):
                shown[x, y] = square
                left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
        if shown:
            check_squares(right - left + 1, bottom - top + 1)
    return shown


def _classes(tiled: TiledMap) -> dict[int, str]:
    classes: dict[int, str] = {}
    for tileset in tiled.tilesets:
        if isinstance(tileset.tiles, dict):
            tiles = [(int(key), tile) for key, tile in tileset.tiles.items() if key.isdecimal() and len(key) < 10]
        else:
            tiles = [(tile.id, tile) for tile in tileset.tiles]
        classes |= {tileset.firstgid + local: excerpt(tile.type or tile.class_) for local, tile in tiles}
    return classes


def _gids(layer: Layer, chunk: Chunk) -> Sequence[int]:
    size = chunk.width * chunk.height
    gids: Sequence[int]
    try:
        if isinstance(chunk.data, list):
            gids = chunk.data
        elif layer.encoding == "base64":
            packed = base64.b64decode("".join(chunk.data.split()), validate=True)
            raw = _inflate(layer, packed, (size + 1) * _BYTES_PER_TILE)
            gids = struct.unpack(f"<{len(raw) // _BYTES_PER_TILE}I", raw)
        else:
            gids = [int(gid) for gid in chunk.data.replace(",", " ").split(maxsplit=size + 1)[: size + 1]]
    except (ValueError, struct.error, zlib.error, zstandard.ZstdError):
        raise _in_layer(layer, _("its tiles are damaged. Save the map again in Tiled.")) from None
    if len(gids) != size:
        cause = _("it does not hold the %(width)d × %(height)d tiles that it should.")
        raise _in_layer(layer, cause % {"width": chunk.width, "height": chunk.height})
    return gids


def _inflate(layer: Layer, packed: bytes, most: int) -> bytes:
    match layer.compression:
        case "":
            return packed[:most]
        case "zlib" | "gzip":
            return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    cause = _("its compression, “%(name)s”, is not one of Tiled's.")
    raise _in_layer(layer, cause % {"name": excerpt(layer.compression)})
