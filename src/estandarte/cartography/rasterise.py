"""SVG on standard input to PNG on standard output. The arguments are its width and, if it has one, a limit in bytes.

resvg holds the interpreter's lock while it works, so inside the server it would stall every request for seconds.
"""

import io
import sys
from math import sqrt
from pathlib import Path

import resvg_py
from PIL import Image

FONT_FILE = Path(__file__).with_name("fonts") / "AlegreyaSC-Bold.ttf"
QUICK_SCALING = "image {image-rendering: smooth}"  # bilinear is enough, since a picture comes at about the right size


def rasterise(svg: str, width: int, max_bytes: int | None = None) -> bytes:
    png = resvg_py.svg_to_bytes(
        svg, width=width, style_sheet=QUICK_SCALING, skip_system_fonts=True, font_files=[str(FONT_FILE)]
    )
    return png if max_bytes is None or len(png) <= max_bytes else _lightened(png, max_bytes)


def _lightened(png: bytes, max_bytes: int) -> bytes:
    """In 256 colours, and smaller if that is not enough, as it may not be over a photo."""
    image = whole = Image.open(io.BytesIO(png)).convert("RGB")
    while True:
        stream = io.BytesIO()
        image.quantize(method=Image.Quantize.FASTOCTREE).save(stream, "PNG")
        if stream.tell() <= max_bytes or min(image.size) == 1:
            return stream.getvalue()
        share = 0.95 * sqrt(max_bytes / stream.tell())
        image = whole.resize((max(1, int(image.width * share)), max(1, int(image.height * share))))


if __name__ == "__main__":
    sys.stdout.buffer.write(rasterise(sys.stdin.buffer.read().decode(), *map(int, sys.argv[1:])))
