"""SVG on standard input to PNG on standard output, at the width given as the argument.

resvg holds the interpreter's lock while it works, so inside the server it would stall every request for seconds.
"""

import sys
from pathlib import Path

import resvg_py

FONT_FILE = Path(__file__).with_name("fonts") / "AlegreyaSC-Bold.ttf"


def rasterise(svg: str, width: int) -> bytes:
    return resvg_py.svg_to_bytes(svg, width=width, skip_system_fonts=True, font_files=[str(FONT_FILE)])


if __name__ == "__main__":
    sys.stdout.buffer.write(rasterise(sys.stdin.buffer.read().decode(), int(sys.argv[1])))
