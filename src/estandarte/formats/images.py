"""The pixels of an uploaded image, and nothing else of it. All that can be refused is refused before decoding."""

import io
import threading
import warnings
from contextlib import closing, suppress

from msgspec import Struct
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from estandarte.formats.errors import BadInput
from estandarte.formats.text import check_size
from estandarte.i18n import _

LONGEST_SIDE = 30_000  # a decoder spends time and memory on each row, however short

_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"
_TURN_OF_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

_decoding_lock = threading.Lock()  # a large image takes hundreds of megabytes, so a process decodes one at a time


class ImageLimits(Struct, frozen=True):
    formats: tuple[str, ...]
    file_bytes: int
    megapixels: int
    jpeg_megapixels: int
    shortest_side: int = 1


def read_pixels(content: bytes, limits: ImageLimits, side: int) -> Image.Image:
    """Upright, opaque and in sRGB, with at most `side` pixels a side."""
    check_size(content, limits.file_bytes)
    if content[4:8] == b"ftyp" and content[8:12] in _HEIC_BRANDS:
        raise BadInput(
            _(
                "This photo is in HEIC format, which cannot be read. Share it as a JPEG, "
                "or on an iPhone choose Settings > Camera > Formats > Most Compatible."
            )
        )
    megapixels = limits.jpeg_megapixels if content.startswith(_JPEG_START) else limits.megapixels
    try:
        with warnings.catch_warnings(action="ignore"):
            _check(content, limits, megapixels)
            with _decoding_lock, Image.open(io.BytesIO(content), formats=limits.formats) as image:
                return _pixels(image, side)
    except Image.DecompressionBombError:
        raise _too_big(megapixels) from None
    except UnidentifiedImageError:
        raise BadInput(_("This is not a picture, or it is damaged. Send a JPEG, PNG or WebP.")) from None
    except (OSError, ValueError, SyntaxError, EOFError, IndexError):
        raise BadInput(_("The picture is damaged or cut short. Send it again.")) from None


def reduced(pixels: Image.Image, side: int) -> Image.Image:
    """Always a new image. `thumbnail` would need a whole copy first."""
    share = min(1, side / max(pixels.size))
    width, height = (max(1, round(length * share)) for length in pixels.size)
    return pixels.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)


def as_jpeg(pixels: Image.Image, quality: int) -> bytes:
    stream = io.BytesIO()
    pixels.save(stream, "JPEG", quality=quality, progressive=True)
    return stream.getvalue()


def is_bare_jpeg(content: bytes, side: int) -> bool:
    """Whether it could be one of ours: no larger than that, and with no EXIF. Raises `OSError` for other formats."""
    try:
        image = Image.open(io.BytesIO(content), formats=["JPEG"])
    except Image.DecompressionBombError:
        return False
    return max(image.size) <= side and not image.getexif()


def _too_big(limit: int) -> BadInput:
    return BadInput(_("The picture is over the limit of %(limit)d megapixels. Send a smaller one.") % {"limit": limit})


def _check(content: bytes, limits: ImageLimits, megapixels: int) -> None:
    stream = io.BytesIO(content)
    with Image.open(stream, formats=limits.formats) as image:
        width, height = image.size
        if width * height > megapixels * 1_000_000:
            raise _too_big(megapixels)
        if not all(limits.shortest_side <= length <= LONGEST_SIDE for length in image.size):
            message = _("The picture measures %(width)d × %(height)d pixels. A side must have %(least)d to %(most)d.")
            figures = {"width": width, "height": height, "least": limits.shortest_side, "most": LONGEST_SIDE}
            raise BadInput(message % figures)
        if content.startswith(_JPEG_START) and content.find(_JPEG_END, stream.tell()) < 0:
            raise EOFError
        image.verify()  # a PNG's checksums. A WebP's length was checked when it was opened


def _pixels(source: Image.Image, side: int) -> Image.Image:
    """A new image, so that no metadata can follow the pixels into the encoder."""
    source.draft(None, (side, side))
    source.load()
    turn, profile = _turn(source), source.info.get("icc_profile")
    flat = reduced(_opaque(source), side)
    flat.info.clear()
    if profile:  # phones shoot in a wide gamut, and printers' inks are not the screen's colours
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            flat = ImageCms.profileToProfile(flat, io.BytesIO(profile), srgb, outputMode="RGB") or flat
        flat.info.clear()
    flat = flat if flat.mode == "RGB" else flat.convert("RGB")
    return flat if turn is None else flat.transpose(turn)


def _opaque(source: Image.Image) -> Image.Image:
    """In RGB or CMYK. If that takes a copy, the source is closed, so that its memory is free for the reducing."""
    if source.mode in ("RGB", "CMYK") and not source.has_transparency_data:
        return source
    with closing(source):
        image = source.point(lambda level: level / 256).convert("L") if source.mode.startswith("I") else source
        if not image.has_transparency_data:
            return image.convert("RGB")
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        flat = Image.new("RGB", image.size, "white")
        flat.paste(image, mask=image)
        return flat


def _turn(image: Image.Image) -> Image.Transpose | None:
    with suppress(Exception):  # a photo with damaged EXIF is still a photo
        return _TURN_OF_ORIENTATION.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None
