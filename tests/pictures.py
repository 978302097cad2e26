"""Pictures of maps, for tests and benchmarks."""

import io
import struct
import zlib
from functools import cache
from random import Random

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageChops, ImageOps

from tests.formats.samples import encoded


def landscape(size, seed=1):
    """Seas and hills with detail at every scale, down to a camera's grain, so that it compresses like a photo."""
    dice = Random(seed)

    def noise(across):
        small = across, max(2, across * size[1] // size[0])
        return Image.frombytes("L", small, dice.randbytes(small[0] * small[1])).resize(size, Image.Resampling.BICUBIC)

    height = noise(6)
    for across, share in ((16, 0.3), (48, 0.16), (160, 0.1), (500, 0.06)):
        height = Image.blend(height, noise(across), share)
    land = ImageOps.colorize(height, "#2c5a2a", "#fff8ec", "#b5a263", blackpoint=95, midpoint=145, whitepoint=215)
    sea = ImageOps.colorize(height, "#0f2f55", "#6fb0c4", whitepoint=95)
    ground = Image.composite(land, sea, height.point(lambda level: 255 * (level >= 95)))
    for across in (size[0] // 4, size[0]):
        ground = Image.blend(ground, ImageChops.overlay(ground, noise(across).convert("RGB")), 0.3)
    return ground


@cache
def plain_picture(colour="#c000c0", size=(400, 300)):
    return encoded(Image.new("RGB", size, colour), "PNG")


def upload(content=None):
    return SimpleUploadedFile("mapa.png", content or plain_picture())


def blank_png(width, height, colour_type=0):
    """A true PNG, made without holding its pixels. Type 0 is grey, and 6 is RGBA."""
    packer, row = zlib.compressobj(1), bytes(1 + width * (4 if colour_type == 6 else 1))
    at_once = max(1, min(height, 1_000_000 // len(row)))
    parts = [packer.compress(row * min(at_once, height - done)) for done in range(0, height, at_once)]
    header = struct.pack(">IIBBBBB", width, height, 8, colour_type, 0, 0, 0)
    stream = io.BytesIO(b"\x89PNG\r\n\x1a\n")
    stream.seek(0, io.SEEK_END)
    for chunk in (b"IHDR" + header, b"IDAT" + b"".join(parts) + packer.flush(), b"IEND"):
        stream.write(struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)))
    return stream.getvalue()
