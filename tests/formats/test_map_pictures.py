import io
from random import Random

import pytest
from PIL import ExifTags, Image, ImageFile

from estandarte.formats.errors import BadInput
from estandarte.formats.maps.pictures import read_picture
from estandarte.formats.photos import read_photo
from tests.formats.samples import SECRET, encoded, half_red
from tests.pictures import blank_png


def opened(picture, copy="large"):
    return Image.open(io.BytesIO(picture.copies[copy]))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_turned_upright_and_keeps_no_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, SECRET
    picture = read_picture(encoded(half_red((200, 100)), kind, exif=exif))
    assert picture.size == opened(picture).size == (100, 200)
    assert opened(picture).getpixel((50, 10)) == pytest.approx((255, 0, 0), abs=6)
    assert not any(SECRET.encode() in copy for copy in picture.copies.values())


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "shown"),
    [
        ("RGBA", (255, 0, 0, 128), "WEBP", (255, 127, 127)),
        ("LA", (0, 0), "PNG", (255, 255, 255)),
        ("I;16", 0x4000, "PNG", (64, 64, 64)),
        ("CMYK", (255, 0, 0, 0), "JPEG", (0, 255, 255)),
        ("CMYK", (0, 0, 0, 0), "JPEG", (255, 255, 255)),
        ("1", 1, "PNG", (255, 255, 255)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour_on_white(mode, colour, kind, shown):
    picture = read_picture(encoded(Image.new(mode, (100, 100), colour), kind))
    assert opened(picture).getpixel((50, 50)) == pytest.approx(shown, abs=4)


def test_there_are_three_sizes():
    picture = read_picture(encoded(half_red((6000, 300))))
    assert {name: opened(picture, name).width for name in picture.copies} == {
        "small": 1280,
        "medium": 2560,
        "large": 5120,
    }


def test_even_pure_noise_is_small_enough_for_a_phone():
    noise = Image.frombytes("RGB", (900, 900), Random(1).randbytes(3 * 900 * 900))
    picture = read_picture(encoded(noise))
    assert len(picture.copies["small"]) <= 240_000 < len(picture.copies["medium"])


def flipped(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


REFUSED = [
    ("measures 1 × 25000000 pixels", lambda: blank_png(1, 25_000_000)),
    ("measures 25000000 × 1 pixels", lambda: blank_png(25_000_000, 1)),
    ("megapixels", lambda: blank_png(7100, 7100)),
    ("cut short", lambda: blank_png(400, 400)[:-40]),
    ("cut short", lambda: flipped(blank_png(400, 400))),
    ("cut short", lambda: encoded(half_red((400, 400)), progressive=True)[:-40]),
    ("damaged", lambda: encoded(half_red((400, 400)), "WEBP")[:-40]),
    ("not a picture", lambda: b"%PDF-1.7"),
    ("limit of (25|40) MB", lambda: bytes(40 * 2**20 + 1)),
]


@pytest.mark.parametrize(("cause", "make"), REFUSED)
def test_a_useless_picture_or_photo_is_refused_before_any_of_it_is_decoded(cause, make, monkeypatch):
    content = make()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _image: pytest.fail("it was decoded"))
    for read in (read_picture, read_photo):
        with pytest.raises(BadInput, match=cause):
            read(content)


def test_a_picture_too_small_to_tap_is_refused():
    with pytest.raises(BadInput, match="A side must have 100 to 30000"):
        read_picture(blank_png(400, 99))
