"""A scene as markup, to be put straight into a page: SVG, or cards for regions with no layout."""

from functools import lru_cache
from itertools import pairwise

from estandarte.campaign.board import Shape
from estandarte.cartography.cards import draw_cards
from estandarte.cartography.geometry import Geometry
from estandarte.cartography.labels import draw_numbers
from estandarte.cartography.overlay import draw_overlay
from estandarte.cartography.scene import Scene
from estandarte.cartography.svg import CELL, MARGIN, escape
from estandarte.cartography.terrain import draw_terrain
from estandarte.i18n import _, pgettext


def draw(scene: Scene) -> str:
    # The title is a label, because a <title> would pop up wherever the pointer rests.
    title = escape(scene.title or _("Campaign map"))
    if scene.is_listed:
        group = f'role="group" aria-label="{title}" {_labels(scene)}'
        return f'<div class="map-sheet map-cards" {group}>{draw_cards(scene)}</div>'
    geometry = scene.geometry
    view = f"{-MARGIN} {-MARGIN} {geometry.width + 2 * MARGIN} {geometry.height + 2 * MARGIN}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="map-sheet" viewBox="{view}" role="img" '
        f'aria-label="{title}" {_labels(scene)} {_places_for_script(geometry, scene.board.shape.is_grid)}>'
        f"<desc>{escape(scene.description)}</desc>"
        f"{draw_terrain(scene)}{draw_moment(scene)}{draw_numbers(geometry)}</svg>"
    )


def draw_moment(scene: Scene) -> str:
    """Only the part that changes from round to round."""
    return draw_cards(scene) if scene.is_listed else draw_overlay(scene)


def _labels(scene: Scene) -> str:
    """The words of the controls that a page adds."""
    labels = {
        "zoom-in": _("Zoom in"),
        "zoom-out": _("Zoom out"),
        "fit": _("Show the whole map"),
        "political": _("Political view"),
        "only": _("Show only this realm"),
        "all": _("All the realms"),
        "square": _place_word(scene.board.shape),
        "keys": _("The arrow keys move over the map, and Enter chooses a place."),
    }
    if any(realm.team for realm in scene.realms):
        labels["team"] = _("Show only this team")
    return " ".join(f'data-label-{name}="{escape(label)}"' for name, label in labels.items())


def _place_word(shape: Shape) -> str:
    if shape.is_hexagonal:
        return pgettext("map", "Hexagon")
    return pgettext("map", "Square") if shape.is_grid else pgettext("map", "Region")


@lru_cache(maxsize=16)
def _places_for_script(geometry: Geometry, is_grid: bool) -> str:
    """The step from each centre to the next, and each outline around its centre, or the one that all of them have."""
    centres = pairwise([(0, 0), *geometry.centres.values()])
    steps = ",".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in centres)
    outlines = ",".join(map(geometry.path, [1] if is_grid else geometry.centres))
    return f'data-cell="{CELL}" data-steps="{steps}" data-outlines="{outlines}"'
