"""Photos made fit to publish: upright, small, and with nothing of the upload but its pixels."""

import io
import warnings
from contextlib import suppress

from msgspec import Struct
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from estandarte.formats.errors import BadInput
from estandarte.formats.text import check_size
from estandarte.i18n import _

PHOTO_TYPE = "image/jpeg"
WEB_SIDE = 1600
THUMBNAIL_SIDE = 400
MAX_PHOTO_BYTES = 40 * 1024 * 1024
MAX_JPEG_MEGAPIXELS = 110  # a JPEG is decoded already reduced
MAX_MEGAPIXELS = 25

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_TURN_OF_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Picture(Struct, frozen=True):
    content: bytes  # a JPEG
    width: int
    height: int


class Photo(Struct, frozen=True):
    web: Picture
    thumbnail: Picture


def read_photo(content: bytes) -> Photo:
    check_size(content, MAX_PHOTO_BYTES)
    if content[4:8] == b"ftyp" and content[8:12] in _HEIC_BRANDS:
        raise BadInput(
            _(
                "This photo is in HEIC format, which cannot be read. Share it as a JPEG, "
                "or on an iPhone choose Settings > Camera > Formats > Most Compatible."
            )
        )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            pixels = _pixels(image)
    except Image.DecompressionBombError:
        raise _too_big(_megapixels_allowed(content.startswith(b"\xff\xd8"))) from None
    except UnidentifiedImageError:
        raise BadInput(_("This is not a photo, or it is damaged. Send a JPEG, PNG, WebP or GIF.")) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadInput(_("The photo is damaged or cut short. Send it again.")) from None
    return Photo(_encoded(pixels, WEB_SIDE), _encoded(pixels, THUMBNAIL_SIDE))


def _megapixels_allowed(is_jpeg: bool) -> int:
    return MAX_JPEG_MEGAPIXELS if is_jpeg else MAX_MEGAPIXELS


def _too_big(limit: int) -> BadInput:
    return BadInput(_("The photo is over the limit of %(limit)d megapixels. Send a smaller one.") % {"limit": limit})


def _pixels(source: Image.Image) -> Image.Image:
    """A new image, so that no metadata can follow the pixels into the encoder."""
    limit = _megapixels_allowed(source.format in ("JPEG", "MPO"))
    if source.width * source.height > limit * 1_000_000:
        raise _too_big(limit)
    source.draft(None, (WEB_SIDE, WEB_SIDE))
    source.load()
    image = source.point(lambda level: level / 256).convert("L") if source.mode.startswith("I") else source
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    turn, profile = _turn(source), source.info.get("icc_profile")
    image.thumbnail((WEB_SIDE, WEB_SIDE), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image if mode == "RGBA" else None)
    if profile:  # phones shoot in a wide gamut, which looks dull once its profile is gone
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(flat, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
        flat.info.clear()
    return flat if turn is None else flat.transpose(turn)


def _turn(image: Image.Image) -> Image.Transpose | None:
    with suppress(Exception):  # a photo with damaged EXIF is still a photo
        return _TURN_OF_ORIENTATION.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _encoded(pixels: Image.Image, side: int) -> Picture:
    image = pixels.copy()
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=82, progressive=True)
    return Picture(stream.getvalue(), image.width, image.height)
