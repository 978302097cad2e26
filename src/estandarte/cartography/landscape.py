"""Drawings of mountains, hills, woods, grass and waves: a few of each, a square in size, lit from the west."""

from collections.abc import Callable
from functools import cache
from random import Random

from estandarte.cartography.svg import ROUNDED, Point, paint, polygon, polyline

VARIANTS = 6

Between = Callable[[float, float], float]


@cache
def feature(kind: str, variant: int) -> str:
    random = Random(f"{kind} {variant}").random
    return _FEATURES[kind](variant, lambda low, high: low + (high - low) * random())


def _mountains(variant: int, between: Between) -> str:
    # Each peak is (x, foot, half its width, height), the farthest first.
    massifs = (
        ((-3, 11, 19, 33), (11, 17, 11, 16)),
        ((4, 10, 18, 32), (-10, 17, 12, 18)),
        ((-10, 4, 12, 21), (3, 16, 19, 33)),
        ((10, 3, 12, 21), (-3, 16, 19, 31)),
        ((0, 9, 17, 32), (-12, 15, 10, 15), (9, 18, 12, 16)),
        ((-8, 7, 14, 27), (9, 11, 13, 26), (-2, 18, 12, 15)),
    )
    return "".join(_peak(*peak, between) for peak in massifs[variant])


def _peak(x: float, foot: float, reach: float, height: float, between: Between) -> str:
    top = (x + between(-1.5, 1.5), foot - height)

    def slope(sign: int) -> list[Point]:
        shape = ((0.26, 0.3), (0.38, 0.34), (0.6, 0.68), (0.74, 0.74))
        return [
            *(
                (x + sign * reach * (out + between(-0.05, 0.05)), top[1] + height * (down + between(-0.03, 0.03)))
                for out, down in shape
            ),
            (x + sign * reach, foot - 1),
        ]

    west, east = slope(-1), slope(1)
    spine = [
        (x + reach * (out + between(-0.06, 0.06)), top[1] + height * down)
        for out, down in ((-0.08, 0.27), (0.12, 0.46), (-0.04, 0.68), (0.22, 1.03))
    ]
    skyline = [*reversed(west), top, *east]
    gullies = "".join(
        polyline([(px, py), (px + 1.2, py + height * 0.13), (px - 0.6, py + height * 0.24)]) for px, py in west[1:4:2]
    )
    hatching = "".join(polyline([(px - 1, py + 1.5), (px - 2.4, py + height * 0.24)]) for px, py in east[:4])
    return (
        f'<path d="{polygon([*skyline, spine[-1]])}" {paint("rock")}/>'
        f'<path d="{polygon([top, *east, *reversed(spine)])}" {paint("crag")}/>'
        f'<path d="{polyline([top, *spine[:3]])}{gullies}{hatching}" {paint(stroke="ink")} stroke-width=".55"/>'
        f'<path d="{polyline(skyline)}" {paint(stroke="ink")} stroke-width="1.15"/>'
    )


def _hills(variant: int, between: Between) -> str:
    sign = 1 if variant % 2 else -1
    mounds = ((-5, -1, 12), (5, 12, 13)) if variant < 4 else ((3, -5, 10), (-8, 5, 10), (6, 14, 11))
    drawing = ""
    for east, y, reach in mounds:
        x, rise = sign * east + between(-1.5, 1.5), reach * between(0.85, 1.05)
        arc = f"M{x - reach:.1f} {y}c{reach * 0.6:.1f} {-rise:.1f} {reach * 1.2:.1f} {-rise:.1f} {2 * reach} 0"
        hatching = "".join(
            polyline([(x + reach * out, y - rise * up), (x + reach * out - 1.6, y - rise * up * 0.3)])
            for out, up in ((0.18, 0.54), (0.4, 0.42), (0.6, 0.26))
        )
        drawing += (
            f'<path d="{arc}" {paint("down", "ink")} stroke-width=".9"/>'
            f'<path d="{hatching}" {paint(stroke="ink")} stroke-width=".5"/>'
        )
    return drawing


def _wood(variant: int, between: Between) -> str:
    """Three ranks of trees. The first half of the variants are broadleaf, and the rest firs."""
    ranks = ((-7, 8), (-14, 0, 14), (-7, 7)) if variant % 3 else ((-13, 0, 13), (-7, 7), (-13, 1, 14))
    drawing = ""
    for foot, rank in zip((-4, 7, 18), ranks, strict=True):
        trunks = crowns = shades = ""
        for x in rank:
            at = f"M{x + between(-1.5, 1.5):.1f} {foot + between(-2, 1.5):.1f}"
            trunks += f"{at}v-4m-1.5 4h5"
            if variant < VARIANTS // 2:
                crowns += f"{at}m0-3c-7 1.5-8-5-5-6.5c-1-7 10-7.5 10-.5c3.5 2 1.5 8.5-5 7z"
                shades += f"{at}m-2-3.4c5-1 6.5-5 5.5-10q1.2 1.3 1 3.7c3.5 2 1 7.7-6.5 6.3z"
            else:
                crowns += f"{at}m-6-2.5l3.6-5h-2l3-4.5h-1.4l2.8-5 2.8 5h-1.4l3 4.5h-2l3.6 5z"
                shades += f"{at}m.3-3v-12l1.7 2.6h-1.4l3 4.5h-2l3.5 4.9z"
        drawing += (
            f'<path d="{trunks}" {paint(stroke="ink")} stroke-width=".9"/>'
            f'<path d="{crowns}" {paint("leaf", "ink")} stroke-width=".75"/><path d="{shades}" {paint("shade")}/>'
        )
    return drawing


def _grass(variant: int, between: Between) -> str:
    tufts = "".join(
        f"M{between(-14, 8):.0f} {y + between(-3, 3):.0f}h7m-5 0l-1-2m2.5 2v-3m1.5 3l1-2"
        for y in (-3, 10)[variant % 2 :]
    )
    return f'<path d="{tufts}" {paint(stroke="ink")} stroke-width=".5" stroke-opacity=".45"/>'


def _waves(variant: int, between: Between) -> str:
    crests = "".join(f"M{between(-16, 0):.0f} {y}" + "q3 2 5-1.5q2 3.5 5 1.5" * (1 + variant % 2) for y in (-3, 4))
    return f'<path d="{crests}" {paint(stroke="ripple")} stroke-width=".7" stroke-opacity=".7"/>'


_FEATURES = {"mountain": _mountains, "hill": _hills, "forest": _wood, "plain": _grass, "water": _waves}


def compass_rose(x: int, y: int) -> str:
    def points(length: int, turns: range) -> str:
        return "".join(
            f'<g transform="rotate({turn})"><path d="M0 0l-5-5 5-{length} 5 {length}z" {paint("paper", "ink")}/>'
            f'<path d="M0 0v-{length + 5}l5 {length}z" {paint("ink")}/></g>'
            for turn in turns
        )

    return (
        f'<g transform="translate({x} {y})" stroke-width=".7" opacity=".8" {ROUNDED}>'
        f'<g {paint(stroke="ink")}><circle r="25"/><circle r="21"/>'
        '<circle r="23" stroke-width="4" stroke-dasharray=".6 3.916" stroke-linecap="butt"/></g>'
        f"{points(19, range(45, 360, 90))}{points(30, range(0, 360, 90))}"
        f'<path d="M-3-38v-8l6 8v-8" {paint(stroke="ink")} stroke-width="1.3"/></g>'
    )
