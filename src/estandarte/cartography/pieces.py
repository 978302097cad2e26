"""Drawings of what stands on a square, each centred on the origin of a square 40 across."""

from functools import lru_cache

from estandarte.campaign.kinds import Icon
from estandarte.cartography.charges import CHARGES
from estandarte.cartography.heraldry import Outline, Shield, arms
from estandarte.cartography.icons import draw_icon
from estandarte.cartography.scene import WorkKind
from estandarte.cartography.svg import BLACK, GOLD, IVORY, RED, ROUNDED, TIMBER, escape

INKED = f'stroke="{BLACK}" stroke-width=".9" {ROUNDED}'
STONE, SHADED_STONE = "#f6efdc", "#c4b697"


def _filled(*layers: tuple[str, str]) -> str:
    return "".join(f'<path d="{path}" fill="{fill}"/>' for fill, path in layers)


def _shadow(y: int, reach: int, x: int = 0) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{reach}" ry="2.6" fill="{BLACK}" stroke="none" fill-opacity=".3"/>'


# Roofs take `currentColor`, which is the owner's.
CONSTRUCTIONS: dict[str, str] = {
    "city": _shadow(14, 18)
    + _filled(
        (STONE, "M-3.5 6v-13h7v13zM-14 6v-8h9v8zM5 6v-10h8v10z"),
        ("currentColor", "M-5-7l5-11 5 11zM-15.5-2l3-6h6l3 6zM3.5-4l5.5-7 5.5 7z"),
        (STONE, "M-13 5h26v9h-26z"),
        (SHADED_STONE, "M-17 14v-10h6v10zM11 14v-10h6v10z"),
        ("currentColor", "M-18 4l4-5.5 4 5.5zM10 4l4-5.5 4 5.5z"),
        (BLACK, "M-2.5 14v-3.5a2.5 2.5 0 0 1 5 0v3.5zM-.4-4h.8v3h-.8zM8.6-1h.8v2h-.8z"),
    ),
    "fortress": _shadow(14, 18)
    + _filled(
        (SHADED_STONE, "M-6 4v-13l-1.5-1.5v-4.5h3.4v2.2h2.4v-2.2h3.4v2.2h2.4v-2.2h3.4v4.5l-1.5 1.5v13z"),
        (STONE, "M-9 14v-12h3v2h2.4v-2h2.4v2h2.4v-2h2.4v2h2.4v-2h3v12z"),
        (STONE, "M-16.5 14l1-15-1.5-1.5v-4.5h2.5v2h1.5v-2h2v2h1.5v-2h2.5v4.5l-1.5 1.5 1 15z"),
        (STONE, "M7.5 14l1-15-1.5-1.5v-4.5h2.5v2h1.5v-2h2v2h1.5v-2h2.5v4.5l-1.5 1.5 1 15z"),
        ("currentColor", "M-3-9h6v6l-3 3-3-3zM-15.5-1h7l.2 3h-7.4zM8.5-1h7l.2 3h-7.4z"),
        (BLACK, "M-3 14v-4a3 3 0 0 1 6 0v4zM-12.2 5h.4v4h-.4zM11.8 5h.4v4h-.4z"),
    ),
    "pass": _shadow(14, 16)
    + _filled(
        (TIMBER, "M-17 14v-9l1.5-2 1.5 2 1.5-2 1.5 2 1.5-2 1.5 2v9zM8 14v-9l1.5-2 1.5 2 1.5-2 1.5 2 1.5-2 1.5 2v9z"),
        (STONE, "M-9 14v-18h18v18z"),
        ("currentColor", "M-12-4l4-7h16l4 7z"),
        (BLACK, "M-5 14v-8a5 5 0 0 1 10 0v8z"),
    )
    + f'<path d="M-2.5 2.5v8M0 2v8.5M2.5 2.5v8M-4.5 5.5h9M-4.5 8.5h9" stroke="{STONE}" stroke-width=".6"/>',
    "dock": _filled(
        ("#7fb0bb", "M-17 12q17-3 34 0v2.5q-17 4-34 0z"),
        (TIMBER, "M-16 3h2.5v12h-2.5zM-10 3h2.5v12h-2.5zM4.3-17h1.4v23h-1.4z"),
        ("#c89b5e", "M-18 6h13v3h-13z"),
        (TIMBER, "M-7 2h4l2 2.5h12l2-2.5h4.5q-1 9-7 11h-11q-5-2-6.5-11z"),
        (STONE, "M-3-13h15q3.5 7 0 14h-15q3-7 0-14z"),
        ("currentColor", "M2-13h5q3 7 0 14h-5q3-7 0-14zM5.5-18l7 1.5-7 2z"),
    ),
}

HOME_CROWN = f'<path d="M-5-13.5l-1.5-7 3.8 3 2.7-4.5 2.7 4.5 3.8-3-1.5 7z" fill="{GOLD}"/>'

_SCAFFOLD = "M-13 14v-23M13 14v-23M-16-5h32M-16 5h32M-13 5l26-10"


def construction(kind: str, icon: Icon | None = None) -> str:
    return _shadow(14, 17) + draw_icon(icon) if icon else CONSTRUCTIONS[kind]


def site(kind: str, progress: int, rounds: int, icon: Icon | None = None) -> str:
    """The ghost of a construction behind scaffolding, over a bar with a notch for each round of work."""
    notches = "".join(f"M{-14 + 28 * done / rounds:.1f} 13v4.5" for done in range(1, rounds)) if rounds < 13 else ""
    return (
        f'<g opacity=".55" color="{STONE}">{construction(kind, icon)}</g>'
        f'<path d="{_SCAFFOLD}" stroke-width="2.4"/><path d="{_SCAFFOLD}" stroke="#d9a85f" stroke-width="1.2"/>'
        + _filled((IVORY, "M-14 13h28v4.5h-28z"), ("currentColor", f"M-14 13h{28 * progress / rounds:.1f}v4.5H-14z"))
        + f'<path d="{notches}"/>'
    )


