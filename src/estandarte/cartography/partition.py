"""Dividing a picture among pinned regions, with no overlaps. `geometry` is the only caller."""

from collections import defaultdict
from math import sqrt
from statistics import median
from typing import NamedTuple

import shapely

from estandarte.cartography.layout import PinnedRegions
from estandarte.refusal import Refusal

Spot = tuple[int, int]

TYPICAL_REGION = 50  # units across
SMALLEST_SHEET, LARGEST_SHEET = 480, 10_000
SLIVER = 0.75  # area over perimeter: half its width
SCENERY_STEP, SCENERY_REACH, SCENERY_CLEARANCE = 32, 4, 13


class Part(NamedTuple):
    centre: Spot
    rings: list[tuple[Spot, ...]]
    """Of all its pieces, which may share sides."""
    scenery: tuple[Spot, ...]


def divide(regions: PinnedRegions) -> tuple[Spot, list[Part]]:
    """The sheet's size, and each region's part of it, in the sheet's units."""
    frame = shapely.box(0, 0, *regions.size)
    diagram = shapely.voronoi_polygons(shapely.MultiPoint(regions.pins), extend_to=frame, ordered=True)
    cells = list(shapely.intersection(diagram.geoms, frame)) if len(regions.pins) > 1 else [frame]
    longest = max(regions.size) * TYPICAL_REGION / sqrt(median(cell.area for cell in cells))
    scale = min(max(longest, SMALLEST_SHEET), LARGEST_SHEET) / max(regions.size)
    size = max(1, round(regions.size[0] * scale)), max(1, round(regions.size[1] * scale))
    scales = size[0] / regions.size[0], size[1] / regions.size[1]

    reshaped = dict(regions.reshaped)
    claims = [(region, cell) for region, cell in enumerate(cells, 1) if region not in reshaped]
    for region, corners in reshaped.items():
        outline = shapely.Polygon(corners)
        if not outline.is_valid:
            raise Refusal("layout_crossed", region=region)
        claims.append((region, outline))
    shapes = shapely.transform([shape for _region, shape in claims], lambda points: points * scales)

    # Cutting along every line at once makes neighbours agree on each corner of their border.
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(shapely.boundary(shapes), grid_size=1)]))
    covered = shapely.STRtree(shapes).query(shapely.point_on_surface(faces), "intersects")
    last_claim = dict(sorted(zip(*covered.tolist(), strict=True)))
    # Rounding leaves slivers between a reshaped region and its neighbours, which would keep them from touching.
    is_thin = shapely.area(faces) < shapely.length(faces) * SLIVER
    slivers = [face for face in range(len(faces)) if is_thin[face] and face not in last_claim]
    last_claim |= zip(slivers, shapely.STRtree(shapes).nearest(faces[slivers]).tolist(), strict=True)
    pieces = defaultdict(list)
    for face, claim in last_claim.items():
        pieces[claims[claim][0]].append(shapely.orient_polygons(faces[face]))

    parts = []
    for region, (x, y) in enumerate(regions.pins, 1):
        if not pieces[region]:
            raise Refusal("layout_no_room", region=region)
        parts.append(_part(pieces[region], (round(x * scales[0]), round(y * scales[1]))))
    return size, parts


def _part(pieces: list[shapely.Polygon], pin: Spot) -> Part:
    whole = shapely.union_all(pieces)
    inland = whole.buffer(-SCENERY_CLEARANCE, quad_segs=1)
    if not shapely.contains_xy(inland, *pin):  # what stands on a pin at the very edge would seem to be a neighbour's
        middle = shapely.maximum_inscribed_circle(whole, 1).coords[0]
        pin = round(middle[0]), round(middle[1])
    steps = range(-SCENERY_REACH, SCENERY_REACH + 1)
    spots = [
        (pin[0] + column * SCENERY_STEP + row % 2 * SCENERY_STEP // 2, pin[1] + row * SCENERY_STEP * 3 // 4)
        for row in steps
        for column in steps
        if row or column
    ]
    scenery = tuple(spot for spot, fits in zip(spots, shapely.contains_xy(inland, spots), strict=True) if fits)
    rings = [tuple((round(x), round(y)) for x, y in ring.coords[:-1]) for ring in shapely.get_rings(pieces)]
    return Part(pin, rings, scenery)
