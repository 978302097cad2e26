"""A scene as SVG, to be put straight into a page."""

from estandarte.cartography.overlay import draw_overlay
from estandarte.cartography.scene import Scene
from estandarte.cartography.svg import CELL, MARGIN, escape
from estandarte.cartography.terrain import draw_numbers, draw_terrain
from estandarte.i18n import _, pgettext


def draw(scene: Scene) -> str:
    board = scene.board
    view = f"{-MARGIN} {-MARGIN} {board.width * CELL + 2 * MARGIN} {board.height * CELL + 2 * MARGIN}"
    for_script = {
        "columns": str(board.width),
        "rows": str(board.height),
        "cell": str(CELL),
        "label-zoom-in": _("Zoom in"),
        "label-zoom-out": _("Zoom out"),
        "label-fit": _("Show the whole map"),
        "label-square": pgettext("map", "Square"),
        "label-keys": _("The arrow keys move over the map, and Enter chooses a square."),
    }
    data = " ".join(f'data-{name}="{escape(value)}"' for name, value in for_script.items())
    title = scene.title or _("Campaign map")
    # The title is a label, because a <title> would pop up wherever the pointer rests.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="map-sheet" viewBox="{view}" role="img" '
        f'aria-label="{escape(title)}" {data}>'
        f"<desc>{escape(scene.description)}</desc>"
        f"{draw_terrain(board)}{draw_overlay(scene)}{draw_numbers(board)}</svg>"
    )
