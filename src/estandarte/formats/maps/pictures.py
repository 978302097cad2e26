"""A club's picture of its map as three JPEGs: for a first look, for zooming in and posters, and for close up."""

from typing import NamedTuple

from msgspec import Struct
from PIL import Image

from estandarte.formats.images import ImageLimits, as_jpeg, read_pixels, reduced

LIMITS = ImageLimits(("JPEG", "PNG", "WEBP"), 25 * 1024 * 1024, megapixels=50, jpeg_megapixels=50, shortest_side=100)


class CopyLimit(NamedTuple):
    side: int
    file_bytes: int


COPIES = {
    "small": CopyLimit(1280, 240_000),
    "medium": CopyLimit(2560, 1_500_000),
    "large": CopyLimit(5120, 6_000_000),
}


class PictureCopies(Struct, frozen=True):
    size: tuple[int, int]  # of the largest
    copies: dict[str, bytes]


def read_picture(content: bytes) -> PictureCopies:
    pixels = read_pixels(content, LIMITS, COPIES["large"].side)
    size, copies = pixels.size, {}
    for name, limit in reversed(COPIES.items()):
        pixels = reduced(pixels, limit.side)
        copies[name] = _within(pixels, limit.file_bytes)
    return PictureCopies(size, copies)


def _within(pixels: Image.Image, file_bytes: int) -> bytes:
    """A busy picture gives up some quality, and then some size."""
    content = as_jpeg(pixels, 82)
    while len(content) > file_bytes:
        content = as_jpeg(pixels, 64)
        pixels = reduced(pixels, max(pixels.size) * 7 // 8)
    return content
