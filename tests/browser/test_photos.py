import io

from PIL import ExifTags, Image
from playwright.sync_api import expect

from estandarte.web.models import BattlePhoto
from tests.heroes import armed_club, to_battle


def sideways_photo():
    """Stored as a phone held upright stores it. Red is its top."""
    image = Image.new("RGB", (4000, 3000), "blue")
    image.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image.save(stream := io.BytesIO(), "JPEG", exif=exif)
    return stream.getvalue().ljust(2 << 20, b"\0")


def test_a_photo_is_shrunk_upright_before_it_is_sent_however_soon(phone, cast, clock, client_for, settings):
    club = to_battle(armed_club(cast, clock, client_for))
    settings.MAX_REQUEST_BYTES = 1 << 20
    page = phone(cast.marta)
    page.goto(club.url("report_result", 1, 1))
    page.get_by_label("Victoria de Marta", exact=True).check()
    page.get_by_text("Relato y fotos").click()
    send_at_once = "field => field.form.addEventListener('change', () => setTimeout(() => field.form.requestSubmit()))"
    page.get_by_label("Fotos").evaluate(send_at_once)
    page.get_by_label("Fotos").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": sideways_photo()})
    expect(page.get_by_text("Parte enviado.")).to_be_visible()
    kept = Image.open(io.BytesIO(BattlePhoto.objects.get().image))
    assert (kept.size, kept.getpixel((600, 100))[0] > 200, kept.getpixel((600, 1500))[2] > 200) == (
        (1200, 1600),
        True,
        True,
    )
