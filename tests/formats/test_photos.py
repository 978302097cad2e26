import io

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from estandarte.formats.errors import BadInput
from estandarte.formats.photos import read_photo
from tests.formats.samples import SECRET, encoded, half_red


def opened(picture):
    return Image.open(io.BytesIO(picture.content))


def corners(image):
    points = [(x, y) for x in (3, image.width - 4) for y in (3, image.height - 4)]
    return [tuple(round(level / 255) for level in image.getpixel(point)) for point in points]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_photo_keeps_its_pixels_and_nothing_else(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = SECRET
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (40.0, 25.0, 0.0)}
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    upload = encoded(half_red(), kind, exif=exif, comment=SECRET, xmp=SECRET.encode(), icc_profile=profile)
    assert SECRET.encode() in upload
    photo = read_photo(upload + SECRET.encode())
    for picture in photo.web, photo.thumbnail:
        assert [marker for marker, _content in opened(picture).applist] == ["APP0"]  # the bare JFIF header
        assert SECRET.encode() not in picture.content
        assert corners(opened(picture)) == corners(half_red())


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(orientation):
    image, exif = half_red(), Image.Exif()
    image.paste("white", (0, 0, 16, 16))
    exif[ExifTags.Base.Orientation] = orientation
    upload = encoded(image, exif=exif)
    upright, web = ImageOps.exif_transpose(Image.open(io.BytesIO(upload))), opened(read_photo(upload).web)
    assert (web.size, corners(web)) == (upright.size, corners(upright))


def test_a_large_photo_is_reduced_and_a_small_one_is_not_enlarged():
    large, small = read_photo(encoded(half_red((3200, 800)))), read_photo(encoded(half_red()))
    assert (opened(large.web).size, opened(large.thumbnail).size) == ((1600, 400), (400, 100))
    assert (small.web.width, small.web.height) == (64, 32)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [("RGBA", (0, 0, 0, 0), "PNG", 255), ("I;16", 0x8000, "PNG", 128), ("CMYK", (0, 0, 0, 255), "JPEG", 0)],
)
def test_transparency_turns_white_and_other_modes_keep_their_tone(mode, colour, kind, grey):
    web = opened(read_photo(encoded(Image.new(mode, (8, 8), colour), kind)).web)
    assert web.getpixel((4, 4)) == pytest.approx((grey,) * 3, abs=2)


def claiming(side):
    jpeg = encoded(half_red())
    at = jpeg.index(b"\xff\xc0") + 5
    return jpeg[:at] + side.to_bytes(2) * 2 + jpeg[at + 4 :]


REFUSED = {
    "HEIC": lambda: b"\0\0\0\x18ftypheic" + bytes(40),
    "not a picture": lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>',
    "Send a JPEG": lambda: encoded(half_red(), "TIFF"),
    "cut short": lambda: encoded(half_red())[:-20],
    "limit of 40 MB": lambda: bytes(40 * 2**20 + 1),
    "limit of 110 megapixels": lambda: claiming(10_500),
    "110 megapixels": lambda: claiming(60_000),
    "limit of 25 megapixels": lambda: encoded(Image.new("1", (5_001, 5_000)), "PNG"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_photo_that_cannot_be_used_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput, match=cause):
        read_photo(REFUSED[cause]())
