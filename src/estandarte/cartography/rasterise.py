"""SVG on standard input to PNG on standard output. The arguments are its width and, if it has one, a limit in bytes.

resvg holds the interpreter's lock while it works, so inside the server it would stall every request for seconds.
"""

import io
import re
import sys
from base64 import b64decode
from math import sqrt
from pathlib import Path

import resvg_py
from PIL import Image

FONT_FILE = Path(__file__).with_name("fonts") / "AlegreyaSC-Bold.ttf"
QUICK_SCALING = "image {image-rendering: smooth}"  # bilinear is enough, since a picture comes at about the right size

# A poster's paper, with a club's picture on it.
_GROUND = re.compile(
    r'</desc><rect width="(?P<page>\d+)" height="\d+" fill="(?P<paper>#\w+)"/>'
    r'<image href="data:[^,]+,(?P<picture>[^"]+)" '
    r'x="(?P<x>\S+)" y="(?P<y>\S+)" width="(?P<width>\S+)" height="(?P<height>\S+)" [^>]*/>'
)


def rasterise(svg: str, width: int, max_bytes: int | None = None) -> bytes:
    if max_bytes and (ground := _GROUND.search(svg)):
        return _lightened(_over(ground, _drawn(svg.replace(ground[0], "</desc>"), width)), max_bytes)
    png = _drawn(svg, width)
    return png if max_bytes is None or len(png) <= max_bytes else _lightened(Image.open(io.BytesIO(png)), max_bytes)


def _drawn(svg: str, width: int) -> bytes:
    return resvg_py.svg_to_bytes(  # type: ignore[call-arg, unused-ignore]  # the stub of 0.3.2 lacks `style_sheet`
        svg, width=width, style_sheet=QUICK_SCALING, skip_system_fonts=True, font_files=[str(FONT_FILE)]
    )


def _over(ground: re.Match[str], png: bytes) -> Image.Image:
    """resvg takes nearly as long to scale a photo as to draw the whole map, so Pillow does it."""
    drawing = Image.open(io.BytesIO(png))
    scale = drawing.width / int(ground["page"])
    x, y, width, height = (round(float(ground[name]) * scale) for name in ("x", "y", "width", "height"))
    picture = Image.open(io.BytesIO(b64decode(ground["picture"]))).convert("RGB")
    page = Image.new("RGB", drawing.size, ground["paper"])
    page.paste(picture.resize((max(1, width), max(1, height))), (x, y))
    page.paste(drawing, mask=drawing)
    return page


def _lightened(drawing: Image.Image, max_bytes: int) -> bytes:
    """In 256 colours, and smaller if that is not enough, as it may not be over a photo."""
    image = whole = drawing.convert("RGB")
    while True:
        stream = io.BytesIO()
        image.quantize(method=Image.Quantize.FASTOCTREE).save(stream, "PNG")
        if stream.tell() <= max_bytes or min(image.size) == 1:
            return stream.getvalue()
        share = 0.95 * sqrt(max_bytes / stream.tell())
        image = whole.resize((max(1, int(image.width * share)), max(1, int(image.height * share))))


if __name__ == "__main__":
    sys.stdout.buffer.write(rasterise(sys.stdin.buffer.read().decode(), *map(int, sys.argv[1:])))