_SQUARE: Outline = ((-29, -31), (29, -31), (29, 31), (-29, 31))
_PENNON: Outline = ((-24, -37), (62, 0), (-24, 37))


def _pole(x: float, top: int) -> str:
    return f'<path d="M{x} {top}V17" stroke-width="2.6"/><path d="M{x} {top}V17" stroke="#c89b5e" stroke-width="1"/>'


@lru_cache(maxsize=4096)
def banner(kind: str, shield: Shield, icon: Icon | None = None) -> str:
    """The silhouette tells the kind: a hanging standard, a swallowtail, a pennon, or a cannon or an icon by a flag."""

    def cloth(outline: Outline, x: float, y: float, scale: float) -> str:
        return f'<g transform="translate({x} {y})scale({scale})">{arms(shield, outline)}</g>'

    if icon:
        emblem = (
            f'<g transform="translate(3 6)scale(.68)" color="{shield.paint}" stroke-width="1.3">{draw_icon(icon)}</g>'
        )
        return _shadow(17, 13) + cloth(_SQUARE, -2.5, -11, 0.24) + _pole(-10.5, -19) + emblem
    match kind:
        case "main":
            tails = _filled((shield.paint, "M-10.5 4v9l3.5-3.5 3.5 1 3.5 4 3.5-4 3.5-1 3.5 3.5v-9z"))
            trim = _filled((GOLD, "M-13-18.5h26v2.2h-26zM0-25l2.4 4-2.4 2.5-2.4-2.5zM-10.5 5h21v2h-21z"))
            return _shadow(17, 7) + _pole(0, -18) + tails + cloth(_SQUARE, 0, -5.7, 0.36) + trim
        case "secondary":
            tails = _filled((shield.paint, "M5-16.5h11l-6 9 6 9h-11z"))
            return _shadow(17, 6, -10) + tails + cloth(_SQUARE, -2, -7.5, 0.29) + _pole(-11, -19)
        case "scout":
            return _shadow(17, 6, -8) + cloth(_PENNON, -2, -7, 0.29) + _pole(-9.5, -19)
        case _:
            gun = (
                _filled((TIMBER, "M-14 16.5l12-8 2 3-12 6z"), ("#4d4f57", "M-8 7l22-5 1 4.2-21 7a3.2 3.2 0 0 1-2-6.2z"))
                + '<circle cx="1" cy="12.5" r="5" fill="#d9a85f" stroke-width="1.4"/>'
                '<path d="M-4 12.5h10M1 7.5v10M-2.5 9l7 7M4.5 9l-7 7" stroke-width=".7"/>'
            )
            return _shadow(17, 13) + cloth(_SQUARE, -1.5, -9.5, 0.26) + _pole(-10, -19) + gun


def roundel(label: str, radius: float, fill: str = IVORY, ink: str = BLACK) -> str:
    size = radius * min(1.6, 2.9 / max(1, len(label)))
    return (
        f'<circle r="{radius}" fill="{fill}"/><text y="{size * 0.32:.1f}" font-size="{size:.1f}" text-anchor="middle" '
        f'fill="{ink}" stroke="none">{escape(label)}</text>'
    )


AT_RISK = (
    f'<path d="M0-6.5l6.5 11.5h-13z" fill="{RED}" stroke="{IVORY}"/>'
    f'<path d="M0-2.5v3.2M0 3v.1" stroke="{IVORY}" stroke-width="1.5"/>'
)

_SWORD = _filled((IVORY, "M0-16l2.2 3.5v18h-4.4v-18z"), (GOLD, "M-5 5.5h10v2.2h-3.7v4.3a2 2 0 1 1-2.6 0v-4.3h-3.7z"))
STAKE = (
    f'<circle r="10" fill="{GOLD}" stroke="{RED}" stroke-width="1.8" stroke-dasharray="3.4 1.8"/>'
    f'<g transform="rotate(45)">{_SWORD}</g><g transform="rotate(-45)">{_SWORD}</g>'
)
BATTLE = (
    f'<circle r="10" fill="{RED}" stroke="{IVORY}" stroke-width="1.4"/>'
    f'<g transform="rotate(45)">{_SWORD}</g><g transform="rotate(-45)">{_SWORD}</g>'
)

WORKS: dict[WorkKind, str] = {
    "build": f'<circle r="7" fill="{GOLD}"/>'
    f'<path d="{CHARGES["hammer"]}" fill="{BLACK}" stroke="none" transform="rotate(35)scale(.25)"/>',
    "raze": f'<circle r="7" fill="{RED}"/>'
    f'<path d="{CHARGES["flame"]}" fill="{GOLD}" stroke="none" transform="scale(.27)"/>',
}

RENOWN = f'<path d="M0-7l2 4.4 4.8.5-3.6 3.2 1 4.7-4.2-2.4-4.2 2.4 1-4.7-3.6-3.2 4.8-.5z" fill="{GOLD}"/>'
INCOME = (
    f'<circle r="4.8" fill="{GOLD}"/><circle r="3.2" fill="none" stroke-width=".5"/>'
    '<path d="M0-1.6v3.2" stroke-width="1.1"/>'
)


def unreachable(outline: str) -> str:
    return (
        f'<path d="{outline}" fill="{RED}" fill-opacity=".2" stroke="none"/>'
        f'<path d="M-17 1l18-18M-14 14l28-28M-1 17l18-18" stroke="{RED}" stroke-width="2"/>'
    )
