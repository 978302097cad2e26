"""Photos made fit to publish: upright, small, and with nothing of the upload but its pixels."""

from msgspec import Struct
from PIL import Image

from estandarte.formats.images import ImageLimits, as_jpeg, read_pixels, reduced

PHOTO_TYPE = "image/jpeg"
WEB_SIDE = 1600
THUMBNAIL_SIDE = 400
MAX_PHOTO_BYTES = 40 * 1024 * 1024

# A JPEG may be larger, because it is decoded already reduced.
_LIMITS = ImageLimits(("JPEG", "PNG", "WEBP", "GIF"), MAX_PHOTO_BYTES, megapixels=25, jpeg_megapixels=110)


class Picture(Struct, frozen=True):
    content: bytes  # a JPEG
    width: int
    height: int


class Photo(Struct, frozen=True):
    web: Picture
    thumbnail: Picture


def read_photo(content: bytes) -> Photo:
    pixels = read_pixels(content, _LIMITS, WEB_SIDE)
    return Photo(_encoded(pixels), _encoded(reduced(pixels, THUMBNAIL_SIDE)))


def _encoded(pixels: Image.Image) -> Picture:
    return Picture(as_jpeg(pixels, 82), pixels.width, pixels.height)
